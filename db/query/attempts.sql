-- name: StartAttempt :one
INSERT INTO attempts (player_id, puzzle_id, status, trail, unranked_reason, revision, started_at)
VALUES ($1, $2, $3, $4, $5, $6, $7)
ON CONFLICT DO NOTHING RETURNING challenge;

-- name: MarkRanked :exec
UPDATE players SET has_ranked = true WHERE id = $1 AND NOT has_ranked;

-- name: GetAttempt :one
SELECT * FROM attempts WHERE player_id = $1 AND puzzle_id = $2;

-- name: ContinueAttempt :execrows
-- ContinueAttempt stores the next revision, and only over the one before it. The
-- start tells this attempt from another that a merge has put in its place.
-- Naming the status would have Postgres prepare its trigger for every step.
UPDATE attempts SET trail = $3, unranked_reason = $4, revision = $5
WHERE player_id = $1 AND puzzle_id = $2 AND revision = $5 - 1 AND started_at = $6;

-- name: EndAttempt :execrows
-- EndAttempt is ContinueAttempt for the last revision.
UPDATE attempts SET status = $3, trail = $4, score = $5, unranked_reason = $6, revision = $7, ended_at = $8
WHERE player_id = $1 AND puzzle_id = $2 AND revision = $7 - 1 AND started_at = $9;

-- name: AddScore :exec
INSERT INTO scores (player_id, puzzle_id, score, steps, hints, elapsed_ms) VALUES ($1, $2, $3, $4, $5, $6);

-- name: OpenPuzzleWith :one
-- The latest puzzle that the player is still playing, and whose target or trail has one of the words.
SELECT p.* FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id
WHERE a.player_id = @player_id AND a.status = 'playing' AND p.withdrawn_at IS NULL
  AND (p.to_word = ANY (@words::text[]) OR jsonb_path_query_array(a.trail, '$.nodes[*].w') ?| @words::text[]
    OR jsonb_path_query_array(a.trail, '$.tail_nodes[*].w') ?| @words::text[])
ORDER BY a.started_at DESC LIMIT 1;
