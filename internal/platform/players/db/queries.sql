-- name: ListPlayers :many
SELECT * FROM players WHERE community_id = $1;

-- name: SavePlayer :exec
INSERT INTO players (
    id, community_id, name, user_id, claimed_at, game_id, power, rank_label, language, zone,
    quiet_from, quiet_until, left_at, erased_at, version, created_at, updated_at, updated_by
) VALUES (
    @id, @community_id, @name, @user_id, @claimed_at, @game_id, @power, @rank_label, @language, @zone,
    @quiet_from, @quiet_until, @left_at, @erased_at, @version, @now, @now, @updated_by
)
ON CONFLICT (id) DO UPDATE SET
    name = excluded.name, user_id = excluded.user_id, claimed_at = excluded.claimed_at, game_id = excluded.game_id,
    power = excluded.power, rank_label = excluded.rank_label, language = excluded.language, zone = excluded.zone,
    quiet_from = excluded.quiet_from, quiet_until = excluded.quiet_until, left_at = excluded.left_at,
    erased_at = excluded.erased_at, version = excluded.version, updated_at = excluded.updated_at, updated_by = excluded.updated_by
WHERE players.community_id = excluded.community_id;

-- name: DeletePlayer :exec
DELETE FROM players WHERE community_id = $1 AND id = $2;

-- name: ListFormerNames :many
SELECT player_id, name FROM player_former_names WHERE community_id = $1 ORDER BY name;

-- name: AddFormerName :exec
INSERT INTO player_former_names (community_id, player_id, name) VALUES ($1, $2, $3)
ON CONFLICT (player_id, name) DO NOTHING;

-- name: DeleteFormerNames :exec
DELETE FROM player_former_names WHERE community_id = $1 AND player_id = $2;
