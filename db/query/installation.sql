-- name: Lock :exec
-- Lock holds a named lock until the transaction ends.
SELECT pg_advisory_xact_lock(hashtextextended(@name::text, 0));

-- name: EnsureSecret :one
-- EnsureSecret returns the named secret, which is the given value only the first time.
INSERT INTO secrets (name, value) VALUES ($1, $2)
ON CONFLICT (name) DO UPDATE SET value = secrets.value
RETURNING value;
