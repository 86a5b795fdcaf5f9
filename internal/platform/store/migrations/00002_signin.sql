-- These tables hold the SHA-256 of a token, never the token.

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

-- A revocable link. It lasts until it is revoked or replaced.
CREATE TABLE links (
    hash         TEXT PRIMARY KEY,
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    kind         TEXT NOT NULL, -- what it allows
    subject_id   TEXT NOT NULL, -- what it allows that for
    issued_at    BIGINT NOT NULL,
    UNIQUE (community_id, kind, subject_id)
);
