-- name: KeepRound :exec
INSERT INTO race_rounds (room, number, state) VALUES ($1, $2, $3);

-- name: EarlierRounds :many
SELECT state FROM race_rounds WHERE room = $1 ORDER BY number;

-- name: EnterEveryone :exec
-- EnterEveryone leaves out those on paper, who enter when their ladder is judged.
INSERT INTO race_entries (room, round, seat, ladder)
SELECT s.room, @round, s.number, @ladder FROM room_seats s WHERE s.room = @room AND s.player_id IS NOT NULL;

-- name: EnterSeat :exec
INSERT INTO race_entries (room, round, seat, ladder) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING;

-- name: EntryOf :many
SELECT * FROM race_entries WHERE room = $1 AND seat = $2 AND round = $3;

-- name: SaveDraft :one
UPDATE race_entries SET ladder = $4, drafts = drafts + 1
WHERE room = $1 AND seat = $2 AND round = $3 AND status = 'building'
RETURNING *;

-- name: SaveEntry :exec
UPDATE race_entries SET status = $4, ladder = $5, place = $6, elapsed_ms = $7, wildcard = $8
WHERE room = $1 AND seat = $2 AND round = $3;

-- name: EveryoneHandedIn :one
SELECT (
    NOT EXISTS (SELECT FROM race_entries b WHERE b.room = @room AND b.round = @round AND b.status = 'building')
    AND EXISTS (SELECT FROM race_entries e WHERE e.room = @room AND e.round = @round)
)::boolean;

-- name: EntriesOfRounds :many
SELECT * FROM race_entries WHERE room = @room AND round BETWEEN @first AND @last ORDER BY round, seat;

-- name: FirstFinishers :many
SELECT sqlc.embed(e), sqlc.embed(s)
FROM race_entries e JOIN room_seats s ON s.room = e.room AND s.number = e.seat
WHERE e.room = @room AND e.round = @round AND e.place > 0 AND e.place <= @places::integer
ORDER BY e.place;

-- name: PlacesOfSeats :many
SELECT seat, place FROM race_entries WHERE room = @room AND seat BETWEEN @first AND @last AND place > 0;
