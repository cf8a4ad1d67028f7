-- name: KeepGame :exec
INSERT INTO room_games (room, number, state) VALUES ($1, $2, $3);

-- name: DropGamesUpTo :exec
DELETE FROM room_games WHERE room = $1 AND number <= $2;

-- name: KeptGameNumbers :many
SELECT number FROM room_games WHERE room = $1 ORDER BY number;

-- name: KeptGame :one
SELECT state FROM room_games WHERE room = $1 AND number = $2;
