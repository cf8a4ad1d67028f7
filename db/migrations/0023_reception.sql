-- +goose Up

-- The last count of a set of attempts that is too large to count for each page.
-- No game writes here, and a row can always be made again.
CREATE TABLE stored_counts (
    -- A puzzle's id, or empty for the whole site.
    subject    text PRIMARY KEY,
    figures    jsonb NOT NULL,
    -- departures.count, as the count saw it.
    departures bigint NOT NULL,
    counted_at timestamptz NOT NULL
);

-- One number that rises whenever players are deleted, as a merge deletes its
-- guest. Nothing else takes an attempt away or gives it to another player.
CREATE TABLE departures (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    count    bigint NOT NULL
);
INSERT INTO departures (count) VALUES (0);

-- +goose StatementBegin
CREATE FUNCTION count_departure() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE departures SET count = count + 1 WHERE EXISTS (SELECT FROM departed);
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER count_departure AFTER DELETE ON players REFERENCING OLD TABLE AS departed
    FOR EACH STATEMENT EXECUTE FUNCTION count_departure();

-- Words that players were refused one legal step away, without who tried them.
CREATE TABLE refused_words (
    dictionary text NOT NULL REFERENCES dictionaries,
    word       text NOT NULL,
    tries      bigint NOT NULL,
    -- A larger dictionary has the word, or it has a definition.
    attested   boolean NOT NULL,
    -- The row of a dismissed word stays, so that more tries do not bring it back.
    dismissed  boolean NOT NULL DEFAULT false,
    -- When the latest batch with the word was stored.
    stored_at  timestamptz NOT NULL,
    PRIMARY KEY (dictionary, word)
);
