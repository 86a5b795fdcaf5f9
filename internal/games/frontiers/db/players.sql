-- name: DeletePreferredSlot :exec
DELETE FROM frontiers_preferences WHERE community_id = $1 AND player_id = $2;

-- name: DeletePlayerDeliveries :exec
DELETE FROM frontiers_deliveries WHERE community_id = $1 AND player_id = $2;

-- name: DeleteSubscriber :exec
DELETE FROM frontiers_subscribers WHERE community_id = $1 AND user_id = $2;

-- name: DeleteDelegations :exec
DELETE FROM frontiers_delegates WHERE community_id = $1 AND user_id = $2;

-- name: DeleteSlotLeads :exec
DELETE FROM frontiers_slot_leaders WHERE community_id = $1 AND phase_id = $2 AND player_id = $3;

-- name: FreeTiles :exec
UPDATE frontiers_tiles SET attacker_id = NULL, version = version + 1, updated_by = ''
WHERE community_id = @community_id AND phase_id = @phase_id AND attacker_id = CAST(@player_id AS TEXT) AND cleared_at = 0;

-- name: ListPlayerRounds :many
SELECT t.name AS tournament, p.round, p.kind, p.starts_at,
    COALESCE(a.tower, '') AS tower, COALESCE(a.confirmed_at, 0) AS confirmed_at, COALESCE(r.answer, '') AS answer,
    COALESCE(s.slot, '') AS slot, COALESCE(m.attacked_at, 0) AS attacked_at, COALESCE(m.mark, '') AS mark
FROM frontiers_phases p
JOIN frontiers_tournaments t ON t.id = p.tournament_id
LEFT JOIN frontiers_assignments a ON a.phase_id = p.id AND a.player_id = @player_id
LEFT JOIN frontiers_answers r ON r.tournament_id = t.id AND r.round = p.round AND p.kind = 'defence' AND r.player_id = @player_id
LEFT JOIN frontiers_slot_choices s ON s.phase_id = p.id AND s.player_id = @player_id
LEFT JOIN frontiers_attendance m ON m.phase_id = p.id AND m.player_id = @player_id
WHERE p.community_id = @community_id AND t.published_at <> 0 AND COALESCE(a.player_id, r.player_id, s.player_id, m.player_id) IS NOT NULL
ORDER BY p.starts_at;

-- name: ListPlayerDeliveries :many
SELECT topic, due_at, state, route, reason FROM frontiers_deliveries WHERE community_id = $1 AND player_id = $2 ORDER BY due_at, topic;

-- A merge moves each of the twin's rows that the kept player has no row in the way of.

-- name: DropBenchedBeforeMerge :exec
DELETE FROM frontiers_assignments WHERE frontiers_assignments.community_id = @community_id AND frontiers_assignments.player_id = @kept AND tower = ''
AND phase_id IN (SELECT t.phase_id FROM frontiers_assignments t WHERE t.player_id = @twin);

-- name: MergeAssignments :exec
UPDATE frontiers_assignments SET player_id = @kept WHERE frontiers_assignments.community_id = @community_id AND frontiers_assignments.player_id = @twin
AND phase_id NOT IN (SELECT k.phase_id FROM frontiers_assignments k WHERE k.player_id = @kept);

-- name: MergeSlotChoices :exec
UPDATE frontiers_slot_choices SET player_id = @kept WHERE frontiers_slot_choices.community_id = @community_id AND frontiers_slot_choices.player_id = @twin
AND phase_id NOT IN (SELECT k.phase_id FROM frontiers_slot_choices k WHERE k.player_id = @kept);

-- name: MergeAttendance :exec
UPDATE frontiers_attendance SET player_id = @kept WHERE frontiers_attendance.community_id = @community_id AND frontiers_attendance.player_id = @twin
AND phase_id NOT IN (SELECT k.phase_id FROM frontiers_attendance k WHERE k.player_id = @kept);

-- name: MergeAnswers :exec
UPDATE frontiers_answers SET player_id = @kept WHERE frontiers_answers.community_id = @community_id AND frontiers_answers.player_id = @twin
AND (tournament_id, round) NOT IN (SELECT k.tournament_id, k.round FROM frontiers_answers k WHERE k.player_id = @kept);

-- name: MergeDeliveries :exec
UPDATE frontiers_deliveries SET player_id = @kept WHERE frontiers_deliveries.community_id = @community_id AND frontiers_deliveries.player_id = @twin
AND (phase_id, topic, slot, due_at) NOT IN (SELECT k.phase_id, k.topic, k.slot, k.due_at FROM frontiers_deliveries k WHERE k.player_id = @kept);

-- name: MergePreferences :exec
UPDATE frontiers_preferences SET player_id = @kept WHERE frontiers_preferences.community_id = @community_id AND frontiers_preferences.player_id = @twin
AND NOT EXISTS (SELECT 1 FROM frontiers_preferences k WHERE k.player_id = @kept);

-- name: MergeSlotLeads :exec
UPDATE frontiers_slot_leaders SET player_id = @kept WHERE community_id = @community_id AND player_id = @twin;

-- name: MergeTiles :exec
UPDATE frontiers_tiles SET attacker_id = CAST(@kept AS TEXT) WHERE community_id = @community_id AND attacker_id = CAST(@twin AS TEXT);

-- name: GetPreferredSlot :one
SELECT preferred_slot FROM frontiers_preferences WHERE community_id = $1 AND player_id = $2;
