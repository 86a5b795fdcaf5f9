-- name: AddCommunity :exec
INSERT INTO communities (id, settings, version, created_at) VALUES ($1, '{}', 1, $2)
ON CONFLICT (id) DO NOTHING;

-- name: GetCommunity :one
SELECT settings, version, updated_by FROM communities WHERE id = $1;

-- name: SaveSettings :exec
UPDATE communities SET settings = $2, updated_by = $3, version = version + 1 WHERE id = $1;

-- name: GetAccount :one
SELECT c.settings, c.version, COALESCE(a.language, '') AS language, a.discord_locale,
       EXISTS (SELECT 1 FROM maintenance) AS maintenance_everywhere
FROM communities c LEFT JOIN accounts a ON a.community_id = c.id AND a.user_id = $2
WHERE c.id = $1;

-- name: SaveDiscordLocale :exec
INSERT INTO accounts (community_id, user_id, language, discord_locale) VALUES ($1, $2, '', $3)
ON CONFLICT (community_id, user_id) DO UPDATE SET discord_locale = excluded.discord_locale;

-- name: CommunitiesOf :many
SELECT community_id FROM accounts WHERE user_id = $1;

-- name: AddAudit :exec
INSERT INTO audit (id, community_id, created_at, user_id, module, action, subject_id, allowed, detail)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9);

-- name: ListAudit :many
SELECT * FROM audit WHERE community_id = @community_id AND (NOT allowed OR allowed = @allowed)
ORDER BY created_at DESC, id LIMIT CAST(@take AS BIGINT) OFFSET CAST(@skip AS BIGINT);

-- name: DeleteOldAudit :exec
DELETE FROM audit WHERE community_id = $1 AND created_at < $2;
