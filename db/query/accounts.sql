-- name: AddAccount :exec
INSERT INTO accounts (player_id, username, username_key, password_hash, recovery_hash, created_at)
VALUES ($1, $2, $3, $4, $5, $6);

-- name: AccountOf :one
SELECT * FROM accounts WHERE player_id = $1;

-- name: AccountNamed :one
SELECT * FROM accounts WHERE username_key = $1;

-- name: SaveAccountSecrets :exec
UPDATE accounts SET password_hash = $2, recovery_hash = $3 WHERE player_id = $1;

-- name: DeleteToken :exec
DELETE FROM tokens WHERE hash = $1;

-- name: DeleteSessions :exec
DELETE FROM tokens t WHERE player_id = $1 AND NOT EXISTS (SELECT FROM api_tokens a WHERE a.hash = t.hash);

-- name: DeleteAllTokens :exec
DELETE FROM tokens WHERE player_id = $1;

-- name: SessionsOf :many
SELECT created_at FROM tokens t
WHERE player_id = $1 AND NOT EXISTS (SELECT FROM api_tokens a WHERE a.hash = t.hash) ORDER BY created_at;

-- name: AddAPIToken :exec
INSERT INTO api_tokens (hash, id, label) VALUES ($1, $2, $3);

-- name: APITokensOf :many
SELECT a.id, a.label, t.created_at FROM api_tokens a JOIN tokens t ON t.hash = a.hash
WHERE t.player_id = $1 ORDER BY t.created_at, a.label;

-- name: DeleteAPIToken :execrows
DELETE FROM tokens t USING api_tokens a WHERE a.hash = t.hash AND t.player_id = $1 AND a.id = $2;

-- name: AdminAccounts :many
SELECT p.id, a.username, p.name FROM accounts a JOIN players p ON p.id = a.player_id
WHERE p.admin ORDER BY a.username_key;

-- name: SetAdmin :one
UPDATE players SET admin = $2 WHERE id = $1 RETURNING *;

-- name: AddSetupKey :exec
WITH expired AS (DELETE FROM setup_keys k WHERE k.expires_at <= @now)
INSERT INTO setup_keys (hash, expires_at) VALUES (@hash, @expires_at);

-- name: IsSetupKey :one
SELECT EXISTS (SELECT FROM setup_keys WHERE hash = @hash AND expires_at > @now);

-- name: DeleteSetupKeys :exec
DELETE FROM setup_keys;

-- name: LockGuessBucket :one
-- LockGuessBucket returns when the bucket will be full, which is now at the earliest.
INSERT INTO guess_buckets AS b (key, full_at) VALUES (@key, @now)
ON CONFLICT (key) DO UPDATE SET full_at = greatest(b.full_at, excluded.full_at)
RETURNING full_at;

-- name: SaveGuessBucket :exec
UPDATE guess_buckets SET full_at = $2 WHERE key = $1;

-- name: DeleteFullGuessBuckets :exec
DELETE FROM guess_buckets WHERE key IN (
    SELECT b.key FROM guess_buckets b WHERE b.full_at <= $1 LIMIT 100 FOR UPDATE SKIP LOCKED
);

-- name: MissingTokens :many
SELECT h::bytea FROM unnest(@hashes::bytea[]) h WHERE NOT EXISTS (SELECT FROM tokens WHERE hash = h);
