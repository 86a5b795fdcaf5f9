-- name: GetRemoval :one
SELECT removed_at FROM communities WHERE id = $1;

-- name: SetRemoval :exec
UPDATE communities SET removed_at = $2 WHERE id = $1;

-- name: ListAccounts :many
SELECT user_id FROM accounts WHERE community_id = $1;

-- name: DeleteCommunity :exec
DELETE FROM communities WHERE id = $1;

-- name: DeleteTimers :exec
DELETE FROM timers WHERE community_id = $1;
