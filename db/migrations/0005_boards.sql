-- +goose Up

-- A private board for friends or a class. Its id is the invitation.
CREATE TABLE groups (
    id         text PRIMARY KEY,
    name       text NOT NULL,
    created_at timestamptz NOT NULL
);

CREATE TABLE group_members (
    group_id  text NOT NULL REFERENCES groups ON DELETE CASCADE,
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    joined_at timestamptz NOT NULL,
    PRIMARY KEY (group_id, player_id)
);
CREATE INDEX groups_by_player ON group_members (player_id);
