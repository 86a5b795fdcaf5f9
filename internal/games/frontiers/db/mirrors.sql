-- name: ListMirrors :many
SELECT * FROM frontiers_mirrors WHERE community_id = $1;

-- name: SaveMirror :exec
INSERT INTO frontiers_mirrors (community_id, phase_id, event_id, title, starts_at, ends_at, drift_reported_at, restoring)
VALUES ($1, $2, $3, $4, $5, $6, 0, FALSE)
ON CONFLICT (phase_id) DO UPDATE
SET event_id = excluded.event_id, title = excluded.title, starts_at = excluded.starts_at, ends_at = excluded.ends_at,
    drift_reported_at = 0, restoring = FALSE;

-- name: DeleteMirror :exec
DELETE FROM frontiers_mirrors WHERE community_id = $1 AND phase_id = $2;

-- name: MarkMirrorDrifted :exec
UPDATE frontiers_mirrors SET drift_reported_at = @now WHERE community_id = @community_id AND phase_id = @phase_id;

-- name: MarkMirrorRestoring :exec
UPDATE frontiers_mirrors SET restoring = TRUE WHERE community_id = $1 AND phase_id = $2;

-- Changes no row while an earlier check is still to come, so that a tournament has one chain of checks.
-- name: BookMirrorCheck :execrows
UPDATE frontiers_tournaments SET mirror_check_at = @due
WHERE community_id = @community_id AND id = @id AND (mirror_check_at <= @now OR mirror_check_at > @due);

-- For start-up, so it crosses communities.
-- name: ListMirroredTournaments :many
SELECT DISTINCT p.community_id, p.tournament_id FROM frontiers_mirrors m JOIN frontiers_phases p ON p.id = m.phase_id
WHERE m.ends_at > $1;
