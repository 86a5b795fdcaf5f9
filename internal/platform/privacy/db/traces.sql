-- name: AnonymiseAudit :exec
UPDATE audit SET user_id = CASE WHEN user_id = @user_id THEN CAST(@alias AS TEXT) ELSE user_id END,
                 subject_id = replace(subject_id, @user_id, CAST(@alias AS TEXT)),
                 detail = replace(detail, @user_id, CAST(@alias AS TEXT))
WHERE community_id = @community_id
  AND (user_id = @user_id OR replace(subject_id || ' ' || detail, @user_id, '') <> subject_id || ' ' || detail);

-- name: ForgetSettingsEditor :exec
UPDATE communities SET updated_by = '' WHERE id = $1 AND updated_by = $2;

-- name: DeleteLettersNaming :exec
DELETE FROM outbox
WHERE community_id = @community_id AND (address = @user_id OR replace(args, '"' || @user_id || '"', '') <> args);

-- name: DeleteSessionsOfStrangers :exec
DELETE FROM sessions WHERE sessions.user_id = $1 AND NOT EXISTS (SELECT 1 FROM accounts a WHERE a.user_id = $1);

-- name: DeleteSignInLinksOf :exec
DELETE FROM signin_links WHERE user_id = $1;
