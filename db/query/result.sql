-- name: Standing :one
SELECT
    (SELECT coalesce(sum(c.players), 0) FROM crowd_scores c WHERE c.puzzle_id = @puzzle_id)::bigint AS solved,
    (SELECT coalesce(sum(l.players), 0) FROM crowd_ladders l
     WHERE l.puzzle_id = @puzzle_id AND l.ladder_id = md5(@words::text)::uuid)::bigint AS same_ladder,
    coalesce(sum(s.players), 0)::bigint AS listed,
    coalesce(sum(s.players) FILTER (WHERE s.score < @score::integer), 0)::bigint AS ahead
FROM score_counts s WHERE s.puzzle_id = @puzzle_id;

-- name: Onward :one
-- Onward has what a streak is made of, and the tracks whose puzzle of the date the player has finished.
SELECT
    coalesce(array_agg(DISTINCT p.date) FILTER (WHERE a.status = 'solved' AND a.unranked_reason IN ('', 'hidden')), '{}')::date[] AS solved,
    ARRAY(SELECT DISTINCT w.date FROM puzzles w WHERE w.withdrawn_at IS NOT NULL AND w.kind = 'daily')::date[] AS withdrawn,
    coalesce(array_agg(p.track) FILTER (WHERE p.dictionary = @dictionary AND p.date = @date::date), '{}')::text[] AS finished
FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id
WHERE a.player_id = @player_id AND a.status <> 'playing' AND p.kind = 'daily';

-- name: SharedAttempt :one
SELECT sqlc.embed(a), (CASE WHEN p.private THEN '' ELSE p.name END)::text AS name, p.private FROM attempts a JOIN players p ON p.id = a.player_id
WHERE a.puzzle_id = $1 AND a.challenge = $2 AND a.status <> 'playing' AND a.unranked_reason <> 'hidden';
