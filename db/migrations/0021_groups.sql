-- +goose Up

ALTER TABLE players
    -- A private player's name shows only in their groups and rooms.
    ADD COLUMN private boolean NOT NULL DEFAULT false,
    -- Whether they have ever been in a group with an assignment. It spares everyone else the search.
    ADD COLUMN has_homework boolean NOT NULL DEFAULT false;

ALTER TABLE groups
    -- Whether the invitation lets anyone in.
    ADD COLUMN open boolean NOT NULL DEFAULT true,
    -- In a class, only the owner sees anyone else's work.
    ADD COLUMN class boolean NOT NULL DEFAULT false,
    -- What the group's page opens on. An empty dictionary is the site's default.
    ADD COLUMN dictionary text NOT NULL DEFAULT '',
    ADD COLUMN track text NOT NULL DEFAULT 'classic';

-- A child is a seat that was made from the owner's list.
ALTER TABLE group_members ADD COLUMN role text NOT NULL DEFAULT 'member' CHECK (role IN ('owner', 'member', 'child'));
CREATE UNIQUE INDEX one_owner ON group_members (group_id) WHERE role = 'owner';

UPDATE group_members SET role = 'owner' WHERE (group_id, player_id) IN (
    SELECT DISTINCT ON (group_id) group_id, player_id FROM group_members ORDER BY group_id, joined_at, player_id);

UPDATE groups g SET dictionary = played.dictionary, track = played.track FROM (
    SELECT DISTINCT ON (m.group_id) m.group_id, p.dictionary, p.track
    FROM group_members m JOIN attempts a USING (player_id) JOIN puzzles p ON p.id = a.puzzle_id AND p.kind = 'daily'
    GROUP BY m.group_id, p.dictionary, p.track ORDER BY m.group_id, count(*) DESC, p.dictionary, p.track
) played WHERE played.group_id = g.id;

-- However an owner goes, the longest-standing member takes over. A class never
-- passes to anyone unasked, and an empty group with a closed door is of no use.
-- +goose StatementBegin
CREATE FUNCTION replace_owner() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM groups WHERE id = OLD.group_id FOR NO KEY UPDATE;
    DELETE FROM groups WHERE id = OLD.group_id AND class;
    UPDATE group_members SET role = 'owner' WHERE group_id = OLD.group_id AND player_id = (
        SELECT m.player_id FROM group_members m JOIN groups g ON g.id = m.group_id
        WHERE g.id = OLD.group_id ORDER BY m.joined_at, m.player_id LIMIT 1 FOR NO KEY UPDATE OF m);
    IF NOT FOUND THEN
        DELETE FROM groups WHERE id = OLD.group_id AND NOT open;
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER owner_gone AFTER DELETE ON group_members
    FOR EACH ROW WHEN (OLD.role = 'owner') EXECUTE FUNCTION replace_owner();

-- Those whom an owner has removed. The invitation does not let them in.
CREATE TABLE group_removals (
    group_id   text NOT NULL REFERENCES groups ON DELETE CASCADE,
    player_id  text NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The name that the group knew, since a later one may be private.
    name       text NOT NULL,
    removed_at timestamptz NOT NULL,
    PRIMARY KEY (group_id, player_id)
);
CREATE INDEX group_removals_by_player ON group_removals (player_id);

CREATE TABLE assignments (
    id         text PRIMARY KEY,
    group_id   text NOT NULL REFERENCES groups ON DELETE CASCADE,
    puzzle_id  text NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    -- Rises within a group, in the order set.
    number     integer NOT NULL,
    due        date,
    created_at timestamptz NOT NULL,
    -- Whether the owner made the puzzle, and so may see a clued one's last word.
    own        boolean NOT NULL DEFAULT false,
    UNIQUE (group_id, puzzle_id)
);
CREATE INDEX assignments_by_puzzle ON assignments (puzzle_id);

-- hints_in counts the hints of a puzzle.Trail, which may be null.
CREATE FUNCTION hints_in(trail jsonb) RETURNS integer LANGUAGE sql IMMUTABLE AS
    $$ SELECT CASE WHEN trail ? 'hinted' THEN (SELECT coalesce(sum(value::integer), 0)::integer FROM jsonb_each_text(trail -> 'hinted')) ELSE 0 END $$;

-- The words that were refused in a member's assigned work.
CREATE TABLE stumbles (
    group_id      text NOT NULL,
    player_id     text NOT NULL,
    assignment_id text NOT NULL REFERENCES assignments ON DELETE CASCADE,
    word          text NOT NULL,
    -- The word that it was to follow, and the refusal's code.
    after_word    text NOT NULL,
    code          text NOT NULL,
    tries         integer NOT NULL,
    first_at      timestamptz NOT NULL,
    PRIMARY KEY (group_id, player_id, assignment_id, word),
    CONSTRAINT stumbles_member_fkey FOREIGN KEY (group_id, player_id) REFERENCES group_members ON DELETE CASCADE
);
CREATE INDEX stumbles_by_assignment ON stumbles (assignment_id);

-- Writers hold the group's lock, so a new member and a new assignment cannot miss each other.
-- +goose StatementBegin
CREATE FUNCTION note_homework() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE players SET has_homework = true WHERE id IN (
        SELECT p.id FROM group_members m JOIN players p ON p.id = m.player_id
        WHERE m.group_id IN (SELECT group_id FROM changed) AND NOT p.has_homework
          AND EXISTS (SELECT FROM assignments a WHERE a.group_id = m.group_id)
        ORDER BY p.id FOR NO KEY UPDATE OF p);
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER homework_set AFTER INSERT ON assignments REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION note_homework();
CREATE TRIGGER homework_met AFTER INSERT ON group_members REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION note_homework();

CREATE OR REPLACE VIEW unused_guests AS
SELECT p.id, p.created_at FROM players p
WHERE NOT p.has_ranked AND NOT p.admin
  AND NOT EXISTS (SELECT FROM attempts WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM accounts WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM tokens JOIN api_tokens USING (hash) WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM group_members WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM word_requests WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM audit_log WHERE admin_id = p.id)
  AND NOT EXISTS (SELECT FROM rooms WHERE host_id = p.id)
  AND NOT EXISTS (SELECT FROM room_seats WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM room_removals WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM made_puzzles WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM group_removals WHERE player_id = p.id);
