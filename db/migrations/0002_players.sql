-- +goose Up

CREATE TABLE players (
    id           text PRIMARY KEY,
    name         text NOT NULL,
    zone         text NOT NULL,
    -- A change of zone that is waiting, and when it takes effect.
    next_zone    text,
    next_zone_at timestamptz,
    -- Whether the player has ever started a ranked attempt.
    has_ranked   boolean NOT NULL DEFAULT false,
    admin        boolean NOT NULL DEFAULT false,
    created_at   timestamptz NOT NULL,
    CHECK ((next_zone IS NULL) = (next_zone_at IS NULL))
);

CREATE TABLE tokens (
    -- SHA-256 of the token, which is stored nowhere.
    hash       bytea PRIMARY KEY,
    player_id  text NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player_id);
