-- name: AddSubscriber :exec
INSERT INTO frontiers_subscribers (community_id, user_id, level, dm_refused_at, created_at) VALUES ($1, $2, 'all', 0, $3)
ON CONFLICT (community_id, user_id) DO NOTHING;

-- name: GetSubscriber :one
SELECT * FROM frontiers_subscribers WHERE community_id = $1 AND user_id = $2;

-- name: ListSubscribers :many
SELECT * FROM frontiers_subscribers WHERE community_id = $1;

-- name: SetSubscriberLevel :exec
UPDATE frontiers_subscribers SET level = $3 WHERE community_id = $1 AND user_id = $2;

-- name: SetDMRefusedAt :exec
UPDATE frontiers_subscribers SET dm_refused_at = $3 WHERE community_id = $1 AND user_id = $2;

-- name: ListDeliveries :many
SELECT * FROM frontiers_deliveries WHERE community_id = @community_id AND phase_id IN (@defence_id, @attack_id)
ORDER BY due_at DESC, topic, slot, state, reason, route;

-- name: ListBatch :many
SELECT * FROM frontiers_deliveries WHERE community_id = $1 AND batch_id = $2 AND state = 'queued';

-- name: SaveDelivery :exec
INSERT INTO frontiers_deliveries (community_id, phase_id, player_id, topic, slot, due_at, state, route, reason, batch_id, updated_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
ON CONFLICT (phase_id, player_id, topic, slot, due_at) DO UPDATE
SET state = excluded.state, route = excluded.route, reason = excluded.reason, batch_id = excluded.batch_id,
    updated_at = excluded.updated_at;
