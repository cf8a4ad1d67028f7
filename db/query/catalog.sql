-- name: CatalogRevision :one
SELECT revision FROM catalog_revision;

-- name: PublishedDictionaries :many
SELECT sqlc.embed(d), v.word_count, v.tracks, v.narrow_tracks
FROM dictionaries d
JOIN dictionary_versions v ON (v.dictionary, v.version) = (d.slug, d.version)
ORDER BY d.position, d.name, d.slug;

-- name: BlocklistEdits :many
SELECT * FROM screened_words;

-- name: VersionSnapshot :one
SELECT snapshot FROM dictionary_versions WHERE dictionary = $1 AND version = $2;

-- name: EnsureDictionary :exec
INSERT INTO dictionaries (slug, name, language, kids, position, created_at)
VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (slug) DO NOTHING;

-- name: LockDictionary :one
SELECT * FROM dictionaries WHERE slug = $1 FOR NO KEY UPDATE;

-- name: PublishVersion :one
WITH next AS (
    UPDATE dictionaries SET version = dictionaries.version + 1 WHERE slug = @slug RETURNING slug, version
)
INSERT INTO dictionary_versions (dictionary, version, snapshot, word_count, tracks, narrow_tracks, note, published_at)
SELECT next.slug, next.version, @snapshot, @word_count, @tracks, @narrow_tracks, @note, @published_at FROM next
RETURNING version;

-- name: ListWasShipped :one
SELECT EXISTS (SELECT FROM shipped_lists WHERE dictionary = $1 AND digest = $2);

-- name: ShippedLists :many
SELECT snapshot, version FROM shipped_lists WHERE dictionary = $1 ORDER BY version DESC;

-- name: AddShippedList :exec
INSERT INTO shipped_lists (dictionary, digest, snapshot, version) VALUES ($1, $2, $3, $4);
