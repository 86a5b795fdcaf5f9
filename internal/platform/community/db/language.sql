-- name: ChooseLanguage :exec
INSERT INTO accounts (community_id, user_id, language, discord_locale) VALUES ($1, $2, $3, '')
ON CONFLICT (community_id, user_id) DO UPDATE SET language = excluded.language;
