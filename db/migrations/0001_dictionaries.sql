-- +goose Up

-- The installation's secrets, made once at random.
CREATE TABLE secrets (
    name  text PRIMARY KEY,
    value bytea NOT NULL
);

CREATE TABLE dictionaries (
    slug       text PRIMARY KEY,
    name       text NOT NULL,
    language   text NOT NULL,
    -- The latest published version; 0 until there is one.
    version    integer NOT NULL DEFAULT 0,
    kids       boolean NOT NULL DEFAULT false,
    dailies    boolean NOT NULL DEFAULT true,
    retired    boolean NOT NULL DEFAULT false,
    -- The chooser lists dictionaries by position, then by name.
    position   integer NOT NULL DEFAULT 1000,
    created_at timestamptz NOT NULL
);

-- A version never changes. Its words are one snapshot, as dicts.Encode writes it.
CREATE TABLE dictionary_versions (
    dictionary   text NOT NULL REFERENCES dictionaries,
    version      integer NOT NULL,
    snapshot     bytea NOT NULL,
    word_count   integer NOT NULL,
    -- The daily tracks on which these words have a fair pair.
    tracks       text[] NOT NULL,
    note         text NOT NULL,
    published_at timestamptz NOT NULL,
    PRIMARY KEY (dictionary, version)
);
ALTER TABLE dictionary_versions ALTER snapshot SET STORAGE EXTERNAL;

-- Each built-in list that a release has brought. What the published version
-- has beyond the newest of them is the admins' work, and outlasts the next.
CREATE TABLE shipped_lists (
    dictionary text NOT NULL REFERENCES dictionaries,
    digest     bytea NOT NULL,
    snapshot   bytea NOT NULL,
    -- The version that the list arrived as.
    version    integer NOT NULL,
    PRIMARY KEY (dictionary, digest)
);

-- The admins' changes to a language's built-in blocked and sensitive lists.
CREATE TABLE screened_words (
    language text NOT NULL,
    word     text NOT NULL,
    verdict  text NOT NULL CHECK (verdict IN ('blocked', 'sensitive', 'allowed')),
    PRIMARY KEY (language, word)
);

-- One number that rises whenever something that servers cache has changed.
CREATE TABLE catalog_revision (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    revision bigint NOT NULL
);
INSERT INTO catalog_revision (revision) VALUES (1);

-- +goose StatementBegin
CREATE FUNCTION catalog_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE catalog_revision SET revision = revision + 1;
    NOTIFY catalog;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER catalog_changed AFTER INSERT OR UPDATE OR DELETE ON dictionaries
    FOR EACH STATEMENT EXECUTE FUNCTION catalog_changed();
CREATE TRIGGER catalog_changed AFTER INSERT OR UPDATE OR DELETE ON screened_words
    FOR EACH STATEMENT EXECUTE FUNCTION catalog_changed();
