-- name: KeepRound :exec
INSERT INTO race_rounds (room, number, state) VALUES ($1, $2, $3);

-- name: EarlierRounds :many
SELECT state FROM race_rounds WHERE room = $1 ORDER BY number;

-- name: EnterEveryone :exec
-- EnterEveryone leaves out those on paper, who enter when their ladder is judged.
INSERT INTO race_entries (room, round, seat, ladder)
SELECT s.room, @round, s.number, @ladder FROM room_seats s WHERE s.room = @room AND s.player_id IS NOT NULL AND s.absence = '';

-- name: EnterSeat :exec
INSERT INTO race_entries (room, round, seat, ladder) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING;

-- name: WithdrawEntry :many
-- WithdrawEntry gives the entry's status, if that changed anything.
UPDATE race_entries SET withdrawn = $4, place = 0
WHERE room = $1 AND seat = $2 AND round = $3 AND withdrawn <> $4
RETURNING status;

-- name: ClearPlaces :exec
UPDATE race_entries SET place = 0 WHERE room = $1 AND round = $2 AND place > 0;

-- name: GivePlaces :exec
-- GivePlaces follows ClearPlaces, since the index on places is checked row by row.
UPDATE race_entries e SET place = o.place, status = CASE o.place WHEN 1 THEN 'won' ELSE 'finished' END
FROM unnest(@seats::integer[]) WITH ORDINALITY AS o (seat, place)
WHERE e.room = @room AND e.round = @round AND e.seat = o.seat;

-- name: LeaveRaces :exec
-- LeaveRaces takes a player who is to be erased out of the races that have begun.
-- Each room falls due, in case its round was waiting for them alone.
WITH seats AS (
    SELECT s.room, s.number, s.absence, r.phase, (r.state #>> '{round,number}')::integer AS round
    FROM room_seats s JOIN rooms r ON r.code = s.room
    WHERE s.player_id = @player_id::text AND r.game = 'race' AND r.phase <> 'lobby'
), unfinished AS (
    UPDATE race_entries e SET withdrawn = true FROM seats s
    WHERE s.phase = 'playing' AND (e.room, e.seat, e.round) = (s.room, s.number, s.round) AND e.status = 'building'
), gone AS (
    UPDATE room_seats g SET absence = 'left' FROM seats s WHERE (g.room, g.number) = (s.room, s.number)
)
UPDATE rooms SET player_count = player_count - 1, due_at = acted_at
WHERE code IN (SELECT room FROM seats WHERE absence = '');

-- name: AddMistake :exec
UPDATE race_entries SET mistakes = mistakes || @mistake::jsonb
WHERE room = @room AND seat = @seat AND round = @round AND status = 'building'
  AND jsonb_array_length(mistakes) < @most::integer AND NOT mistakes @> @mistake::jsonb;

-- name: EntryOf :many
SELECT * FROM race_entries WHERE room = $1 AND seat = $2 AND round = $3;

-- name: SaveDraft :one
UPDATE race_entries SET ladder = $4, drafts = drafts + 1
WHERE room = $1 AND seat = $2 AND round = $3 AND status = 'building'
RETURNING *;

-- name: SaveEntry :exec
UPDATE race_entries SET status = $4, ladder = $5, place = $6, elapsed_ms = $7, wildcard = $8, overtime = $9, mistakes = $10
WHERE room = $1 AND seat = $2 AND round = $3;

-- name: EveryoneHandedIn :one
SELECT (
    NOT EXISTS (SELECT FROM race_entries b WHERE b.room = @room AND b.round = @round AND b.status = 'building' AND NOT b.withdrawn)
    AND EXISTS (SELECT FROM race_entries e WHERE e.room = @room AND e.round = @round AND NOT e.withdrawn)
)::boolean;

-- name: EntriesOfRounds :many
SELECT * FROM race_entries WHERE room = @room AND round BETWEEN @first AND @last AND NOT withdrawn ORDER BY round, seat;

-- name: FirstFinishers :many
SELECT sqlc.embed(e), sqlc.embed(s)
FROM race_entries e JOIN room_seats s ON s.room = e.room AND s.number = e.seat
WHERE e.room = @room AND e.round = @round AND e.place > 0 AND e.place <= @places::integer
ORDER BY e.place;

-- name: PlacesOfSeats :many
SELECT seat, place FROM race_entries WHERE room = @room AND seat BETWEEN @first AND @last AND place > 0;
