-- +goose Up

-- Castlists and Swap/Merge. People and roles are known by their Discord ids.

CREATE TABLE castlist_settings (
    community_id TEXT NOT NULL PRIMARY KEY REFERENCES communities (id) ON DELETE CASCADE,
    pace_seconds BIGINT NOT NULL
);

-- The current season is the one that the default castlist belongs to.
-- The tribes with which a past season ended are the archive with the id 'season-N'.
CREATE TABLE castlist_seasons (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    season       BIGINT NOT NULL,
    name         TEXT NOT NULL DEFAULT '',
    started_at   BIGINT NOT NULL,
    PRIMARY KEY (community_id, season)
);

-- A live castlist shows whoever holds its roles; the one with the id 'default' is what a swap replaces.
-- A snapshot is the default castlist as a ceremony found it. It is hidden until it is filed as an archive.
-- A withdrawn archive is one that a host deleted: only the season chart and its ceremony still read it.
CREATE TABLE castlists (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    id           TEXT NOT NULL,
    season       BIGINT NOT NULL,
    kind         TEXT NOT NULL CHECK (kind IN ('live', 'snapshot', 'archive')),
    name         TEXT NOT NULL,
    sort_by      TEXT NOT NULL DEFAULT 'placement' CHECK (sort_by IN ('placement', 'name', 'vanity')),
    withdrawn    BOOLEAN NOT NULL DEFAULT FALSE,
    created_at   BIGINT NOT NULL,
    version      BIGINT NOT NULL DEFAULT 1,
    PRIMARY KEY (community_id, id),
    FOREIGN KEY (community_id, season) REFERENCES castlist_seasons (community_id, season) ON DELETE CASCADE
);

-- name and colour are the role's when the row was written. A live castlist shows the role's present ones.
CREATE TABLE castlist_tribes (
    community_id TEXT NOT NULL,
    castlist_id  TEXT NOT NULL,
    role_id      TEXT NOT NULL,
    position     BIGINT NOT NULL,
    name         TEXT NOT NULL,
    emoji        TEXT NOT NULL,
    colour       BIGINT NOT NULL,
    PRIMARY KEY (community_id, castlist_id, role_id),
    FOREIGN KEY (community_id, castlist_id) REFERENCES castlists (community_id, id) ON DELETE CASCADE
);

-- A role that a host created or edited through Muster. Its emoji goes with it to any live castlist.
-- for_swap marks one that was made for a swap, whose form offers it until it has been a tribe.
CREATE TABLE castlist_roles (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    role_id      TEXT NOT NULL,
    emoji        TEXT NOT NULL,
    for_swap     BOOLEAN NOT NULL,
    PRIMARY KEY (community_id, role_id)
);

-- The people of a snapshot or archive. role_id is '' for those who were awaiting a tribe.
CREATE TABLE castlist_members (
    community_id TEXT NOT NULL,
    castlist_id  TEXT NOT NULL,
    role_id      TEXT NOT NULL,
    user_id      TEXT NOT NULL,
    name         TEXT NOT NULL,
    avatar       TEXT NOT NULL,
    PRIMARY KEY (community_id, castlist_id, role_id, user_id),
    FOREIGN KEY (community_id, castlist_id) REFERENCES castlists (community_id, id) ON DELETE CASCADE
);

-- What a player says of themselves. It outlasts seasons; '' and 0 mean not given.
CREATE TABLE castlist_cards (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    user_id      TEXT NOT NULL,
    pronouns     TEXT NOT NULL DEFAULT '',
    age          BIGINT NOT NULL DEFAULT 0,
    zone         TEXT NOT NULL DEFAULT '',
    version      BIGINT NOT NULL DEFAULT 1,
    PRIMARY KEY (community_id, user_id)
);

-- A role of the server that stands for its holders' pronouns or IANA time zone.
CREATE TABLE castlist_card_roles (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    role_id      TEXT NOT NULL,
    field        TEXT NOT NULL CHECK (field IN ('pronouns', 'zone')),
    value        TEXT NOT NULL,
    PRIMARY KEY (community_id, role_id)
);

-- A player's standing in a season. placement is 0 while they are in the game.
-- last_role_id is the tribe that they were eliminated from, whose role they may have lost since.
CREATE TABLE castlist_players (
    community_id TEXT NOT NULL,
    season       BIGINT NOT NULL,
    user_id      TEXT NOT NULL,
    name         TEXT NOT NULL,
    placement    BIGINT NOT NULL DEFAULT 0,
    last_role_id TEXT NOT NULL DEFAULT '',
    awaiting     BOOLEAN NOT NULL DEFAULT FALSE,
    version      BIGINT NOT NULL DEFAULT 1,
    PRIMARY KEY (community_id, season, user_id),
    FOREIGN KEY (community_id, season) REFERENCES castlist_seasons (community_id, season) ON DELETE CASCADE
);

-- A swap between its form and Start, as JSON. Start turns it into the ceremony with the same id.
CREATE TABLE castlist_drafts (
    community_id TEXT NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    id           TEXT NOT NULL,
    draft        TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    version      BIGINT NOT NULL DEFAULT 1,
    PRIMARY KEY (community_id, id)
);

-- The states are those of rules.State, and plan is a rules.Plan as JSON. The old tribes are those of the
-- snapshot, which is the castlist with the ceremony's id. number counts the community's ceremonies.
CREATE TABLE castlist_ceremonies (
    community_id TEXT NOT NULL,
    id           TEXT NOT NULL,
    season       BIGINT NOT NULL,
    number       BIGINT NOT NULL,
    attempt      BIGINT NOT NULL,
    host_id      TEXT NOT NULL,
    plan         TEXT NOT NULL,
    pace_seconds BIGINT NOT NULL,
    secret       TEXT NOT NULL,
    commitment   TEXT NOT NULL,
    started_at   BIGINT NOT NULL,
    -- The default castlist's version at Start, which any change to its tribes or to who is playing raises.
    cast_version BIGINT NOT NULL,
    run          BIGINT NOT NULL DEFAULT 1,
    state        TEXT NOT NULL,
    opening_id   TEXT NOT NULL DEFAULT '',
    due_at       BIGINT NOT NULL,
    failure      TEXT NOT NULL DEFAULT '',
    failed_role  TEXT NOT NULL DEFAULT '',
    paused       BOOLEAN NOT NULL DEFAULT FALSE,
    cancelling   BOOLEAN NOT NULL DEFAULT FALSE,
    version      BIGINT NOT NULL DEFAULT 1,
    PRIMARY KEY (community_id, id),
    UNIQUE (community_id, number),
    FOREIGN KEY (community_id, id) REFERENCES castlists (community_id, id) ON DELETE CASCADE
);

CREATE UNIQUE INDEX castlist_one_running_ceremony ON castlist_ceremonies (community_id)
WHERE state NOT IN ('complete', 'rolled_back');

-- The new tribes of a ceremony, as they were at Start.
CREATE TABLE castlist_ceremony_tribes (
    community_id TEXT NOT NULL,
    ceremony_id  TEXT NOT NULL,
    role_id      TEXT NOT NULL,
    position     BIGINT NOT NULL,
    name         TEXT NOT NULL,
    emoji        TEXT NOT NULL,
    colour       BIGINT NOT NULL,
    PRIMARY KEY (community_id, ceremony_id, role_id),
    FOREIGN KEY (community_id, ceremony_id) REFERENCES castlist_ceremonies (community_id, id) ON DELETE CASCADE
);

-- The roster and the draw. new_role_id and turn are secret until revealed is set or the ceremony is complete.
CREATE TABLE castlist_ceremony_players (
    community_id TEXT NOT NULL,
    ceremony_id  TEXT NOT NULL,
    user_id      TEXT NOT NULL,
    name         TEXT NOT NULL,
    avatar       TEXT NOT NULL,
    old_role_id  TEXT NOT NULL,
    new_role_id  TEXT NOT NULL,
    turn         BIGINT NOT NULL,
    revealed     BOOLEAN NOT NULL,
    has_left     BOOLEAN NOT NULL,
    PRIMARY KEY (community_id, ceremony_id, user_id),
    FOREIGN KEY (community_id, ceremony_id) REFERENCES castlist_ceremonies (community_id, id) ON DELETE CASCADE
);

-- Every role that a ceremony gives or takes, written down before Discord is asked.
--   planned: not asked for yet      sent: asked for, outcome unknown      done: made
--   stuck: Discord refuses to take it back      void: taken back, or never to be made
CREATE TABLE castlist_role_changes (
    community_id TEXT NOT NULL,
    ceremony_id  TEXT NOT NULL,
    user_id      TEXT NOT NULL,
    role_id      TEXT NOT NULL,
    give         BOOLEAN NOT NULL,
    held_before  BOOLEAN NOT NULL,
    status       TEXT NOT NULL CHECK (status IN ('planned', 'sent', 'done', 'stuck', 'void')),
    PRIMARY KEY (community_id, ceremony_id, user_id, role_id),
    FOREIGN KEY (community_id, ceremony_id) REFERENCES castlist_ceremonies (community_id, id) ON DELETE CASCADE
);

-- A host's move of a player between tribes, until Discord has made it. A role id of '' is awaiting a tribe.
-- A move that Discord refused stays, to tell the hosts, until the player is moved again.
CREATE TABLE castlist_moves (
    community_id TEXT NOT NULL,
    ceremony_id  TEXT NOT NULL,
    user_id      TEXT NOT NULL,
    from_role_id TEXT NOT NULL,
    to_role_id   TEXT NOT NULL,
    refused_role TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (community_id, ceremony_id, user_id),
    FOREIGN KEY (community_id, ceremony_id) REFERENCES castlist_ceremonies (community_id, id) ON DELETE CASCADE
);

-- A vanity badge names the tribe that a player left in one ceremony. One that a host gave has an id of no ceremony.
CREATE TABLE castlist_badges (
    community_id TEXT NOT NULL,
    season       BIGINT NOT NULL,
    user_id      TEXT NOT NULL,
    ceremony_id  TEXT NOT NULL,
    role_id      TEXT NOT NULL,
    name         TEXT NOT NULL,
    emoji        TEXT NOT NULL,
    colour       BIGINT NOT NULL,
    awarded_at   BIGINT NOT NULL,
    PRIMARY KEY (community_id, season, user_id, ceremony_id),
    FOREIGN KEY (community_id, season, user_id) REFERENCES castlist_players (community_id, season, user_id) ON DELETE CASCADE
);
