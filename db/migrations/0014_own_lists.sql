-- +goose Up

-- A host's list, stored once however many rooms play it.
CREATE TABLE own_lists (
    hash  text PRIMARY KEY,
    words text[] NOT NULL
);

INSERT INTO own_lists (hash, words)
SELECT DISTINCT ON (r.list_hash) r.list_hash, l.words FROM room_lists l JOIN rooms r ON r.code = l.room;

CREATE TABLE own_list_uses (
    room text PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    hash text NOT NULL REFERENCES own_lists
);
CREATE INDEX own_list_uses_by_hash ON own_list_uses (hash);

INSERT INTO own_list_uses (room, hash) SELECT r.code, r.list_hash FROM room_lists l JOIN rooms r ON r.code = l.room;

DROP TABLE room_lists;

-- A list goes with its last room, however that room goes. The lock waits for any
-- room that is being opened or deleted with the list, so that the DELETE sees it.
-- +goose StatementBegin
CREATE FUNCTION free_own_lists() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM own_lists WHERE hash IN (SELECT hash FROM ended) ORDER BY hash FOR UPDATE;
    DELETE FROM own_lists l
    WHERE l.hash IN (SELECT hash FROM ended) AND NOT EXISTS (SELECT FROM own_list_uses u WHERE u.hash = l.hash);
    RETURN NULL;
END
$$;
-- +goose StatementEnd

CREATE TRIGGER free_own_lists AFTER DELETE ON own_list_uses
REFERENCING OLD TABLE AS ended FOR EACH STATEMENT EXECUTE FUNCTION free_own_lists();
