-- name: GetCommunityTemplate :one
SELECT template, version, updated_by FROM frontiers_templates WHERE community_id = $1;

-- name: SaveCommunityTemplate :exec
INSERT INTO frontiers_templates (community_id, template, version, updated_by) VALUES ($1, $2, $3, $4)
ON CONFLICT (community_id) DO UPDATE SET template = excluded.template, version = excluded.version, updated_by = excluded.updated_by;

-- name: ReviseTournament :exec
UPDATE frontiers_tournaments
SET name = @name, owner_id = @owner_id, template = @template, version = version + 1, updated_at = @now, updated_by = @updated_by
WHERE community_id = @community_id AND id = @id;

-- name: RevisePhase :exec
UPDATE frontiers_phases
SET starts_at = @starts_at, ends_at = @ends_at, cancelled_at = @cancelled_at, cancel_reason = @cancel_reason,
    version = version + 1, updated_at = @now, updated_by = @updated_by
WHERE community_id = @community_id AND id = @id;

-- name: KeepPhaseTemplate :exec
UPDATE frontiers_phases SET kept_template = @template WHERE community_id = @community_id AND id = @id AND kept_template = '';

-- name: GetPhaseTimes :one
SELECT t.created_at, p.updated_at FROM frontiers_phases p JOIN frontiers_tournaments t ON t.id = p.tournament_id
WHERE p.community_id = $1 AND p.id = $2;

-- name: ListDelegates :many
SELECT user_id FROM frontiers_delegates WHERE community_id = $1 AND tournament_id = $2 ORDER BY user_id;

-- name: ClearDelegates :exec
DELETE FROM frontiers_delegates WHERE community_id = $1 AND tournament_id = $2;

-- name: AddDelegate :exec
INSERT INTO frontiers_delegates (community_id, tournament_id, user_id) VALUES ($1, $2, $3);
