-- name: AddRoom :exec
INSERT INTO rooms (code, game, host_id, screen_key, dictionary, dictionary_version, list_hash, options, state, class_id, created_at, acted_at)
VALUES (@code, @game, @host_id, @screen_key, @dictionary, @dictionary_version, @list_hash, @options, @state, @class_id, @now, @now);

-- name: RoomByCode :one
SELECT * FROM rooms WHERE code = $1;

-- name: RoomWithSeat :one
SELECT sqlc.embed(r), s.number, s.name
FROM rooms r LEFT JOIN room_seats s ON s.room = r.code AND s.player_id = @player_id::text AND s.absence = ''
WHERE r.code = @code;

-- name: LockRoom :one
SELECT * FROM rooms WHERE code = $1 FOR NO KEY UPDATE;

-- name: SaveRoom :one
UPDATE rooms
SET state = $2, phase = $3, locked = $4, seats_fixed = $5, player_count = $6, due_at = $7, acted_at = $8, revision = revision + 1
WHERE code = $1
RETURNING *;

-- name: DeleteRoom :exec
DELETE FROM rooms WHERE code = $1;

-- name: PassRoomsOn :exec
-- PassRoomsOn gives a host's room among peers, or all of them if the code is '',
-- to the first other person in it. A room with the host's own list stays theirs.
UPDATE rooms r SET host_id = coalesce((
    SELECT s.player_id FROM room_seats s
    WHERE s.room = r.code AND s.player_id <> r.host_id AND s.absence = '' ORDER BY s.number LIMIT 1
), r.host_id)
WHERE r.host_id = @host_id AND r.screen_key = '' AND r.list_hash = '' AND @code::text IN ('', r.code);

-- name: DeleteIdleRooms :execrows
DELETE FROM rooms WHERE acted_at < $1;

-- name: RoomsOf :many
SELECT r.code, r.game, r.phase, r.host_id = @player_id AS hosting, r.player_count, r.acted_at
FROM rooms r
WHERE r.code IN (
    SELECT hosted.code FROM rooms hosted WHERE hosted.host_id = @player_id
    UNION ALL
    SELECT s.room FROM room_seats s WHERE s.player_id = @player_id AND s.absence = ''
)
ORDER BY r.acted_at DESC, r.code
LIMIT 200;

-- name: AnnounceRooms :exec
SELECT pg_notify('rooms', notice) FROM unnest(@notices::text[]) AS notice;

-- name: RoomSeats :many
SELECT * FROM room_seats WHERE room = $1 ORDER BY number;

-- name: SeatOf :many
SELECT * FROM room_seats WHERE room = @room AND player_id = @player_id::text;

-- name: SeatNames :many
SELECT number, name FROM room_seats WHERE room = @room;

-- name: AddSeat :one
INSERT INTO room_seats (room, number, player_id, name, level)
VALUES (@room, (SELECT coalesce(max(number), 0) + 1 FROM room_seats WHERE room = @room), @player_id, @name, @level)
RETURNING *;

-- name: RenameSeat :exec
UPDATE room_seats SET name = $3 WHERE room = $1 AND number = $2;

-- name: ApproveName :exec
UPDATE room_seats SET approved_name = name WHERE room = $1 AND number = $2;

-- name: SetAbsence :one
UPDATE room_seats SET absence = $3 WHERE room = $1 AND number = $2 RETURNING *;

-- name: HandSeatToComputer :one
UPDATE room_seats SET player_id = NULL, name = '', level = 'medium' WHERE room = $1 AND number = $2 RETURNING *;

-- name: DeleteSeat :exec
DELETE FROM room_seats WHERE room = $1 AND number = $2;

-- name: KeepOut :exec
INSERT INTO room_removals (room, player_id)
SELECT s.room, s.player_id FROM room_seats s JOIN rooms r ON r.code = s.room
WHERE s.room = $1 AND s.number = $2 AND s.player_id <> r.host_id
ON CONFLICT DO NOTHING;

-- name: IsKeptOut :one
SELECT EXISTS (SELECT FROM room_removals WHERE room = $1 AND player_id = $2);

-- name: CountKeptOut :one
SELECT count(*)::integer FROM room_removals WHERE room = $1;

-- name: Readmit :exec
DELETE FROM room_removals WHERE room = $1;

-- name: ReadmitSeat :exec
DELETE FROM room_removals k USING room_seats s
WHERE s.room = $1 AND s.number = $2 AND k.room = s.room AND k.player_id = s.player_id;
