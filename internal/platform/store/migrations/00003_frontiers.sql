-- Players, and War of Frontiers. A user id is a Discord account's, and '' stands for none.

-- +goose Up

-- A player is one castle. An account may own several, and a player may have no account.
CREATE TABLE players (
    id           TEXT PRIMARY KEY,
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    name         TEXT NOT NULL,
    user_id      TEXT NOT NULL,
    claimed_at   BIGINT NOT NULL DEFAULT 0, -- when the account said that this castle is theirs
    game_id      TEXT NOT NULL DEFAULT '',
    power        BIGINT,                    -- NULL when unknown
    rank_label   TEXT NOT NULL DEFAULT '',  -- from a roster; it grants nothing
    language     TEXT NOT NULL DEFAULT '',  -- '' follows the account
    zone         TEXT NOT NULL DEFAULT '',  -- IANA name
    quiet_from   BIGINT NOT NULL DEFAULT 0, -- minutes after midnight in the zone; equal for no quiet hours
    quiet_until  BIGINT NOT NULL DEFAULT 0,
    left_at      BIGINT NOT NULL DEFAULT 0, -- when the account left the server
    erased_at    BIGINT NOT NULL DEFAULT 0,
    version      BIGINT NOT NULL,
    created_at   BIGINT NOT NULL,
    updated_at   BIGINT NOT NULL,
    updated_by   TEXT NOT NULL
);
CREATE INDEX players_by_user ON players (community_id, user_id);

CREATE TABLE player_former_names (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    player_id    TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name         TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
);

-- The template that the community's next tournament will copy. Without a row, the default applies.
CREATE TABLE frontiers_templates (
    community_id TEXT PRIMARY KEY REFERENCES communities (id) ON DELETE CASCADE,
    template     TEXT NOT NULL, -- JSON
    version      BIGINT NOT NULL,
    updated_by   TEXT NOT NULL
);

-- The accounts that have used a War of Frontiers button or command, and so may be sent DMs.
CREATE TABLE frontiers_subscribers (
    community_id  TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    user_id       TEXT NOT NULL,
    level         TEXT NOT NULL,   -- 'all', 'urgent' or 'none'
    dm_refused_at BIGINT NOT NULL, -- when Discord refused the latest DM; 0 once one arrives
    created_at    BIGINT NOT NULL,
    PRIMARY KEY (community_id, user_id)
);

CREATE TABLE frontiers_preferences (
    community_id   TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    player_id      TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    preferred_slot TEXT NOT NULL
);
CREATE INDEX frontiers_preferences_by_community ON frontiers_preferences (community_id);

-- A roster file that an officer has uploaded and not imported yet. Each has one at most.
CREATE TABLE frontiers_imports (
    id           TEXT PRIMARY KEY,
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    user_id      TEXT NOT NULL,
    content      BYTEA NOT NULL,
    answers      TEXT NOT NULL, -- separated by spaces
    UNIQUE (community_id, user_id)
);

CREATE TABLE frontiers_tournaments (
    id           TEXT PRIMARY KEY,
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    name         TEXT NOT NULL,
    channel_id   TEXT NOT NULL,   -- '' without Discord
    owner_id     TEXT NOT NULL,
    template     TEXT NOT NULL,   -- JSON, copied at creation
    published_at BIGINT NOT NULL, -- 0 for a draft
    mirror_check_at BIGINT NOT NULL DEFAULT 0, -- when its Scheduled Events are next checked
    version      BIGINT NOT NULL,
    created_at   BIGINT NOT NULL,
    updated_at   BIGINT NOT NULL,
    updated_by   TEXT NOT NULL
);
CREATE INDEX frontiers_tournaments_by_community ON frontiers_tournaments (community_id);

-- Those who lead a tournament beside its owner.
CREATE TABLE frontiers_delegates (
    community_id  TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    tournament_id TEXT NOT NULL REFERENCES frontiers_tournaments (id) ON DELETE CASCADE,
    user_id       TEXT NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
);

-- A phase's status is not stored: it follows from these times and the clock.
CREATE TABLE frontiers_phases (
    id            TEXT PRIMARY KEY,
    community_id  TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    tournament_id TEXT NOT NULL REFERENCES frontiers_tournaments (id) ON DELETE CASCADE,
    round         BIGINT NOT NULL,           -- 1 to 3 are the Group stage, 4 to 6 the Crown stage
    kind          TEXT NOT NULL,             -- 'defence' or 'attack'
    starts_at     BIGINT NOT NULL,
    ends_at       BIGINT NOT NULL,
    locked_at     BIGINT NOT NULL DEFAULT 0, -- an early lock
    cancelled_at  BIGINT NOT NULL DEFAULT 0,
    cancel_reason TEXT NOT NULL DEFAULT '',
    kept_template TEXT NOT NULL DEFAULT '',  -- JSON, on an Attack that ended before the tournament's template changed
    version       BIGINT NOT NULL,
    updated_at    BIGINT NOT NULL,
    updated_by    TEXT NOT NULL,
    UNIQUE (tournament_id, round, kind)
);

-- A phase's Discord Scheduled Event.
CREATE TABLE frontiers_mirrors (
    community_id      TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    phase_id          TEXT PRIMARY KEY REFERENCES frontiers_phases (id) ON DELETE CASCADE,
    event_id          TEXT NOT NULL,
    title             TEXT NOT NULL,   -- these three are what Muster last wrote
    starts_at         BIGINT NOT NULL,
    ends_at           BIGINT NOT NULL,
    drift_reported_at BIGINT NOT NULL,
    restoring         BOOLEAN NOT NULL -- a leader has asked for the drift to be undone
);

CREATE TABLE frontiers_answers (
    community_id  TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    tournament_id TEXT NOT NULL REFERENCES frontiers_tournaments (id) ON DELETE CASCADE,
    round         BIGINT NOT NULL,
    player_id     TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    answer        TEXT NOT NULL, -- 'going', 'maybe' or 'no'
    updated_at    BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, round, player_id)
);

-- A player's tower in a Defence. The row outlives a move to the bench, so its version never starts again.
CREATE TABLE frontiers_assignments (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    phase_id     TEXT NOT NULL REFERENCES frontiers_phases (id) ON DELETE CASCADE,
    player_id    TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    tower        TEXT NOT NULL,   -- '' for the bench
    pinned       BOOLEAN NOT NULL DEFAULT FALSE,
    assigned_at  BIGINT NOT NULL,
    announce_at  BIGINT NOT NULL, -- the earliest that the player is told
    confirmed_at BIGINT NOT NULL,
    version      BIGINT NOT NULL,
    updated_by   TEXT NOT NULL,
    PRIMARY KEY (phase_id, player_id)
);

CREATE TABLE frontiers_slot_choices (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    phase_id     TEXT NOT NULL REFERENCES frontiers_phases (id) ON DELETE CASCADE,
    player_id    TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    slot         TEXT NOT NULL, -- '19:00-20:00', in UTC
    chosen_at    BIGINT NOT NULL,
    version      BIGINT NOT NULL,
    updated_by   TEXT NOT NULL,
    PRIMARY KEY (phase_id, player_id)
);

CREATE TABLE frontiers_slot_leaders (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    phase_id     TEXT NOT NULL REFERENCES frontiers_phases (id) ON DELETE CASCADE,
    slot         TEXT NOT NULL,
    player_id    TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    version      BIGINT NOT NULL,
    updated_by   TEXT NOT NULL,
    PRIMARY KEY (phase_id, slot)
);

-- The one record of a player's Attack. A mark overrules attacked_at and checked_in_at, which count as Present.
CREATE TABLE frontiers_attendance (
    community_id  TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    phase_id      TEXT NOT NULL REFERENCES frontiers_phases (id) ON DELETE CASCADE,
    player_id     TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    attacked_at   BIGINT NOT NULL DEFAULT 0,
    checked_in_at BIGINT NOT NULL DEFAULT 0, -- when the player was seen during their slot
    mark          TEXT NOT NULL DEFAULT '', -- 'present', 'late', 'no_show' or 'excused'; '' is unmarked
    marked_at     BIGINT NOT NULL DEFAULT 0,
    overridden_by TEXT NOT NULL DEFAULT '', -- the leader who let a no-show into the next Defence
    lost_tower    TEXT NOT NULL DEFAULT '', -- the place in the next Defence that a no-show cost
    version       BIGINT NOT NULL,
    updated_by    TEXT NOT NULL,
    PRIMARY KEY (phase_id, player_id)
);
CREATE INDEX frontiers_attendance_by_player ON frontiers_attendance (player_id);

-- Who a round is played against, and how it went. NULL is a blank, which is not zero.
CREATE TABLE frontiers_results (
    community_id    TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    tournament_id   TEXT NOT NULL REFERENCES frontiers_tournaments (id) ON DELETE CASCADE,
    round           BIGINT NOT NULL,
    side            TEXT NOT NULL, -- 'left' or 'right'; 'ours' holds the alliance's own crowns
    name            TEXT NOT NULL,
    crowns          BIGINT,
    tiles_cleared   BIGINT,        -- these three are typed when the battle board is not used
    towers_captured BIGINT,
    main_captured   BOOLEAN,
    version         BIGINT NOT NULL,
    updated_by      TEXT NOT NULL,
    PRIMARY KEY (tournament_id, round, side)
);

-- The battle board. A tile has a row once a leader has touched it.
CREATE TABLE frontiers_tiles (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    phase_id     TEXT NOT NULL REFERENCES frontiers_phases (id) ON DELETE CASCADE,
    side         TEXT NOT NULL,
    tower        TEXT NOT NULL,
    tile         BIGINT NOT NULL, -- 1 is the front
    strength     TEXT NOT NULL,
    attacker_id  TEXT REFERENCES players (id) ON DELETE SET NULL,
    cleared_at   BIGINT NOT NULL,
    version      BIGINT NOT NULL,
    updated_by   TEXT NOT NULL,
    PRIMARY KEY (phase_id, side, tower, tile)
);

-- What became of each personal reminder that fell due. The due time is part of its identity,
-- so the reminders of a phase that has moved are new ones.
CREATE TABLE frontiers_deliveries (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    phase_id     TEXT NOT NULL REFERENCES frontiers_phases (id) ON DELETE CASCADE,
    player_id    TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    topic        TEXT NOT NULL,
    slot         TEXT NOT NULL,
    due_at       BIGINT NOT NULL,
    state        TEXT NOT NULL, -- 'held', 'refused', 'queued', 'sent', 'skipped' or 'failed'
    route        TEXT NOT NULL, -- 'dm' or 'mention', once queued
    reason       TEXT NOT NULL,
    batch_id     TEXT NOT NULL, -- shared by the deliveries that travel in one message
    updated_at   BIGINT NOT NULL,
    PRIMARY KEY (phase_id, player_id, topic, slot, due_at)
);
CREATE INDEX frontiers_deliveries_by_batch ON frontiers_deliveries (batch_id);
