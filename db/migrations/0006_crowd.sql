-- +goose Up

-- How everyone did at a puzzle, counted as solves happen, ranked or not. A
-- count is the sum of 16 shards, so finishers do not queue on one row.
CREATE TABLE crowd_scores (
    puzzle_id text NOT NULL,
    score     integer NOT NULL,
    shard     integer NOT NULL,
    players   bigint NOT NULL,
    PRIMARY KEY (puzzle_id, score, shard)
);

CREATE TABLE crowd_ladders (
    puzzle_id text NOT NULL,
    -- A hash of the words, since a long ladder would not fit in an index.
    ladder_id uuid NOT NULL,
    shard     integer NOT NULL,
    -- The words, between spaces.
    words     text NOT NULL,
    players   bigint NOT NULL,
    PRIMARY KEY (puzzle_id, ladder_id, shard)
);
CREATE INDEX crowd_ladders_by_players ON crowd_ladders (puzzle_id, shard, players DESC);

-- ladder_of reads the final ladder out of a puzzle.Trail.
-- +goose StatementBegin
CREATE FUNCTION ladder_of(trail jsonb) RETURNS text LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    nodes jsonb := trail -> 'nodes';
    node  integer := trail ->> 'at';
    words text;
BEGIN
    WHILE node >= 0 LOOP
        words := concat_ws(' ', nodes -> node ->> 'w', words);
        node := nodes -> node ->> 'p';
    END LOOP;
    RETURN words;
END $$;
-- +goose StatementEnd

-- count_crowd adds solves to the crowd, or with a change of -1 takes them away.
-- The shard comes from the moment of starting, which a merge of players keeps,
-- so a solve leaves the very row that it joined.
-- +goose StatementBegin
CREATE FUNCTION count_crowd(solves attempts[], change integer) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO crowd_scores AS c (puzzle_id, score, shard, players)
    SELECT puzzle_id, score, hashtext(extract(epoch FROM started_at)::text) & 15, count(*) * change
    FROM unnest(solves) GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (puzzle_id, score, shard) DO UPDATE SET players = c.players + excluded.players;

    INSERT INTO crowd_ladders AS c (puzzle_id, ladder_id, shard, words, players)
    SELECT puzzle_id, md5(words)::uuid, hashtext(extract(epoch FROM started_at)::text) & 15, words, count(*) * change
    FROM unnest(solves), ladder_of(trail) AS words
    WHERE words IS NOT NULL GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3
    ON CONFLICT (puzzle_id, ladder_id, shard) DO UPDATE SET players = c.players + excluded.players;

    IF change < 0 THEN
        DELETE FROM crowd_ladders
        WHERE puzzle_id IN (SELECT puzzle_id FROM unnest(solves))
          AND shard = ANY (ARRAY(SELECT generate_series(0, 15))) AND players = 0;
    END IF;
END $$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION count_crowd_rows() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- A puzzle at a time, which bounds the array.
    PERFORM count_crowd(array_agg(changed::attempts), TG_ARGV[0]::integer)
    FROM changed WHERE status = 'solved' GROUP BY puzzle_id ORDER BY puzzle_id;
    RETURN NULL;
END $$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION count_crowd_solve() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM count_crowd(ARRAY[NEW], 1);
    RETURN NULL;
END $$;
-- +goose StatementEnd

-- A solved attempt never changes again, except for its player in a merge.
CREATE TRIGGER crowd_solved AFTER UPDATE OF status ON attempts
    FOR EACH ROW WHEN (OLD.status <> 'solved' AND NEW.status = 'solved')
    EXECUTE FUNCTION count_crowd_solve();
CREATE TRIGGER crowd_added AFTER INSERT ON attempts REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_crowd_rows('1');
CREATE TRIGGER crowd_removed AFTER DELETE ON attempts REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_crowd_rows('-1');
