-- name: DeleteOldDeliveries :exec
DELETE FROM frontiers_deliveries WHERE community_id = $1 AND due_at < $2;

-- name: DeleteOldTournaments :exec
DELETE FROM frontiers_tournaments
WHERE frontiers_tournaments.community_id = $1
  AND NOT EXISTS (SELECT 1 FROM frontiers_phases p WHERE p.tournament_id = frontiers_tournaments.id AND p.ends_at >= $2);

-- name: ListLiveDefences :many
SELECT p.community_id, p.tournament_id, p.round
FROM frontiers_phases p JOIN frontiers_tournaments t ON t.id = p.tournament_id
WHERE p.kind = 'defence' AND p.cancelled_at = 0 AND t.published_at <> 0 AND p.starts_at <= @now AND p.ends_at > @now;

-- name: GetAssignmentEditor :one
SELECT updated_by FROM frontiers_assignments WHERE community_id = $1 AND phase_id = $2 AND player_id = $3;

-- name: GetSlotChoiceEditor :one
SELECT updated_by FROM frontiers_slot_choices WHERE community_id = $1 AND phase_id = $2 AND player_id = $3;

-- name: GetAttendanceEditor :one
SELECT updated_by FROM frontiers_attendance WHERE community_id = $1 AND phase_id = $2 AND player_id = $3;
