-- name: PuzzleTotals :one
-- A solve's time is in whole milliseconds, as its player was told it.
SELECT count(*) AS started,
    count(*) FILTER (WHERE status = 'solved') AS solved,
    count(*) FILTER (WHERE status = 'gave_up') AS gave_up,
    coalesce(sum((SELECT sum(level::integer) FROM jsonb_each_text(trail -> 'hinted') AS hinted (word, level)))
        FILTER (WHERE jsonb_typeof(trail -> 'hinted') = 'object'), 0)::bigint AS hints,
    coalesce(floor(percentile_cont(0.5) WITHIN GROUP (ORDER BY floor(greatest(extract(epoch FROM ended_at - started_at), 0) * 1000))
        FILTER (WHERE status = 'solved')), 0)::bigint AS median_ms
FROM attempts WHERE puzzle_id = $1;

-- name: CommonestLastWord :one
SELECT coalesce(trail -> 'nodes' -> (trail ->> 'at')::integer ->> 'w', '')::text AS word, count(*) AS players
FROM attempts WHERE puzzle_id = $1 AND status = 'gave_up'
GROUP BY 1 ORDER BY 2 DESC, min(trail -> 'nodes' -> (trail ->> 'at')::integer ->> 'w' COLLATE "C") LIMIT 1;

-- name: PlayersByDay :many
-- PlayersByDay puts every day before first_day under the day before it.
WITH visits AS (
    SELECT player_id COLLATE "C" AS player_id, greatest((started_at AT TIME ZONE 'UTC')::date, sqlc.arg(first_day)::date - 1) AS day, count(*) AS games
    FROM attempts GROUP BY 1, 2
), marked AS (
    SELECT day, games, day > min(day) OVER (PARTITION BY player_id) AS came_back FROM visits
)
SELECT day::date AS day, count(*) AS players, count(*) FILTER (WHERE came_back) AS came_back, sum(games)::bigint AS games
FROM marked GROUP BY day;

-- name: Departures :one
SELECT count FROM departures;

-- name: StoredCount :one
SELECT c.figures, c.counted_at, (c.departures <> d.count)::boolean AS players_left,
    (SELECT coalesce(sum(s.players), 0) FROM crowd_scores s WHERE s.puzzle_id = c.subject)::bigint AS solved_now
FROM stored_counts c, departures d WHERE c.subject = $1;

-- name: StoreCount :exec
INSERT INTO stored_counts AS c (subject, figures, departures, counted_at) VALUES ($1, $2, $3, $4)
ON CONFLICT (subject) DO UPDATE SET figures = excluded.figures, departures = excluded.departures, counted_at = excluded.counted_at
WHERE c.counted_at <= excluded.counted_at;

-- name: DropCount :exec
DELETE FROM stored_counts WHERE subject = $1;

-- name: MuchSolvedDailies :many
SELECT p.id, p.date::date AS date FROM puzzles p
WHERE p.kind = 'daily' AND p.date >= @since::date
  AND (SELECT sum(s.players) FROM crowd_scores s WHERE s.puzzle_id = p.id) > @solves::bigint;
