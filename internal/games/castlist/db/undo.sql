-- name: LastCompleteCeremony :one
SELECT c.id FROM castlist_ceremonies c
JOIN castlists d ON d.community_id = c.community_id AND d.id = 'default' AND d.season = c.season
WHERE c.community_id = $1 AND c.state = 'complete'
ORDER BY c.number DESC LIMIT 1;

-- name: RenumberCeremony :exec
UPDATE castlist_ceremonies SET number = $3 WHERE community_id = $1 AND id = $2;

-- name: UnfileArchive :exec
UPDATE castlists SET kind = 'snapshot', version = version + 1 WHERE community_id = $1 AND id = $2;

-- name: DeleteCeremonyBadges :exec
DELETE FROM castlist_badges WHERE community_id = $1 AND ceremony_id = $2;

-- name: RestoreAwaiting :exec
UPDATE castlist_players SET awaiting = TRUE, version = version + 1
WHERE castlist_players.community_id = $1 AND castlist_players.season = $2 AND castlist_players.user_id IN (
    SELECT m.user_id FROM castlist_members m WHERE m.community_id = $1 AND m.castlist_id = $3 AND m.role_id = ''
);

-- name: RestoreExits :exec
UPDATE castlist_players SET last_role_id = p.old_role_id
FROM castlist_ceremony_players p
WHERE castlist_players.community_id = $1 AND castlist_players.season = $2 AND castlist_players.placement > 0
  AND p.community_id = $1 AND p.ceremony_id = $3 AND p.user_id = castlist_players.user_id AND p.old_role_id <> '';
