-- +goose Up

-- A draft is a base list with edits on top. The base is the imported snapshot
-- if there is one, and the latest version otherwise.
CREATE TABLE drafts (
    dictionary text PRIMARY KEY REFERENCES dictionaries,
    -- How often the draft has changed. The row outlives publishing, so that
    -- this never falls.
    changes    integer NOT NULL,
    snapshot   bytea
);
ALTER TABLE drafts ALTER snapshot SET STORAGE EXTERNAL;

CREATE TABLE draft_edits (
    dictionary text NOT NULL REFERENCES dictionaries,
    word       text NOT NULL,
    tier       text NOT NULL CHECK (tier IN ('removed', 'accepted', 'familiar', 'common')),
    PRIMARY KEY (dictionary, word)
);

-- A list that has been read, and waits for an admin to look at the report.
CREATE TABLE uploads (
    id         text PRIMARY KEY,
    snapshot   bytea NOT NULL,
    report     jsonb NOT NULL,
    created_at timestamptz NOT NULL
);
ALTER TABLE uploads ALTER snapshot SET STORAGE EXTERNAL;

-- Players' appeals for a word and reports against one, until an admin decides.
CREATE TABLE word_requests (
    dictionary text NOT NULL REFERENCES dictionaries,
    word       text NOT NULL,
    kind       text NOT NULL CHECK (kind IN ('appeal', 'report')),
    player_id  text NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (dictionary, word, kind, player_id)
);
CREATE INDEX word_requests_by_player ON word_requests (player_id);

CREATE TABLE audit_log (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at         timestamptz NOT NULL,
    admin_id   text REFERENCES players ON DELETE SET NULL,
    -- The name at the time, since an admin can change theirs or leave.
    admin_name text NOT NULL,
    action     text NOT NULL,
    detail     text NOT NULL
);
CREATE INDEX audit_log_by_admin ON audit_log (admin_id);
