-- +goose Up

-- What the admins have made of the site. Servers keep it with the catalog.
CREATE TABLE site (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    name       text NOT NULL DEFAULT 'Wordlink',
    -- Null until an admin chooses one.
    dictionary text REFERENCES dictionaries,
    language   text NOT NULL DEFAULT 'en',
    first_day  date NOT NULL DEFAULT '2026-01-01',
    about      text NOT NULL DEFAULT ''
);
INSERT INTO site DEFAULT VALUES;

CREATE TRIGGER catalog_changed AFTER UPDATE ON site
    FOR EACH STATEMENT EXECUTE FUNCTION catalog_changed();

-- A daily puzzle's number counts from the first day. Any other's is 0.
ALTER TABLE puzzles ADD number integer NOT NULL DEFAULT 0;
UPDATE puzzles SET number = date - '2025-12-31' WHERE kind = 'daily';

-- +goose StatementBegin
CREATE FUNCTION number_daily() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.number := NEW.date - (SELECT first_day FROM site) + 1;
    RETURN NEW;
END $$;
-- +goose StatementEnd

CREATE TRIGGER number_daily BEFORE INSERT OR UPDATE OF date ON puzzles
    FOR EACH ROW WHEN (NEW.kind = 'daily') EXECUTE FUNCTION number_daily();
