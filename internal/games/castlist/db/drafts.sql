-- name: SaveDraft :exec
INSERT INTO castlist_drafts (community_id, id, draft, created_at) VALUES ($1, $2, $3, $4)
ON CONFLICT (community_id, id) DO UPDATE SET draft = excluded.draft, version = castlist_drafts.version + 1;

-- name: Draft :one
SELECT draft, version FROM castlist_drafts WHERE community_id = $1 AND id = $2;

-- name: DeleteDraft :exec
DELETE FROM castlist_drafts WHERE community_id = $1 AND id = $2;

-- name: DeleteOldDrafts :exec
DELETE FROM castlist_drafts WHERE community_id = $1 AND created_at < $2;
