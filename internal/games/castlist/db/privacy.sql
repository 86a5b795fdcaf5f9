-- name: ExportStandings :many
SELECT season, name, placement FROM castlist_players WHERE community_id = $1 AND user_id = $2 ORDER BY season;

-- name: ExportBadges :many
SELECT season, name FROM castlist_badges WHERE community_id = $1 AND user_id = $2 ORDER BY awarded_at;

-- name: ExportArchives :many
SELECT c.name AS castlist, t.name AS tribe, m.name, m.avatar
FROM castlist_members m
JOIN castlists c ON c.community_id = m.community_id AND c.id = m.castlist_id
LEFT JOIN castlist_tribes t ON t.community_id = m.community_id AND t.castlist_id = m.castlist_id AND t.role_id = m.role_id
WHERE m.community_id = $1 AND m.user_id = $2
ORDER BY c.created_at, c.id, m.role_id;

-- name: CeremoniesOf :many
SELECT c.id, c.started_at, c.state FROM castlist_ceremonies c
WHERE c.community_id = $1 AND (c.host_id = $2 OR EXISTS (
    SELECT 1 FROM castlist_ceremony_players p WHERE p.community_id = c.community_id AND p.ceremony_id = c.id AND p.user_id = $2
))
ORDER BY c.number;

-- name: DeleteCard :exec
DELETE FROM castlist_cards WHERE community_id = $1 AND user_id = $2;

-- name: DeleteBadgesOf :exec
DELETE FROM castlist_badges WHERE community_id = $1 AND user_id = $2;

-- name: DeleteRoleChangesOf :exec
DELETE FROM castlist_role_changes WHERE community_id = $1 AND user_id = $2;

-- name: DeleteDraftsNaming :exec
DELETE FROM castlist_drafts WHERE community_id = sqlc.arg(community_id) AND replace(draft, CAST(sqlc.arg(user_id) AS TEXT), '') <> draft;

-- name: DeleteMovesOf :exec
DELETE FROM castlist_moves WHERE community_id = $1 AND user_id = $2;

-- name: ForgetHost :exec
UPDATE castlist_ceremonies SET host_id = '' WHERE community_id = $1 AND host_id = $2;

-- name: AnonymiseMember :exec
UPDATE castlist_members SET user_id = sqlc.arg(alias), name = sqlc.arg(name), avatar = ''
WHERE community_id = sqlc.arg(community_id) AND user_id = sqlc.arg(user_id);

-- name: AnonymisePlayer :exec
UPDATE castlist_players SET user_id = sqlc.arg(alias), name = sqlc.arg(name)
WHERE community_id = sqlc.arg(community_id) AND user_id = sqlc.arg(user_id);

-- name: AnonymiseEntrant :exec
UPDATE castlist_ceremony_players SET user_id = sqlc.arg(alias), name = sqlc.arg(name), avatar = ''
WHERE community_id = sqlc.arg(community_id) AND user_id = sqlc.arg(user_id);

-- name: DeleteAbandonedCeremonies :exec
DELETE FROM castlists WHERE castlists.community_id = $1 AND kind = 'snapshot' AND castlists.id IN (
    SELECT c.id FROM castlist_ceremonies c
    WHERE c.community_id = $1 AND c.state = 'rolled_back' AND c.started_at < $2
      AND c.number < (SELECT max(l.number) FROM castlist_ceremonies l WHERE l.community_id = $1)
);
