-- name: InsertCeremony :exec
INSERT INTO castlist_ceremonies
    (community_id, id, season, number, attempt, host_id, plan, pace_seconds, secret, commitment, started_at, state, due_at, cast_version)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14);

-- name: Ceremony :one
SELECT * FROM castlist_ceremonies WHERE community_id = $1 AND id = $2;

-- name: LatestCeremony :one
SELECT id, season, number, attempt, state FROM castlist_ceremonies WHERE community_id = $1 ORDER BY number DESC LIMIT 1;

-- name: UpdateCeremony :exec
UPDATE castlist_ceremonies
SET plan = $3, run = $4, state = $5, opening_id = $6, due_at = $7, failure = $8, failed_role = $9, host_id = $10,
    paused = $11, cancelling = $12, version = version + 1
WHERE community_id = $1 AND id = $2;

-- name: SetCeremonyOrders :exec
UPDATE castlist_ceremonies SET paused = $3, cancelling = $4 WHERE community_id = $1 AND id = $2;

-- name: InsertCeremonyTribe :exec
INSERT INTO castlist_ceremony_tribes (community_id, ceremony_id, role_id, position, name, emoji, colour)
VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: CeremonyTribes :many
SELECT role_id, name, emoji, colour FROM castlist_ceremony_tribes
WHERE community_id = $1 AND ceremony_id = $2 ORDER BY position;

-- name: SaveCeremonyPlayer :exec
INSERT INTO castlist_ceremony_players
    (community_id, ceremony_id, user_id, name, avatar, old_role_id, new_role_id, turn, revealed, has_left)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
ON CONFLICT (community_id, ceremony_id, user_id) DO UPDATE
SET new_role_id = excluded.new_role_id, turn = excluded.turn, revealed = excluded.revealed, has_left = excluded.has_left;

-- name: CeremonyPlayers :many
SELECT user_id, name, avatar, old_role_id, new_role_id, turn, revealed, has_left FROM castlist_ceremony_players
WHERE community_id = $1 AND ceremony_id = $2 ORDER BY user_id;

-- name: PlanRoleChange :exec
INSERT INTO castlist_role_changes (community_id, ceremony_id, user_id, role_id, give, held_before, status)
VALUES ($1, $2, $3, $4, $5, $6, 'planned');

-- name: RoleChanges :many
SELECT user_id, role_id, give, held_before, status FROM castlist_role_changes
WHERE community_id = $1 AND ceremony_id = $2 ORDER BY user_id, give DESC, role_id;

-- name: SetRoleChangeStatus :exec
UPDATE castlist_role_changes SET status = $5 WHERE community_id = $1 AND ceremony_id = $2 AND user_id = $3 AND role_id = $4;

-- name: ClearRoleChanges :exec
DELETE FROM castlist_role_changes WHERE community_id = $1 AND ceremony_id = $2;
