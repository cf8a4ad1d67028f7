-- +goose Up

-- An admin insisted on the pair, so it needs a clean ladder but not a fair one.
ALTER TABLE puzzles ADD forced boolean NOT NULL DEFAULT false;
