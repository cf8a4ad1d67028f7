-- +goose Up

-- One solve needs none of count_crowd's arrays, groups and sorts, and empties no
-- row. The shard and the order of the two tables must be the same as there.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION count_crowd_solve() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    own_shard integer := hashtext(extract(epoch FROM NEW.started_at)::text) & 15;
    ladder    text := ladder_of(NEW.trail);
BEGIN
    INSERT INTO crowd_scores AS c (puzzle_id, score, shard, players) VALUES (NEW.puzzle_id, NEW.score, own_shard, 1)
    ON CONFLICT (puzzle_id, score, shard) DO UPDATE SET players = c.players + 1;
    IF ladder IS NOT NULL THEN
        INSERT INTO crowd_ladders AS c (puzzle_id, ladder_id, shard, words, players)
        VALUES (NEW.puzzle_id, md5(ladder)::uuid, own_shard, ladder, 1)
        ON CONFLICT (puzzle_id, ladder_id, shard) DO UPDATE SET players = c.players + 1;
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd
