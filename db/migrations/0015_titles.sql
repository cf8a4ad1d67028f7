-- +goose Up

-- Empty for a generated pair.
ALTER TABLE puzzles ADD COLUMN title text NOT NULL DEFAULT '';

-- The tracks on which these words have too few pairs to keep the days apart.
ALTER TABLE dictionary_versions ADD COLUMN narrow_tracks text[] NOT NULL DEFAULT '{}';
