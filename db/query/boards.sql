-- name: ScoreBoard :many
-- ScoreBoard gives three parts in turn: the players at each score, the reader's
-- own row, and a page. One statement sees them all at one moment. The inner
-- limit is above any page's: without it Postgres would plan every call afresh.
-- Here and in TotalsAfter, a private player's name is empty.
SELECT 'count'::text AS part, c.score, 0::integer AS steps, 0::integer AS hints, 0::bigint AS elapsed_ms, ''::text AS player_id, ''::text AS name,
       sum(c.players)::bigint AS players
FROM score_counts c WHERE c.puzzle_id = @puzzle_id GROUP BY c.score
UNION ALL
SELECT 'own', o.score, o.steps, o.hints, o.elapsed_ms, o.player_id, '', 1
FROM scores o WHERE o.player_id = @reader_id AND o.puzzle_id = @puzzle_id
UNION ALL
(SELECT 'page', page.score, page.steps, page.hints, page.elapsed_ms, page.player_id, (SELECT CASE WHEN p.private THEN '' ELSE p.name END FROM players p WHERE p.id = page.player_id), 1
 FROM (SELECT * FROM scores s
       WHERE s.puzzle_id = @puzzle_id
         AND (s.score, s.elapsed_ms, s.player_id) > (@after_score::integer, @after_elapsed_ms::bigint, @after_player_id::text)
       ORDER BY s.score, s.elapsed_ms, s.player_id LIMIT 256) page
 ORDER BY page.score, page.elapsed_ms, page.player_id LIMIT @page_size::integer)
ORDER BY 1, 2, 5, 6;

-- name: GroupScores :many
SELECT sqlc.embed(s), p.name, m.role,
       EXISTS (SELECT FROM assignments h WHERE h.group_id = @group_id AND h.puzzle_id = @puzzle_id) AS assigned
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
SELECT sqlc.embed(t), (CASE WHEN p.private THEN '' ELSE p.name END)::text AS name
FROM period_totals t JOIN players p ON p.id = t.player_id
WHERE t.dictionary = @dictionary AND t.track = @track AND t.period = @period
  AND (-t.points, t.solved, t.player_id) > (@minus_points::integer, @solved::bigint, @player_id::text)
ORDER BY -t.points, t.solved, t.player_id
LIMIT @page_size::integer;

-- name: TotalOf :one
SELECT * FROM period_totals WHERE player_id = $1 AND dictionary = $2 AND track = $3 AND period = $4;

-- name: GroupTotals :many
SELECT sqlc.embed(t), p.name, m.role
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
