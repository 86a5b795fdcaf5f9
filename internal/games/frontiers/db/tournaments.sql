-- name: AddTournament :exec
INSERT INTO frontiers_tournaments (id, community_id, name, channel_id, owner_id, template, published_at,
                                   version, created_at, updated_at, updated_by)
VALUES (@id, @community_id, @name, @channel_id, @owner_id, @template, 0, 1, @now, @now, @owner_id);

-- name: GetTournament :one
SELECT * FROM frontiers_tournaments WHERE community_id = $1 AND id = $2;

-- name: ListTournaments :many
SELECT * FROM frontiers_tournaments WHERE community_id = $1 ORDER BY created_at DESC, id;

-- name: PublishTournament :exec
UPDATE frontiers_tournaments SET published_at = @now, version = version + 1, updated_at = @now, updated_by = @updated_by
WHERE community_id = @community_id AND id = @id;

-- name: DeleteTournament :exec
DELETE FROM frontiers_tournaments WHERE community_id = $1 AND id = $2;

-- name: AddPhase :exec
INSERT INTO frontiers_phases (id, community_id, tournament_id, round, kind, starts_at, ends_at, version, updated_at, updated_by)
VALUES ($1, $2, $3, $4, $5, $6, $7, 1, $8, $9);

-- name: ListPhases :many
SELECT * FROM frontiers_phases WHERE community_id = $1 AND tournament_id = $2 ORDER BY round;
