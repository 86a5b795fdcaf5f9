-- name: OwnCard :one
SELECT pronouns, age, zone, version FROM castlist_cards WHERE community_id = $1 AND user_id = $2;

-- name: SaveCard :exec
INSERT INTO castlist_cards (community_id, user_id, pronouns, age, zone) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (community_id, user_id)
DO UPDATE SET pronouns = excluded.pronouns, age = excluded.age, zone = excluded.zone, version = castlist_cards.version + 1;

-- name: CardRoles :many
SELECT role_id, field, value FROM castlist_card_roles WHERE community_id = $1;

-- name: SaveCardRole :exec
INSERT INTO castlist_card_roles (community_id, role_id, field, value) VALUES ($1, $2, $3, $4)
ON CONFLICT (community_id, role_id) DO UPDATE SET field = excluded.field, value = excluded.value;

-- name: DeleteCardRole :exec
DELETE FROM castlist_card_roles WHERE community_id = $1 AND role_id = $2;

-- name: RemoveBadge :exec
DELETE FROM castlist_badges WHERE community_id = $1 AND season = $2 AND user_id = $3 AND role_id = $4;
