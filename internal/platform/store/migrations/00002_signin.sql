-- Both tables hold the SHA-256 of a token, never the token.

-- +goose Up
CREATE TABLE signin_links (
    hash       TEXT PRIMARY KEY,
    user_id    TEXT NOT NULL,
    name       TEXT NOT NULL, -- for "Continue as NAME"
    path       TEXT NOT NULL, -- where the link leads
    expires_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    hash       TEXT PRIMARY KEY,
    user_id    TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_user ON sessions (user_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
