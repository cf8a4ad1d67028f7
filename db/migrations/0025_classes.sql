-- +goose Up

-- A child is a player whom a teacher made from a list. The reference keeps a
-- class from being deleted before its children.
ALTER TABLE players
    ADD COLUMN class_id text REFERENCES groups,
    ADD CONSTRAINT children_are_private CHECK (class_id IS NULL OR private);
CREATE INDEX children_by_class ON players (class_id) WHERE class_id IS NOT NULL;

-- A teacher may print a card again, so its secrets cannot be hashed.
CREATE TABLE cards (
    group_id  text NOT NULL,
    player_id text PRIMARY KEY,
    -- The digits that a child types, and the longer secret in the QR code.
    code      text NOT NULL UNIQUE,
    key       text NOT NULL UNIQUE,
    -- When this card was first used.
    opened_at timestamptz,
    CONSTRAINT cards_member_fkey FOREIGN KEY (group_id, player_id) REFERENCES group_members ON DELETE CASCADE
);

-- A class's room admits only its members.
ALTER TABLE rooms ADD COLUMN class_id text REFERENCES groups ON DELETE CASCADE;
CREATE INDEX rooms_by_class ON rooms (class_id) WHERE class_id IS NOT NULL;

-- The results of a class's races whose rooms have gone.
CREATE TABLE kept_results (
    group_id   text NOT NULL,
    player_id  text NOT NULL,
    -- A room's code may be used again, so it takes both to name a race.
    room       text NOT NULL,
    opened_at  timestamptz NOT NULL,
    round      integer NOT NULL,
    from_word  text NOT NULL,
    to_word    text NOT NULL,
    par        integer NOT NULL,
    status     text NOT NULL,
    place      integer NOT NULL,
    elapsed_ms bigint NOT NULL,
    ladder     text[] NOT NULL,
    mistakes   jsonb NOT NULL,
    PRIMARY KEY (group_id, player_id, opened_at, room, round),
    CONSTRAINT kept_results_member_fkey FOREIGN KEY (group_id, player_id) REFERENCES group_members ON DELETE CASCADE
);

-- The same, for the rooms that are still there.
CREATE VIEW live_results AS
SELECT m.group_id, m.player_id, r.code AS room, r.created_at AS opened_at, e.round,
       (coalesce(k.state, r.state -> 'round') ->> 'from')::text AS from_word,
       (coalesce(k.state, r.state -> 'round') ->> 'to')::text AS to_word,
       (coalesce(k.state, r.state -> 'round') ->> 'par')::integer AS par,
       e.status, e.place, e.elapsed_ms, e.ladder, e.mistakes
FROM rooms r
JOIN groups g ON g.id = r.class_id
JOIN room_seats s ON s.room = r.code
JOIN group_members m ON m.group_id = g.id AND m.player_id = s.player_id
JOIN race_entries e ON e.room = r.code AND e.seat = s.number AND NOT e.withdrawn
LEFT JOIN race_rounds k ON k.room = r.code AND k.number = e.round;

CREATE VIEW class_results AS SELECT * FROM kept_results UNION ALL SELECT * FROM live_results;

-- A trigger, since a room also goes with its host, and when it is idle.
-- +goose StatementBegin
CREATE FUNCTION keep_results() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO kept_results SELECT * FROM live_results WHERE room = OLD.code ON CONFLICT DO NOTHING;
    RETURN OLD;
END $$;
-- +goose StatementEnd

CREATE TRIGGER class_room_gone BEFORE DELETE ON rooms
    FOR EACH ROW WHEN (OLD.class_id IS NOT NULL) EXECUTE FUNCTION keep_results();
