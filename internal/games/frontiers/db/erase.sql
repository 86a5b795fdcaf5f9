-- name: ForgetEditorOfTemplates :exec
UPDATE frontiers_templates SET updated_by = '' WHERE community_id = $1 AND updated_by = $2;

-- name: ForgetEditorOfTournaments :exec
UPDATE frontiers_tournaments SET updated_by = '' WHERE community_id = $1 AND updated_by = $2;

-- name: ForgetEditorOfPhases :exec
UPDATE frontiers_phases SET updated_by = '' WHERE community_id = $1 AND updated_by = $2;

-- name: ForgetEditorOfAssignments :exec
UPDATE frontiers_assignments SET updated_by = '' WHERE community_id = $1 AND updated_by = $2;

-- name: ForgetEditorOfSlotChoices :exec
UPDATE frontiers_slot_choices SET updated_by = '' WHERE community_id = $1 AND updated_by = $2;

-- name: ForgetEditorOfSlotLeaders :exec
UPDATE frontiers_slot_leaders SET updated_by = '' WHERE community_id = $1 AND updated_by = $2;

-- name: ForgetEditorOfAttendance :exec
UPDATE frontiers_attendance SET updated_by = '' WHERE community_id = $1 AND updated_by = $2;

-- name: ForgetEditorOfResults :exec
UPDATE frontiers_results SET updated_by = '' WHERE community_id = $1 AND updated_by = $2;

-- name: ForgetEditorOfTiles :exec
UPDATE frontiers_tiles SET updated_by = '' WHERE community_id = $1 AND updated_by = $2;

-- name: ForgetEditorOfPlayers :exec
UPDATE players SET updated_by = '' WHERE community_id = $1 AND updated_by = $2;

-- name: ForgetOverrider :exec
-- An empty one would undo the override.
UPDATE frontiers_attendance SET overridden_by = 'erased' WHERE community_id = $1 AND overridden_by = $2;

-- name: ForgetOwner :exec
UPDATE frontiers_tournaments SET owner_id = '' WHERE community_id = $1 AND owner_id = $2;

-- name: DeleteUploadOf :exec
DELETE FROM frontiers_imports WHERE community_id = $1 AND user_id = $2;
