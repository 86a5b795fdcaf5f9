-- +goose Up

-- A Mage Knight table is its set-up and its actions. Everything else is replayed from them.
CREATE TABLE knight_tables (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    id           TEXT NOT NULL,
    number       BIGINT NOT NULL, -- counts the community's tables, and names this one
    channel_id   TEXT NOT NULL,   -- '' for a table that lives on the web alone
    thread_in    TEXT NOT NULL,   -- the channel around it, if that is a thread; Discord stops listing an archived one
    private      BOOLEAN NOT NULL, -- whether that thread is private
    host_id      TEXT NOT NULL,   -- '' once the account is erased
    mirror       BOOLEAN NOT NULL, -- tiles and tokens are placed by hand
    shape        TEXT NOT NULL,   -- of a map that starts without a position file
    closed       BOOLEAN NOT NULL DEFAULT FALSE,
    seed         BIGINT NOT NULL, -- secret: it gives away every tile and token
    position     BYTEA,           -- the position file, or NULL for a dealt map
    boards       BIGINT NOT NULL DEFAULT 0, -- how often its board has been posted; the last is kept current
    updated_at   BIGINT NOT NULL,
    PRIMARY KEY (community_id, id),
    UNIQUE (community_id, number)
);

-- The number of a table's last action is the table's version.
CREATE TABLE knight_actions (
    community_id TEXT NOT NULL,
    table_id     TEXT NOT NULL,
    number       BIGINT NOT NULL,
    action       TEXT NOT NULL, -- JSON; it names heroes, never people
    note_by      TEXT NOT NULL, -- the account that wrote a note, so that it can be erased; otherwise ''
    PRIMARY KEY (community_id, table_id, number),
    FOREIGN KEY (community_id, table_id) REFERENCES knight_tables (community_id, id) ON DELETE CASCADE
);

CREATE TABLE knight_seats (
    community_id TEXT NOT NULL,
    table_id     TEXT NOT NULL,
    hero         TEXT NOT NULL,
    user_id      TEXT NOT NULL, -- an account, or the guest who holds the seat's link
    PRIMARY KEY (community_id, table_id, hero),
    FOREIGN KEY (community_id, table_id) REFERENCES knight_tables (community_id, id) ON DELETE CASCADE
);
