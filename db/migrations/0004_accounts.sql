-- +goose Up

-- A player without a row here is a guest.
CREATE TABLE accounts (
    player_id     text PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    username      text NOT NULL,
    -- The username without case or Unicode variants: player.UsernameKey.
    username_key  text NOT NULL UNIQUE,
    -- argon2id, in the PHC string format.
    password_hash text NOT NULL,
    -- SHA-256 of the recovery code.
    recovery_hash bytea NOT NULL,
    created_at    timestamptz NOT NULL
);

-- The tokens that players made for their programs. Any other token is a session.
CREATE TABLE api_tokens (
    hash  bytea PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
    id    text NOT NULL UNIQUE,
    label text NOT NULL
);

-- The links that make the first admin, one for each start of a server.
CREATE TABLE setup_keys (
    hash       bytea PRIMARY KEY,
    expires_at timestamptz NOT NULL
);

-- Token buckets for guesses at passwords, shared by every server. A bucket is
-- full again at full_at, and its row can then go.
CREATE TABLE guess_buckets (
    key     bytea PRIMARY KEY,
    full_at timestamptz NOT NULL
);
CREATE INDEX guess_buckets_by_age ON guess_buckets (full_at);
