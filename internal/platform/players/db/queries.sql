-- name: AddPlayer :exec
INSERT INTO players (id, community_id, name, user_id, version, created_at, updated_at, updated_by)
VALUES (@id, @community_id, @name, @user_id, 1, @now, @now, @updated_by);

-- name: ListPlayers :many
SELECT * FROM players WHERE community_id = $1;

-- name: ClaimPlayer :exec
UPDATE players SET user_id = @user_id, claimed_at = @now, version = version + 1, updated_at = @now, updated_by = @user_id
WHERE community_id = @community_id AND id = @id;

-- name: RenamePlayer :exec
UPDATE players SET name = @name, version = version + 1, updated_at = @now, updated_by = @updated_by
WHERE community_id = @community_id AND id = @id;

-- name: AddFormerName :exec
INSERT INTO player_former_names (community_id, player_id, name) VALUES ($1, $2, $3)
ON CONFLICT (player_id, name) DO NOTHING;
