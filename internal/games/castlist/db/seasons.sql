-- name: AllSeasons :many
SELECT s.season, s.name, c.id AS archive_id
FROM castlist_seasons s
LEFT JOIN castlists c ON c.community_id = s.community_id AND c.id = 'season-' || s.season AND NOT c.withdrawn
WHERE s.community_id = $1
ORDER BY s.season DESC;

-- name: SaveSeason :exec
INSERT INTO castlist_seasons (community_id, season, name, started_at) VALUES ($1, $2, $3, $4)
ON CONFLICT (community_id, season) DO UPDATE SET name = excluded.name;

-- name: MoveLiveCastlists :exec
UPDATE castlists SET season = $2 WHERE community_id = $1 AND kind = 'live';

-- name: Standings :many
SELECT user_id, name, placement, last_role_id, version FROM castlist_players WHERE community_id = $1 AND season = $2;

-- name: EnsurePlayer :exec
INSERT INTO castlist_players (community_id, season, user_id, name) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING;

-- name: SetPlacement :exec
UPDATE castlist_players SET name = $4, placement = $5, version = version + 1
WHERE community_id = $1 AND season = $2 AND user_id = $3;

-- name: SetExit :exec
UPDATE castlist_players SET last_role_id = $4 WHERE community_id = $1 AND season = $2 AND user_id = $3;
