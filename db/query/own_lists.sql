-- name: ReuseOwnList :execrows
INSERT INTO own_list_uses (room, hash) SELECT @room::text, l.hash FROM own_lists l WHERE l.hash = @hash FOR KEY SHARE;

-- The update locks a list that another room has just added, so that it cannot be freed meanwhile.
-- name: AddOwnList :exec
INSERT INTO own_lists (hash, words) VALUES ($1, $2) ON CONFLICT (hash) DO UPDATE SET hash = excluded.hash;

-- name: RoomList :one
SELECT l.words FROM own_list_uses u JOIN own_lists l ON l.hash = u.hash WHERE u.room = $1;
