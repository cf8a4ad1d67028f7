-- +goose Up

ALTER TABLE room_seats
    -- Why a race keeps the seat without its player: 'removed', 'aside' or 'left'.
    ADD COLUMN absence text NOT NULL DEFAULT '',
    -- The host's approval lapses when the seat gets another name.
    ADD COLUMN approved_name text NOT NULL DEFAULT '',
    DROP CONSTRAINT room_seats_player_id_room_key;
CREATE INDEX room_seats_by_player ON room_seats (player_id, room);
-- Children who take turns on one device are one player, with one seat at a time.
CREATE UNIQUE INDEX room_seats_taken ON room_seats (room, player_id) WHERE absence = '';

ALTER TABLE race_entries
    -- Its contestant went while the round ran. It counts again if they return to that round.
    ADD COLUMN withdrawn boolean NOT NULL DEFAULT false,
    -- Reinstated after the round's end, and so still free to hand in.
    ADD COLUMN overtime boolean NOT NULL DEFAULT false,
    ADD COLUMN mistakes jsonb NOT NULL DEFAULT '[]';
