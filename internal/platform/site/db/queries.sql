-- name: AddLink :exec
INSERT INTO signin_links (hash, user_id, name, path, expires_at) VALUES ($1, $2, $3, $4, $5);

-- name: GetLinkName :one
SELECT name FROM signin_links WHERE hash = $1 AND expires_at > $2;

-- name: SpendLink :one
DELETE FROM signin_links WHERE hash = $1 AND expires_at > $2 RETURNING user_id, path;

-- name: DeleteLinksOf :exec
DELETE FROM signin_links WHERE user_id = $1;

-- name: DeleteExpiredLinks :exec
DELETE FROM signin_links WHERE expires_at <= $1;

-- name: AddSession :exec
INSERT INTO sessions (hash, user_id, expires_at) VALUES ($1, $2, $3);

-- name: GetSession :one
SELECT * FROM sessions WHERE hash = $1 AND expires_at > $2;

-- name: DeleteSession :exec
DELETE FROM sessions WHERE hash = $1;

-- name: DeleteSessionsOf :exec
DELETE FROM sessions WHERE user_id = $1;

-- name: DeleteExpiredSessions :exec
DELETE FROM sessions WHERE expires_at <= $1;
