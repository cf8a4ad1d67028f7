-- name: ClaimReceipt :execrows
-- ClaimReceipt changes no row if another request has the receipt. It also clears some old ones away.
WITH expired AS (
    DELETE FROM form_receipts WHERE id IN (
        SELECT e.id FROM form_receipts e WHERE e.expires_at <= @now AND e.id <> @id LIMIT 100 FOR UPDATE SKIP LOCKED
    )
)
INSERT INTO form_receipts AS r (id, expires_at) VALUES (@id, @expires_at)
ON CONFLICT (id) DO UPDATE SET answer = NULL, expires_at = excluded.expires_at WHERE r.expires_at <= @now;

-- name: ReceiptAnswer :one
SELECT answer FROM form_receipts WHERE id = $1;

-- name: SaveReceipt :exec
UPDATE form_receipts SET answer = $2, expires_at = $3 WHERE id = $1;

-- name: DropReceipt :exec
DELETE FROM form_receipts WHERE id = $1;
