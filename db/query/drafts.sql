-- name: CuratedDictionaries :many
-- CuratedDictionaries lists every dictionary, published or not, or only the one with the slug.
SELECT sqlc.embed(d),
       coalesce(v.word_count, 0)::integer AS word_count,
       coalesce(v.tracks, '{}')::text[] AS tracks,
       (SELECT coalesce(max(r.revision), 0) FROM revisions r
        WHERE r.subject IN (md5('draft ' || d.slug)::uuid, md5('settings ' || d.slug)::uuid))::integer AS revision,
       (f.snapshot IS NOT NULL)::boolean AS imported,
       EXISTS (SELECT FROM draft_edits e WHERE e.dictionary = d.slug) AS edited
FROM dictionaries d
LEFT JOIN dictionary_versions v ON (v.dictionary, v.version) = (d.slug, d.version)
LEFT JOIN drafts f ON f.dictionary = d.slug
WHERE sqlc.narg(slug)::text IS NULL OR d.slug = sqlc.narg(slug)
ORDER BY d.retired, d.position, d.name, d.slug;

-- name: SaveDictionary :exec
UPDATE dictionaries SET name = $2, language = $3, kids = $4, dailies = $5, retired = $6 WHERE slug = $1;

-- name: DictionaryVersions :many
SELECT version, word_count, tracks, note, published_at FROM dictionary_versions
WHERE dictionary = $1 ORDER BY version DESC;

-- name: DraftSnapshot :one
SELECT snapshot, amends FROM drafts WHERE dictionary = $1;

-- name: DraftEdits :many
SELECT word, tier FROM draft_edits WHERE dictionary = $1;

-- name: ResetDraft :exec
-- ResetDraft drops the edits, and makes the snapshot, which may be null, the base.
WITH dropped AS (DELETE FROM draft_edits e WHERE e.dictionary = $1)
INSERT INTO drafts (dictionary, snapshot, amends) VALUES ($1, $2, $3)
ON CONFLICT (dictionary) DO UPDATE SET snapshot = excluded.snapshot, amends = excluded.amends;

-- name: PutDraftEdits :exec
INSERT INTO draft_edits (dictionary, word, tier)
SELECT @dictionary, unnest(@words::text[]), unnest(@tiers::text[])
ON CONFLICT (dictionary, word) DO UPDATE SET tier = excluded.tier;

-- name: DropDraftEdits :exec
DELETE FROM draft_edits WHERE dictionary = @dictionary AND word = ANY (@words::text[]);

-- name: AddUpload :exec
WITH expired AS (DELETE FROM uploads u WHERE u.created_at < sqlc.arg(expiry))
INSERT INTO uploads (id, snapshot, report, created_at) VALUES (sqlc.arg(id), sqlc.arg(snapshot), sqlc.arg(report), sqlc.arg(now));

-- name: UploadByID :one
SELECT * FROM uploads WHERE id = $1;

-- name: DropUpload :exec
DELETE FROM uploads WHERE id = $1;

-- name: NameDictionary :exec
-- NameDictionary creates a dictionary, or gives the one there is its name and language.
INSERT INTO dictionaries (slug, name, language, position, created_at) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (slug) DO UPDATE SET name = excluded.name, language = excluded.language;
