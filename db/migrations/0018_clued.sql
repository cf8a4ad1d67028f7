-- +goose Up

-- A clued puzzle keeps its one ladder and a clue for each step, so that no later
-- change of words or clues alters it. Both are null for any other puzzle.
ALTER TABLE puzzles ADD COLUMN ladder text[], ADD COLUMN clues text[];
