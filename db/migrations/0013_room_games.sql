-- +goose Up

-- The games in turns before the present one, each as its room's state when it ended.
CREATE TABLE room_games (
    room   text NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number integer NOT NULL,
    state  jsonb NOT NULL,
    PRIMARY KEY (room, number)
);
