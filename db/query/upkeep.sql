-- name: LockUnusedGuests :many
SELECT id FROM unused_guests WHERE created_at < @before LIMIT @batch::integer FOR UPDATE SKIP LOCKED;

-- name: DeleteUnusedGuests :execrows
-- DeleteUnusedGuests looks again, since a guest may have played just before being locked.
DELETE FROM players WHERE id IN (SELECT u.id FROM unused_guests u WHERE u.id = ANY (@ids::text[]));
