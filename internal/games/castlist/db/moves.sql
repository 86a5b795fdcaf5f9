-- name: LatestCompleteCeremony :one
SELECT id FROM castlist_ceremonies WHERE community_id = $1 AND state = 'complete' ORDER BY number DESC LIMIT 1;

-- name: PlanMove :execrows
INSERT INTO castlist_moves (community_id, ceremony_id, user_id, from_role_id, to_role_id) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (community_id, ceremony_id, user_id) DO UPDATE
SET from_role_id = excluded.from_role_id, to_role_id = excluded.to_role_id, refused_role = ''
WHERE castlist_moves.refused_role <> '';

-- name: CurrentMoves :many
SELECT m.ceremony_id, m.user_id, m.from_role_id, m.to_role_id, m.refused_role
FROM castlist_moves m
JOIN castlist_ceremonies c ON c.community_id = m.community_id AND c.id = m.ceremony_id
WHERE m.community_id = $1 AND c.state = 'complete' AND NOT EXISTS (
    SELECT 1 FROM castlist_ceremonies later
    WHERE later.community_id = c.community_id AND later.number > c.number AND later.state = 'complete'
)
ORDER BY m.user_id;

-- name: RefuseMove :exec
UPDATE castlist_moves SET refused_role = $4 WHERE community_id = $1 AND ceremony_id = $2 AND user_id = $3;

-- name: DeleteMove :exec
DELETE FROM castlist_moves WHERE community_id = $1 AND ceremony_id = $2 AND user_id = $3;

-- name: RecordMovedRole :exec
INSERT INTO castlist_role_changes (community_id, ceremony_id, user_id, role_id, give, held_before, status)
VALUES ($1, $2, $3, $4, $5, $6, 'done')
ON CONFLICT (community_id, ceremony_id, user_id, role_id) DO UPDATE SET give = excluded.give, status = 'done';
