-- name: SaveLink :exec
INSERT INTO links (hash, community_id, kind, subject_id, issued_at) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (community_id, kind, subject_id) DO UPDATE SET hash = excluded.hash, issued_at = excluded.issued_at;

-- name: GetLink :one
SELECT community_id, subject_id FROM links WHERE hash = $1 AND kind = $2;

-- name: ListLinks :many
SELECT subject_id, issued_at FROM links WHERE community_id = $1 AND kind = $2;

-- name: DeleteLink :exec
DELETE FROM links WHERE community_id = $1 AND kind = $2 AND subject_id = $3;

-- name: DeleteLinksOf :exec
DELETE FROM links WHERE community_id = $1 AND subject_id = $2;
