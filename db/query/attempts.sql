-- name: StartAttempt :one
-- StartAttempt also notes a player's first ranked attempt.
WITH started AS (
    INSERT INTO attempts (player_id, puzzle_id, status, trail, unranked_reason, revision, started_at)
    VALUES ($1, $2, $3, $4, $5, $6, $7)
    ON CONFLICT DO NOTHING RETURNING player_id, unranked_reason, challenge
), marked AS (
    UPDATE players SET has_ranked = true WHERE id = (SELECT s.player_id FROM started s WHERE s.unranked_reason = '') AND NOT has_ranked
)
SELECT challenge FROM started;

-- name: MarkRanked :exec
UPDATE players SET has_ranked = true WHERE id = $1 AND NOT has_ranked;

-- name: GetAttempt :one
SELECT * FROM attempts WHERE player_id = $1 AND puzzle_id = $2;

-- name: ContinueAttempt :execrows
-- ContinueAttempt stores the next revision, and only over the one before it. The
-- start tells this attempt from another that a merge has put in its place.
-- Naming the status would have Postgres prepare its trigger for every step.
-- With a token's hash, it stores nothing unless that token is the player's.
UPDATE attempts a SET trail = @trail, unranked_reason = @unranked_reason, revision = @revision
WHERE a.player_id = @player_id AND a.puzzle_id = @puzzle_id AND a.revision + 1 = @revision AND a.started_at = @started_at
  AND coalesce((SELECT t.player_id = @player_id FROM tokens t WHERE t.hash = sqlc.narg(token_hash)), sqlc.narg(token_hash) IS NULL);

-- name: EndAttempt :execrows
-- EndAttempt is ContinueAttempt for the last revision.
UPDATE attempts SET status = $3, trail = $4, score = $5, unranked_reason = $6, revision = $7, ended_at = $8
WHERE player_id = $1 AND puzzle_id = $2 AND revision = $7 - 1 AND started_at = $9;

-- name: EndListedAttempt :execrows
-- EndListedAttempt is EndAttempt and AddScore, in one trip.
WITH ended AS (
    UPDATE attempts a SET status = 'solved', trail = @trail, score = @score::integer, unranked_reason = @unranked_reason,
        revision = @revision, ended_at = @ended_at::timestamptz
    WHERE a.player_id = @player_id AND a.puzzle_id = @puzzle_id AND a.revision + 1 = @revision AND a.started_at = @started_at
    RETURNING a.player_id, a.puzzle_id, a.score
)
INSERT INTO scores (player_id, puzzle_id, score, steps, hints, elapsed_ms)
SELECT e.player_id, e.puzzle_id, e.score, @steps, @hints, @elapsed_ms FROM ended e;

-- name: AddScore :exec
INSERT INTO scores (player_id, puzzle_id, score, steps, hints, elapsed_ms) VALUES ($1, $2, $3, $4, $5, $6);

-- name: OpenPuzzleWith :one
-- The latest puzzle that the player is still playing, and whose target or trail has one of the words.
-- A clued puzzle's target does not count, or the warning would confirm a guess at it.
SELECT p.* FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id
WHERE a.player_id = @player_id AND a.status = 'playing' AND p.withdrawn_at IS NULL
  AND (p.ladder IS NULL AND p.to_word = ANY (@words::text[]) OR jsonb_path_query_array(a.trail, '$.nodes[*].w') ?| @words::text[]
    OR jsonb_path_query_array(a.trail, '$.tail_nodes[*].w') ?| @words::text[])
ORDER BY a.started_at DESC LIMIT 1;
