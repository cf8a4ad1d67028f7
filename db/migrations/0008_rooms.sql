-- +goose Up

CREATE TABLE rooms (
    code               text PRIMARY KEY,
    game               text NOT NULL,
    host_id            text NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The host is shown it again at every visit, so it cannot be hashed.
    screen_key         text NOT NULL,
    -- A room with a list of its own takes only the language from these.
    dictionary         text NOT NULL,
    dictionary_version integer NOT NULL,
    -- The SHA-256 of the room's own list, or ''.
    list_hash          text NOT NULL,
    options            jsonb NOT NULL,
    state              jsonb NOT NULL,
    phase              text NOT NULL DEFAULT 'lobby',
    locked             boolean NOT NULL DEFAULT false,
    -- Set once a game in turns has begun.
    seats_fixed        boolean NOT NULL DEFAULT false,
    player_count       integer NOT NULL DEFAULT 0,
    revision           integer NOT NULL DEFAULT 1,
    -- When the game moves on by itself: a deadline, or a computer's turn.
    due_at             timestamptz,
    created_at         timestamptz NOT NULL,
    acted_at           timestamptz NOT NULL,
    FOREIGN KEY (dictionary, dictionary_version) REFERENCES dictionary_versions
);
CREATE INDEX rooms_by_host ON rooms (host_id);

CREATE TABLE room_lists (
    room  text PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    words text[] NOT NULL
);

CREATE TABLE room_seats (
    room      text NOT NULL REFERENCES rooms ON DELETE CASCADE,
    -- Rises in joining order.
    number    integer NOT NULL,
    -- Null for the computer, and for somebody whom the host acts for.
    player_id text REFERENCES players ON DELETE CASCADE,
    name      text NOT NULL,
    -- The computer's strength, or '' for a person.
    level     text NOT NULL,
    PRIMARY KEY (room, number),
    UNIQUE (player_id, room)
);

-- Those whom a host has removed, and who may not come back.
CREATE TABLE room_removals (
    room      text NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (room, player_id)
);
CREATE INDEX room_removals_by_player ON room_removals (player_id);

-- The rounds before the present one, which is in its room's state.
CREATE TABLE race_rounds (
    room   text NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number integer NOT NULL,
    state  jsonb NOT NULL,
    PRIMARY KEY (room, number)
);

-- A draft changes no indexed column, and the pages keep room for its new row.
CREATE TABLE race_entries (
    room       text NOT NULL,
    round      integer NOT NULL,
    seat       integer NOT NULL,
    status     text NOT NULL DEFAULT 'building',
    ladder     text[] NOT NULL,
    -- 0 for anyone who has not finished.
    place      integer NOT NULL DEFAULT 0,
    elapsed_ms bigint NOT NULL DEFAULT 0,
    -- The letter that was wild when the ladder was handed in.
    wildcard   text NOT NULL DEFAULT '',
    drafts     integer NOT NULL DEFAULT 0,
    PRIMARY KEY (room, seat, round),
    FOREIGN KEY (room, seat) REFERENCES room_seats ON DELETE CASCADE
) WITH (fillfactor = 50);
CREATE INDEX race_entries_by_status ON race_entries (room, round, status);
-- This is what makes "one winner" true.
CREATE UNIQUE INDEX race_places ON race_entries (room, round, place) WHERE place > 0;
