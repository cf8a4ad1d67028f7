-- name: RankedSolveDates :many
-- A score that an admin has hidden was ranked, and still counts for a streak.
SELECT DISTINCT p.date::date FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id
WHERE a.player_id = $1 AND a.status = 'solved' AND a.unranked_reason IN ('', 'hidden') AND p.kind = 'daily';

-- name: WithdrawnDates :many
SELECT DISTINCT date::date FROM puzzles WHERE withdrawn_at IS NOT NULL AND kind = 'daily';

-- name: AttemptsByScore :many
-- AttemptsByScore counts unsolved attempts under a null score.
SELECT score, count(*)::integer AS attempts FROM attempts WHERE player_id = $1 GROUP BY score;

-- name: LifetimePoints :one
SELECT coalesce(sum(points), 0)::integer FROM period_totals WHERE player_id = $1 AND track = '' AND period = 'all';

-- name: ArchiveDays :many
SELECT p.date::date AS date, p.title, (p.withdrawn_at IS NOT NULL)::boolean AS withdrawn, a.status, a.score, a.unranked_reason
FROM puzzles p LEFT JOIN attempts a ON a.puzzle_id = p.id AND a.player_id = @player_id
WHERE p.kind = 'daily' AND p.dictionary = @dictionary AND p.track = @track::text
  AND p.date BETWEEN @first::date AND @last::date;

-- name: UnfinishedDailies :many
-- UnfinishedDailies finds the puzzles of past days whose attempts can still be ranked.
SELECT p.* FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id
WHERE a.player_id = @player_id AND a.status = 'playing' AND a.unranked_reason = '' AND a.started_at >= @started_since
  AND p.date < @today::date AND p.withdrawn_at IS NULL
ORDER BY a.started_at, p.id;

-- name: FinishedTracks :many
SELECT p.track::text FROM puzzles p JOIN attempts a ON a.puzzle_id = p.id AND a.player_id = @player_id
WHERE p.kind = 'daily' AND p.dictionary = @dictionary AND p.date = @date::date AND a.status <> 'playing';
