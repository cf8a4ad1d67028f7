-- +goose Up

-- The secret in the link that shares an attempt: 80 random bits. It belongs to
-- the attempt and not to the player, so it outlasts a merge.
ALTER TABLE attempts ADD COLUMN challenge text NOT NULL DEFAULT left(md5(gen_random_uuid()::text), 20);

DROP INDEX attempts_by_puzzle;
CREATE UNIQUE INDEX attempts_by_puzzle ON attempts (puzzle_id, challenge);
