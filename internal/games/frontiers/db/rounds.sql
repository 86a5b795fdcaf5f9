-- name: ListAnswers :many
SELECT player_id, answer FROM frontiers_answers WHERE community_id = $1 AND tournament_id = $2 AND round = $3;

-- name: SaveAnswer :exec
INSERT INTO frontiers_answers (community_id, tournament_id, round, player_id, answer, updated_at)
VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (tournament_id, round, player_id) DO UPDATE SET answer = excluded.answer, updated_at = excluded.updated_at;

-- name: AddAnswer :exec
INSERT INTO frontiers_answers (community_id, tournament_id, round, player_id, answer, updated_at)
VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (tournament_id, round, player_id) DO NOTHING;

-- name: ListAssignments :many
SELECT * FROM frontiers_assignments WHERE community_id = $1 AND phase_id = $2;

-- name: SaveAssignment :exec
INSERT INTO frontiers_assignments (community_id, phase_id, player_id, tower, assigned_at, announce_at, confirmed_at, pinned, version, updated_by)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
ON CONFLICT (phase_id, player_id) DO UPDATE
SET tower = excluded.tower, assigned_at = excluded.assigned_at, announce_at = excluded.announce_at,
    confirmed_at = excluded.confirmed_at, pinned = excluded.pinned, version = excluded.version, updated_by = excluded.updated_by;

-- name: ListSlotChoices :many
SELECT * FROM frontiers_slot_choices WHERE community_id = $1 AND phase_id = $2;

-- name: SaveSlotChoice :exec
INSERT INTO frontiers_slot_choices (community_id, phase_id, player_id, slot, chosen_at, version, updated_by)
VALUES ($1, $2, $3, $4, $5, $6, $7)
ON CONFLICT (phase_id, player_id) DO UPDATE
SET slot = excluded.slot, chosen_at = excluded.chosen_at, version = excluded.version, updated_by = excluded.updated_by;

-- name: ListAttendance :many
SELECT * FROM frontiers_attendance WHERE community_id = $1 AND phase_id = $2;

-- name: SaveAttendance :exec
INSERT INTO frontiers_attendance (community_id, phase_id, player_id, attacked_at, checked_in_at, mark, marked_at, version, updated_by)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
ON CONFLICT (phase_id, player_id) DO UPDATE
SET attacked_at = excluded.attacked_at, mark = excluded.mark, marked_at = excluded.marked_at,
    checked_in_at = excluded.checked_in_at, version = excluded.version, updated_by = excluded.updated_by;

-- name: ListPreferredSlots :many
SELECT player_id, preferred_slot FROM frontiers_preferences WHERE community_id = $1;

-- name: SavePreferredSlot :exec
INSERT INTO frontiers_preferences (community_id, player_id, preferred_slot) VALUES ($1, $2, $3)
ON CONFLICT (player_id) DO UPDATE SET preferred_slot = excluded.preferred_slot;
