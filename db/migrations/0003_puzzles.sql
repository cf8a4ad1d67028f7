-- +goose Up

CREATE TABLE puzzles (
    id                 text PRIMARY KEY,
    kind               text NOT NULL CHECK (kind IN ('daily', 'practice', 'custom')),
    dictionary         text NOT NULL,
    dictionary_version integer NOT NULL,
    rules              text NOT NULL,
    wildcard           text NOT NULL,
    from_word          text NOT NULL,
    to_word            text NOT NULL,
    par                integer NOT NULL,
    track              text,
    date               date,
    -- Once a puzzle is opened it never changes; it can only be withdrawn.
    opened_at          timestamptz,
    withdrawn_at       timestamptz,
    created_at         timestamptz NOT NULL,
    FOREIGN KEY (dictionary, dictionary_version) REFERENCES dictionary_versions,
    CHECK ((kind = 'daily') = (track IS NOT NULL AND date IS NOT NULL))
);
CREATE UNIQUE INDEX one_puzzle_a_day ON puzzles (dictionary, track, date) WHERE kind = 'daily';

CREATE TRIGGER catalog_changed AFTER UPDATE OF withdrawn_at ON puzzles
    FOR EACH ROW WHEN (OLD.withdrawn_at IS DISTINCT FROM NEW.withdrawn_at)
    EXECUTE FUNCTION catalog_changed();

-- No index covers a column that a step changes, so steps are heap-only updates.
CREATE TABLE attempts (
    puzzle_id       text NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    player_id       text NOT NULL REFERENCES players ON DELETE CASCADE,
    status          text NOT NULL CHECK (status IN ('playing', 'solved', 'gave_up')),
    -- Every word tried and every hint taken: puzzle.Trail.
    trail           jsonb NOT NULL,
    score           integer,
    -- Empty for a ranked attempt.
    unranked_reason text NOT NULL,
    revision        integer NOT NULL,
    started_at      timestamptz NOT NULL,
    ended_at        timestamptz,
    PRIMARY KEY (player_id, puzzle_id),
    CHECK ((status = 'solved') = (score IS NOT NULL)),
    CHECK ((status = 'playing') = (ended_at IS NULL))
) WITH (fillfactor = 85);
CREATE INDEX attempts_by_puzzle ON attempts (puzzle_id);

-- The rows of a puzzle's leaderboard. They are inserted and deleted, never
-- updated, and triggers keep every total that derives from them.
CREATE TABLE scores (
    puzzle_id  text NOT NULL,
    player_id  text NOT NULL,
    score      integer NOT NULL,
    steps      integer NOT NULL,
    hints      integer NOT NULL,
    elapsed_ms bigint NOT NULL,
    PRIMARY KEY (player_id, puzzle_id),
    FOREIGN KEY (player_id, puzzle_id) REFERENCES attempts ON DELETE CASCADE
);
CREATE INDEX scores_in_order ON scores (puzzle_id, score, elapsed_ms, player_id);

-- How many players have each score, so that a rank costs the same however
-- many have played. A count is the sum of its shards. A writer takes any shard
-- that nobody holds, or else adds one, and so never waits or deadlocks.
CREATE TABLE score_counts (
    puzzle_id text NOT NULL,
    score     integer NOT NULL,
    shard     bigint NOT NULL,
    players   bigint NOT NULL,
    PRIMARY KEY (puzzle_id, score, shard)
);
CREATE SEQUENCE shards;

-- +goose StatementBegin
CREATE FUNCTION count_scores() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO score_counts AS c (puzzle_id, score, shard, players)
    SELECT d.puzzle_id, d.score, coalesce(
               (SELECT shard FROM score_counts free WHERE (free.puzzle_id, free.score) = (d.puzzle_id, d.score)
                LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED),
               nextval('shards')), d.players
    FROM (SELECT puzzle_id, score, count(*) * TG_ARGV[0]::integer AS players FROM changed GROUP BY puzzle_id, score) d
    ON CONFLICT (puzzle_id, score, shard) DO UPDATE SET players = c.players + excluded.players;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER count_added AFTER INSERT ON scores REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_scores('1');
CREATE TRIGGER count_removed AFTER DELETE ON scores REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_scores('-1');
