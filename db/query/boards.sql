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
