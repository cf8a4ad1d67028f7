-- +goose Up

-- A private board for friends or a class. Its id is the invitation.
CREATE TABLE groups (
    id         text PRIMARY KEY,
    name       text NOT NULL,
    created_at timestamptz NOT NULL
);

CREATE TABLE group_members (
    group_id  text NOT NULL REFERENCES groups ON DELETE CASCADE,
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    joined_at timestamptz NOT NULL,
    PRIMARY KEY (group_id, player_id)
);
CREATE INDEX groups_by_player ON group_members (player_id);

-- Streaks pass over the dates of these.
CREATE INDEX withdrawn_dailies ON puzzles (date) WHERE withdrawn_at IS NOT NULL AND kind = 'daily';

-- The rows of the week, month and all-time boards. They follow scores through
-- the triggers below, which also remove those of a deleted player. A foreign
-- key would make a finisher wait for a deletion that is waiting for them.
CREATE TABLE period_totals (
    player_id  text NOT NULL,
    dictionary text NOT NULL,
    -- Empty for the sum of all tracks.
    track      text NOT NULL,
    -- 'all', a month such as '2026-03', or an ISO week such as '2026-W11'.
    period     text NOT NULL,
    points     integer NOT NULL,
    solved     integer NOT NULL,
    PRIMARY KEY (player_id, dictionary, track, period)
);
CREATE INDEX period_totals_in_order ON period_totals (dictionary, track, period, (-points), solved, player_id);

-- How many players have each total, in shards like those of score_counts.
CREATE TABLE period_counts (
    dictionary text NOT NULL,
    track      text NOT NULL,
    period     text NOT NULL,
    points     integer NOT NULL,
    shard      bigint NOT NULL,
    players    bigint NOT NULL,
    PRIMARY KEY (dictionary, track, period, points, shard)
) WITH (fillfactor = 70);
CREATE SEQUENCE period_shards;

-- The argument is 1 for scores added and -1 for scores removed. A player's
-- all-time, all-track row comes first, so two writers of one player queue
-- there before either holds anything else.
-- +goose StatementBegin
CREATE FUNCTION total_scores() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    sign integer := TG_ARGV[0];
BEGIN
    INSERT INTO period_totals AS t (player_id, dictionary, track, period, points, solved)
    SELECT s.player_id, p.dictionary, tracks.track, periods.period, sum(greatest(1, 10 - s.score)) * sign, count(*) * sign
    FROM changed s
    JOIN puzzles p ON p.id = s.puzzle_id AND p.kind = 'daily'
    CROSS JOIN LATERAL (VALUES (''), (p.track)) tracks (track)
    CROSS JOIN LATERAL (VALUES ('all'), (to_char(p.date::timestamp, 'YYYY-MM')), (to_char(p.date::timestamp, 'IYYY-"W"IW'))) periods (period)
    GROUP BY s.player_id, p.dictionary, tracks.track, periods.period
    ORDER BY s.player_id, p.dictionary, tracks.track, periods.period <> 'all', periods.period
    ON CONFLICT (player_id, dictionary, track, period)
    DO UPDATE SET points = t.points + excluded.points, solved = t.solved + excluded.solved;
    IF sign < 0 THEN
        DELETE FROM period_totals WHERE player_id = ANY (ARRAY(SELECT DISTINCT player_id FROM changed)) AND solved = 0;
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER total_added AFTER INSERT ON scores REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION total_scores('1');
CREATE TRIGGER total_removed AFTER DELETE ON scores REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION total_scores('-1');

-- A writer takes any shard that nobody holds, or else adds one, so it never
-- waits. Rows with no solves are on their way out, and are not counted.
-- +goose StatementBegin
CREATE FUNCTION count_totals() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO period_counts AS c (dictionary, track, period, points, shard, players)
    SELECT d.dictionary, d.track, d.period, d.points, coalesce(
               (SELECT shard FROM period_counts free
                WHERE (free.dictionary, free.track, free.period, free.points) = (d.dictionary, d.track, d.period, d.points)
                LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED),
               nextval('period_shards')), d.players
    FROM (SELECT dictionary, track, period, points, count(*) * TG_ARGV[0]::integer AS players
          FROM changed WHERE solved > 0 GROUP BY dictionary, track, period, points) d
    ON CONFLICT (dictionary, track, period, points, shard) DO UPDATE SET players = c.players + excluded.players;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER count_added AFTER INSERT ON period_totals REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_totals('1');
CREATE TRIGGER count_after AFTER UPDATE ON period_totals REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_totals('1');
CREATE TRIGGER count_before AFTER UPDATE ON period_totals REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_totals('-1');
CREATE TRIGGER count_removed AFTER DELETE ON period_totals REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_totals('-1');
