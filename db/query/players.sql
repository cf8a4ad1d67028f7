-- name: AddPlayer :one
INSERT INTO players (id, name, zone, created_at) VALUES ($1, $2, $3, $4) RETURNING *;

-- name: AddGuest :exec
-- AddGuest is AddPlayer and AddToken, in one trip.
WITH added AS (INSERT INTO players (id, name, zone, created_at, private) VALUES ($1, $2, $3, $4, $6))
INSERT INTO tokens (hash, player_id, created_at) VALUES ($5, $1, $4);

-- name: AddToken :exec
INSERT INTO tokens (hash, player_id, created_at) VALUES ($1, $2, $3);

-- name: PlayerByToken :one
SELECT p.* FROM tokens t JOIN players p ON p.id = t.player_id WHERE t.hash = $1;

-- name: LockPlayer :one
SELECT * FROM players WHERE id = $1 FOR NO KEY UPDATE;

-- name: SavePlayer :one
UPDATE players SET name = $2, zone = $3, next_zone = $4, next_zone_at = $5, private = $6 WHERE id = $1 RETURNING *;

-- name: PlayerByID :one
SELECT * FROM players WHERE id = $1;

-- name: EnsureOperator :exec
INSERT INTO players (id, name, zone, admin, created_at) VALUES ($1, 'Operator', 'UTC', true, $2)
ON CONFLICT (id) DO UPDATE SET admin = true;
