-- name: ScoreCounts :many
SELECT score, sum(players)::bigint AS players FROM score_counts
WHERE puzzle_id = $1 GROUP BY score ORDER BY score;

-- name: ScoresAfter :many
SELECT sqlc.embed(s), p.name
FROM scores s JOIN players p ON p.id = s.player_id
WHERE s.puzzle_id = @puzzle_id
  AND (s.score, s.elapsed_ms, s.player_id) > (@score::integer, @elapsed_ms::bigint, @player_id::text)
ORDER BY s.score, s.elapsed_ms, s.player_id
LIMIT @page_size::integer;

-- name: ScoreOf :one
SELECT * FROM scores WHERE player_id = $1 AND puzzle_id = $2;

-- name: GroupScores :many
SELECT sqlc.embed(s), p.name, rank() OVER (ORDER BY s.score) AS rank
FROM group_members m
JOIN scores s ON s.player_id = m.player_id AND s.puzzle_id = @puzzle_id
JOIN players p ON p.id = m.player_id
WHERE m.group_id = @group_id
ORDER BY s.score, s.elapsed_ms, s.player_id;

-- name: PlayersAbove :one
-- PlayersAbove counts the totals over so many points: the higher bands, and the rest of its own.
SELECT ((SELECT coalesce(sum(b.players), 0) FROM period_bands b
         WHERE b.dictionary = @dictionary AND b.track = @track AND b.period = @period AND b.band > sqlc.arg(points)::integer / 128)
      + (SELECT coalesce(sum(c.players), 0) FROM period_counts c
         WHERE c.dictionary = @dictionary AND c.track = @track AND c.period = @period
           AND c.points > sqlc.arg(points)::integer AND c.points < (sqlc.arg(points)::integer / 128 + 1) * 128))::bigint;

-- name: TotalsAfter :many
SELECT sqlc.embed(t), p.name
FROM period_totals t JOIN players p ON p.id = t.player_id
WHERE t.dictionary = @dictionary AND t.track = @track AND t.period = @period
  AND (-t.points, t.solved, t.player_id) > (@minus_points::integer, @solved::bigint, @player_id::text)
ORDER BY -t.points, t.solved, t.player_id
LIMIT @page_size::integer;

-- name: TotalOf :one
SELECT * FROM period_totals WHERE player_id = $1 AND dictionary = $2 AND track = $3 AND period = $4;

-- name: GroupTotals :many
SELECT sqlc.embed(t), p.name, rank() OVER (ORDER BY t.points DESC) AS rank
FROM group_members m
JOIN period_totals t ON t.player_id = m.player_id AND t.dictionary = @dictionary AND t.track = @track AND t.period = @period
JOIN players p ON p.id = m.player_id
WHERE m.group_id = @group_id
ORDER BY t.points DESC, t.solved, t.player_id;

-- name: PuzzlesToSpoil :many
-- PuzzlesToSpoil finds those that the player has not finished, among one puzzle
-- and a dictionary's opened dailies from a date on.
SELECT p.* FROM puzzles p
WHERE (p.id = @puzzle_id OR p.kind = 'daily' AND p.dictionary = @dictionary AND p.date >= @since::date AND p.opened_at IS NOT NULL)
  AND p.withdrawn_at IS NULL
  AND NOT EXISTS (SELECT FROM attempts a WHERE a.player_id = @player_id AND a.puzzle_id = p.id AND a.status <> 'playing');
