-- Names are compared in Go, by names.Fold: what lower() knows depends on the server's locale.

-- name: PlayerNames :many
SELECT DISTINCT name FROM players;

-- name: ShownNames :many
SELECT p.name FROM players p UNION SELECT s.name FROM room_seats s UNION SELECT g.name FROM groups g;

-- name: PlayersAmong :many
SELECT id, name, admin, created_at FROM players
WHERE @everyone::boolean OR name IN (SELECT unnest(@names::text[]))
ORDER BY name <> ALL (@first::text[]), created_at DESC, id
LIMIT @page_size::integer OFFSET @skip::integer;

-- name: PlayersCalled :many
-- PlayersCalled passes over children, whose names are their teacher's to choose.
SELECT id FROM players WHERE name = ANY (@names::text[]) AND class_id IS NULL ORDER BY id;

-- name: GroupsCalled :many
SELECT id FROM groups WHERE name = ANY (@names::text[]) ORDER BY id;

-- name: ReplaceGroupName :exec
UPDATE groups SET name = $2 WHERE id = $1;

-- name: SeatsCalled :many
SELECT s.* FROM room_seats s WHERE s.name = ANY (@names::text[])
  AND NOT EXISTS (SELECT FROM players p JOIN rooms r USING (class_id) WHERE p.id = s.player_id AND r.code = s.room)
ORDER BY s.room, s.number;

-- name: SeatsAnsweredFor :many
-- SeatsAnsweredFor lists a player's seats, and the people whom they act for as a host.
SELECT s.* FROM room_seats s WHERE s.player_id = @player_id::text
UNION ALL
SELECT s.* FROM room_seats s JOIN rooms r ON r.code = s.room WHERE r.host_id = @player_id::text AND s.player_id IS NULL AND s.level = ''
ORDER BY room, number;

-- name: TouchRoom :exec
UPDATE rooms SET revision = revision + 1 WHERE code = $1;

-- name: ReplaceSeatName :exec
-- ReplaceSeatName adds the seat's number to a name that the room has already.
UPDATE room_seats s
SET name = sqlc.arg(name)::text || CASE WHEN EXISTS (SELECT FROM room_seats o WHERE o.room = s.room AND o.name = sqlc.arg(name)::text) THEN ' ' || s.number ELSE '' END
WHERE s.room = @room AND s.number = @number;
