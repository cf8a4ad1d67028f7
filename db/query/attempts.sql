-- name: StartAttempt :execrows
INSERT INTO attempts (player_id, puzzle_id, status, trail, unranked_reason, revision, started_at)
VALUES ($1, $2, $3, $4, $5, $6, $7)
ON CONFLICT DO NOTHING;

-- name: MarkRanked :exec
UPDATE players SET has_ranked = true WHERE id = $1 AND NOT has_ranked;

-- name: GetAttempt :one
SELECT * FROM attempts WHERE player_id = $1 AND puzzle_id = $2;

-- name: LockAttempt :one
SELECT * FROM attempts WHERE player_id = $1 AND puzzle_id = $2 FOR NO KEY UPDATE;

-- name: SaveAttempt :exec
UPDATE attempts SET status = $3, trail = $4, score = $5, unranked_reason = $6, revision = $7, ended_at = $8
WHERE player_id = $1 AND puzzle_id = $2;

-- name: AddScore :exec
INSERT INTO scores (player_id, puzzle_id, score, steps, hints, elapsed_ms) VALUES ($1, $2, $3, $4, $5, $6);
