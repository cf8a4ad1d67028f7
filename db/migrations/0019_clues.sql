-- +goose Up

-- The admins' clues, which stand before the built-in ones whatever the version.
CREATE TABLE clues (
    dictionary text NOT NULL REFERENCES dictionaries (slug),
    word text NOT NULL,
    -- Empty for a word that is to have none.
    clue text NOT NULL,
    PRIMARY KEY (dictionary, word)
);

CREATE TRIGGER catalog_changed AFTER INSERT OR UPDATE OR DELETE ON clues
    FOR EACH STATEMENT EXECUTE FUNCTION catalog_changed();
