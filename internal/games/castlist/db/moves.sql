-- name: PlanMove :execrows
INSERT INTO castlist_moves (community_id, ceremony_id, user_id, from_role_id, to_role_id) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (community_id, ceremony_id, user_id) DO UPDATE
SET from_role_id = excluded.from_role_id, to_role_id = excluded.to_role_id, refused_role = ''
WHERE castlist_moves.refused_role <> '';

-- name: Moves :many
SELECT user_id, from_role_id, to_role_id, refused_role FROM castlist_moves
WHERE community_id = $1 AND ceremony_id = $2 ORDER BY user_id;

-- name: RefuseMove :exec
UPDATE castlist_moves SET refused_role = $4 WHERE community_id = $1 AND ceremony_id = $2 AND user_id = $3;

-- name: DeleteMove :exec
DELETE FROM castlist_moves WHERE community_id = $1 AND ceremony_id = $2 AND user_id = $3;

-- name: RecordMovedRole :exec
INSERT INTO castlist_role_changes (community_id, ceremony_id, user_id, role_id, give, held_before, status)
VALUES ($1, $2, $3, $4, $5, $6, 'done')
ON CONFLICT (community_id, ceremony_id, user_id, role_id) DO UPDATE SET give = excluded.give, status = 'done';
