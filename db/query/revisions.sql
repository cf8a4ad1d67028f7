-- name: LatestRevision :one
SELECT coalesce(max(revision), 0)::integer FROM revisions;

-- name: ChangeSince :one
-- ChangeSince finds the latest change to any of the subjects after a revision.
SELECT coalesce(a.username, l.admin_name, '')::text AS admin, coalesce(l.detail, '')::text AS detail
FROM revisions r
LEFT JOIN audit_log l ON l.id = r.entry
LEFT JOIN accounts a ON a.player_id = l.admin_id
WHERE r.revision > @seen AND r.subject IN (SELECT md5(unnest(@subjects::text[]))::uuid)
ORDER BY r.revision DESC LIMIT 1;

-- name: RaiseRevisions :exec
INSERT INTO revisions (subject, revision, entry)
SELECT DISTINCT md5(unnest(@subjects::text[]))::uuid, (SELECT coalesce(max(revision), 0) + 1 FROM revisions), @entry::bigint
ON CONFLICT (subject) DO UPDATE SET revision = excluded.revision, entry = excluded.entry;
