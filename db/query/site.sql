-- name: ReadSite :one
SELECT * FROM site;

-- name: SaveSite :exec
UPDATE site SET name = $1, dictionary = $2, language = $3, first_day = $4, about = $5;

-- name: ShareLock :exec
-- ShareLock is Lock for those who need not wait for one another.
SELECT pg_advisory_xact_lock_shared(hashtextextended(@name::text, 0));

-- name: LockDailies :exec
-- LockDailies waits for the attempts that are being started, and holds off any more.
SELECT FROM puzzles WHERE kind = 'daily' FOR UPDATE;

-- name: DailyWasPlayed :one
SELECT EXISTS (
    SELECT FROM puzzles p, LATERAL (SELECT FROM attempts a WHERE a.puzzle_id = p.id LIMIT 1) played WHERE p.kind = 'daily'
);

-- name: DropDailiesBefore :many
DELETE FROM puzzles WHERE kind = 'daily' AND date < @first_day::date RETURNING *;

-- name: RenumberDailies :exec
UPDATE puzzles SET number = date - sqlc.arg(first_day)::date + 1 WHERE kind = 'daily';
