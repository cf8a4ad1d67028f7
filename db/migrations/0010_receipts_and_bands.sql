-- +goose Up

-- What a form was answered, so that sending it again does not act again. Rows
-- matter for minutes, so a commit need not wait for the disk.
CREATE UNLOGGED TABLE form_receipts (
    id         bytea PRIMARY KEY,
    -- Encrypted with a key that only the sender has. Null until there is an answer.
    answer     bytea,
    expires_at timestamptz NOT NULL
);
CREATE INDEX form_receipts_by_age ON form_receipts (expires_at);

-- Servers end the streams of tokens that have gone.
-- +goose StatementBegin
CREATE FUNCTION token_removed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NOTIFY tokens;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER token_removed AFTER DELETE ON tokens FOR EACH ROW EXECUTE FUNCTION token_removed();

-- How many players have a total in each band of 128 points, in shards like those
-- of period_counts. A rank adds up the bands above its own, so band 0 is left
-- out, and most solves write nothing here.
CREATE TABLE period_bands (
    dictionary text NOT NULL,
    track      text NOT NULL,
    period     text NOT NULL,
    band       integer NOT NULL,
    shard      bigint NOT NULL,
    players    bigint NOT NULL,
    PRIMARY KEY (dictionary, track, period, band, shard)
) WITH (fillfactor = 70);

-- +goose StatementBegin
CREATE FUNCTION count_band(total period_totals, change integer) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF total.points >= 128 THEN
        INSERT INTO period_bands AS b (dictionary, track, period, band, shard, players)
        VALUES (total.dictionary, total.track, total.period, total.points / 128, coalesce(
                   (SELECT shard FROM period_bands free
                    WHERE (free.dictionary, free.track, free.period, free.band) = (total.dictionary, total.track, total.period, total.points / 128)
                    LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED),
                   nextval('period_shards')), change)
        ON CONFLICT (dictionary, track, period, band, shard) DO UPDATE SET players = b.players + excluded.players;
    END IF;
END $$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION change_band() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM count_band(OLD, -1), count_band(NEW, 1);
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER band_entered AFTER INSERT ON period_totals
    FOR EACH ROW WHEN (NEW.points >= 128) EXECUTE FUNCTION change_band();
CREATE TRIGGER band_changed AFTER UPDATE ON period_totals
    FOR EACH ROW WHEN (OLD.points / 128 <> NEW.points / 128) EXECUTE FUNCTION change_band();
CREATE TRIGGER band_left AFTER DELETE ON period_totals
    FOR EACH ROW WHEN (OLD.points >= 128) EXECUTE FUNCTION change_band();

INSERT INTO period_bands (dictionary, track, period, band, shard, players)
SELECT dictionary, track, period, points / 128, 0, count(*) FROM period_totals WHERE points >= 128 GROUP BY 1, 2, 3, 4;

-- All of a statement's solves are counted together, however many puzzles they are of.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION count_crowd_rows() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- The batches bound the array.
    PERFORM count_crowd(array_agg(solve), TG_ARGV[0]::integer)
    FROM (SELECT changed::attempts AS solve, row_number() OVER (ORDER BY puzzle_id) / 10000 AS batch
          FROM changed WHERE status = 'solved') solves
    GROUP BY batch ORDER BY batch;
    RETURN NULL;
END $$;
-- +goose StatementEnd

-- Emptied rows are deleted by their addresses, which hold while they are locked.
-- A search for them is planned for a few puzzles, and is quadratic in thousands.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION count_crowd(solves attempts[], change integer) RETURNS void LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    emptied tid[];
BEGIN
    INSERT INTO crowd_scores AS c (puzzle_id, score, shard, players)
    SELECT puzzle_id, score, hashtext(extract(epoch FROM started_at)::text) & 15, count(*) * change
    FROM unnest(solves) GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (puzzle_id, score, shard) DO UPDATE SET players = c.players + excluded.players;

    WITH counted AS (
        INSERT INTO crowd_ladders AS c (puzzle_id, ladder_id, shard, words, players)
        SELECT puzzle_id, md5(words)::uuid, hashtext(extract(epoch FROM started_at)::text) & 15, words, count(*) * change
        FROM unnest(solves), ladder_of(trail) AS words
        WHERE words IS NOT NULL GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3
        ON CONFLICT (puzzle_id, ladder_id, shard) DO UPDATE SET players = c.players + excluded.players
        RETURNING c.ctid AS address, c.players
    )
    SELECT array_agg(address) INTO emptied FROM counted WHERE players = 0;

    IF emptied IS NOT NULL THEN
        DELETE FROM crowd_ladders WHERE ctid = ANY (emptied);
    END IF;
END $$;
-- +goose StatementEnd
