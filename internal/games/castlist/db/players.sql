-- name: ListCards :many
SELECT user_id, pronouns, age, zone FROM castlist_cards WHERE community_id = $1;

-- name: PlayersWithBadges :many
SELECT p.user_id, p.placement, p.awaiting, b.role_id, b.name, b.emoji, b.colour, b.awarded_at
FROM castlist_players p
LEFT JOIN castlist_badges b ON b.community_id = p.community_id AND b.season = p.season AND b.user_id = p.user_id
WHERE p.community_id = $1 AND p.season = $2
ORDER BY b.awarded_at;

-- name: ClearAwaiting :exec
UPDATE castlist_players SET awaiting = FALSE, version = version + 1 WHERE community_id = $1 AND awaiting;

-- name: SavePlayer :exec
INSERT INTO castlist_players (community_id, season, user_id, name, awaiting) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (community_id, season, user_id)
DO UPDATE SET name = excluded.name, awaiting = excluded.awaiting, version = castlist_players.version + 1;

-- name: InsertBadge :exec
INSERT INTO castlist_badges (community_id, season, user_id, ceremony_id, role_id, name, emoji, colour, awarded_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9);
