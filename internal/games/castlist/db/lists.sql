-- name: InsertLiveCastlist :exec
INSERT INTO castlists (community_id, id, season, kind, name, created_at) VALUES ($1, $2, $3, 'live', $4, $5);

-- name: RenameCastlist :exec
UPDATE castlists SET name = $3, version = version + 1 WHERE community_id = $1 AND id = $2;

-- name: SortCastlist :exec
UPDATE castlists SET sort_by = $3 WHERE community_id = $1 AND id = $2;

-- name: DeleteLiveCastlist :exec
DELETE FROM castlists WHERE community_id = $1 AND id = $2 AND kind = 'live';

-- name: WithdrawArchive :exec
UPDATE castlists SET withdrawn = TRUE, version = version + 1 WHERE community_id = $1 AND id = $2 AND kind = 'archive';

-- name: RoleEmoji :many
SELECT role_id, emoji FROM castlist_roles WHERE community_id = $1;

-- name: SaveRole :exec
INSERT INTO castlist_roles (community_id, role_id, emoji, for_swap) VALUES ($1, $2, $3, $4)
ON CONFLICT (community_id, role_id) DO UPDATE SET emoji = excluded.emoji, for_swap = excluded.for_swap;

-- name: UnusedSwapRoles :many
SELECT r.role_id FROM castlist_roles r
WHERE r.community_id = $1 AND r.for_swap AND NOT EXISTS (
    SELECT 1 FROM castlist_tribes t WHERE t.community_id = r.community_id AND t.role_id = r.role_id
);
