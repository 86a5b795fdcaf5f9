-- name: ListResults :many
SELECT * FROM frontiers_results WHERE community_id = $1 AND tournament_id = $2 ORDER BY round, side;

-- name: SaveResult :exec
INSERT INTO frontiers_results (community_id, tournament_id, round, side, name, crowns, tiles_cleared, towers_captured,
                               main_captured, version, updated_by)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
ON CONFLICT (tournament_id, round, side) DO UPDATE
SET name = excluded.name, crowns = excluded.crowns, tiles_cleared = excluded.tiles_cleared,
    towers_captured = excluded.towers_captured, main_captured = excluded.main_captured,
    version = excluded.version, updated_by = excluded.updated_by;

-- name: ListTiles :many
SELECT * FROM frontiers_tiles WHERE community_id = $1 AND phase_id = $2;

-- name: SaveTile :exec
INSERT INTO frontiers_tiles (community_id, phase_id, side, tower, tile, strength, attacker_id, cleared_at, version, updated_by)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
ON CONFLICT (phase_id, side, tower, tile) DO UPDATE
SET strength = excluded.strength, attacker_id = excluded.attacker_id, cleared_at = excluded.cleared_at,
    version = excluded.version, updated_by = excluded.updated_by;
