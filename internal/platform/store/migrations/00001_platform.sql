-- Every migration runs unchanged on SQLite and PostgreSQL. Ids are TEXT. Times are BIGINT
-- milliseconds since 1970, with 0 for "never".

-- +goose Up
CREATE TABLE communities (
    id         TEXT PRIMARY KEY, -- the Discord server's id, or 'local'
    settings   TEXT NOT NULL,    -- JSON
    version    BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    updated_by TEXT NOT NULL DEFAULT '',
    removed_at BIGINT NOT NULL DEFAULT 0 -- when the bot was found to be off the server
);

-- A backup has a row with its own time. What was sent between that and resumed_at is known only to Discord.
CREATE TABLE restores (
    taken_at   BIGINT PRIMARY KEY,
    resumed_at BIGINT NOT NULL -- when the restored Muster began to send
);

-- It has a row while the operator has every community in Maintenance Mode.
CREATE TABLE maintenance (
    scope TEXT PRIMARY KEY
);

-- The Discord accounts that have used Muster in a community.
CREATE TABLE accounts (
    community_id   TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    user_id        TEXT NOT NULL,
    language       TEXT NOT NULL, -- their own choice, or ''
    discord_locale TEXT NOT NULL,
    PRIMARY KEY (community_id, user_id)
);
CREATE INDEX accounts_by_user ON accounts (user_id);

-- The accounts that have left a server, until they come back or are erased.
CREATE TABLE leavers (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    user_id      TEXT NOT NULL,
    left_at      BIGINT NOT NULL,
    PRIMARY KEY (community_id, user_id)
);

CREATE TABLE audit (
    id           TEXT PRIMARY KEY,
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    created_at   BIGINT NOT NULL,
    user_id      TEXT NOT NULL,
    module       TEXT NOT NULL,
    action       TEXT NOT NULL,
    subject_id   TEXT NOT NULL,
    allowed      BOOLEAN NOT NULL,
    detail       TEXT NOT NULL -- JSON
);
CREATE INDEX audit_by_time ON audit (community_id, created_at);

-- Jobs that are not due yet. A timer moves to the job queue when its time comes.
CREATE TABLE timers (
    id           TEXT PRIMARY KEY,
    community_id TEXT NOT NULL,
    due_at       BIGINT NOT NULL,
    kind         TEXT NOT NULL,
    lane         TEXT NOT NULL,
    args         TEXT NOT NULL, -- JSON
    failures     BIGINT NOT NULL,
    held         BOOLEAN NOT NULL -- it waits for a pause to end, and is then due at once
);
CREATE INDEX timers_by_time ON timers (due_at);

CREATE TABLE outbox (
    id           TEXT PRIMARY KEY,
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    key          TEXT NOT NULL,    -- unique in the community
    kind         TEXT NOT NULL,
    args         TEXT NOT NULL,    -- JSON
    place        TEXT NOT NULL,    -- 'channel', 'dm' or 'thread'
    address      TEXT NOT NULL,    -- a channel's id, a user's id, or the key of the thread's first message
    state        TEXT NOT NULL,    -- 'queued', 'sending', 'sent', 'skipped' or 'failed'
    payload      TEXT NOT NULL,    -- frozen JSON while the state is 'sending'; its fingerprint once sent
    attempted_at BIGINT NOT NULL,  -- when the payload was frozen
    channel_id   TEXT NOT NULL,
    message_id   TEXT NOT NULL,
    thread_name  TEXT NOT NULL,
    thread_id    TEXT NOT NULL,
    wanted       BIGINT NOT NULL,  -- counts the requests to refresh the message
    shown        BIGINT NOT NULL,  -- the last of them that Discord shows
    edited_at    BIGINT NOT NULL,
    created_at   BIGINT NOT NULL,
    tag          BIGINT NOT NULL,  -- the id of the message's top component
    UNIQUE (community_id, key)
);
CREATE INDEX outbox_by_tag ON outbox (community_id, tag);

CREATE TABLE dm_channels (
    user_id    TEXT PRIMARY KEY,
    channel_id TEXT NOT NULL
);

-- On PostgreSQL: which replica leads, and a row for each that is alive. Times are the database's.
CREATE TABLE leases (
    name       TEXT PRIMARY KEY,
    holder     TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- On PostgreSQL: the interactions that some replica has taken, while they could still be replayed.
CREATE TABLE interactions (
    id         TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

-- Input that was refused as stale, kept for Refresh & Reapply.
CREATE TABLE stale_writes (
    id           TEXT PRIMARY KEY,
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    user_id      TEXT NOT NULL,
    input        TEXT NOT NULL, -- JSON
    expires_at   BIGINT NOT NULL
);
