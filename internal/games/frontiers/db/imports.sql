-- name: SaveImport :exec
INSERT INTO frontiers_imports (id, community_id, user_id, content, answers) VALUES ($1, $2, $3, $4, '')
ON CONFLICT (community_id, user_id) DO UPDATE SET id = excluded.id, content = excluded.content, answers = '';

-- name: GetImport :one
SELECT content, answers FROM frontiers_imports WHERE community_id = $1 AND user_id = $2 AND id = $3;

-- name: SaveImportAnswers :exec
UPDATE frontiers_imports SET answers = $3 WHERE community_id = $1 AND id = $2;

-- name: DeleteImport :exec
DELETE FROM frontiers_imports WHERE community_id = $1 AND id = $2;
