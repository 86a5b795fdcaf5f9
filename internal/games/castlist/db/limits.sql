-- name: CountDrafts :one
SELECT COUNT(*) FROM castlist_drafts WHERE community_id = $1;
