-- name: AddTimer :exec
INSERT INTO timers (id, community_id, due_at, kind, lane, args, failures) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: NextTimer :one
SELECT due_at FROM timers ORDER BY due_at LIMIT 1;

-- name: TakeDueTimers :many
DELETE FROM timers WHERE id IN (SELECT t.id FROM timers t WHERE t.due_at <= $1 ORDER BY t.due_at LIMIT 500)
RETURNING *;
