-- name: ListLeavers :many
SELECT user_id, left_at FROM leavers WHERE community_id = $1;

-- name: AddLeaver :exec
INSERT INTO leavers (community_id, user_id, left_at) VALUES ($1, $2, $3);

-- name: DeleteLeaver :exec
DELETE FROM leavers WHERE community_id = $1 AND user_id = $2;

-- name: GetAccount :one
SELECT language, discord_locale FROM accounts WHERE community_id = $1 AND user_id = $2;

-- name: DeleteAccount :exec
DELETE FROM accounts WHERE community_id = $1 AND user_id = $2;

-- name: DeleteDMChannel :exec
DELETE FROM dm_channels WHERE user_id = $1;

-- name: ListOwnAudit :many
SELECT created_at, action, allowed FROM audit WHERE community_id = $1 AND user_id = $2 ORDER BY created_at, id;

-- name: DeleteStaleWrites :exec
DELETE FROM stale_writes WHERE community_id = @community_id AND (user_id = @user_id OR replace(input, @user_id, '') <> input);
