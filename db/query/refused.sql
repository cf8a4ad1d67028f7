-- name: AddRefusedWords :exec
INSERT INTO refused_words AS r (dictionary, word, tries, attested, stored_at)
SELECT @dictionary, unnest(@words::text[]), unnest(@tries::bigint[]), unnest(@attested::boolean[]), @now
ON CONFLICT (dictionary, word) DO UPDATE SET tries = r.tries + excluded.tries, attested = excluded.attested, stored_at = excluded.stored_at;

-- name: TrimRefusedWords :exec
-- Among equals, a newcomer takes the place only of a word that nobody has tried
-- for a week. So a flood pushes out nothing, and does not keep its place for long.
DELETE FROM refused_words r WHERE r.dictionary = @dictionary AND r.word IN (
    SELECT k.word FROM refused_words k WHERE k.dictionary = @dictionary AND NOT k.dismissed
    ORDER BY k.attested DESC, k.tries DESC, k.stored_at > sqlc.arg(now)::timestamptz - interval '7 days' DESC, k.stored_at, k.word
    OFFSET @most::integer
);

-- name: RefusedWords :many
SELECT word, tries FROM refused_words WHERE dictionary = $1 AND NOT dismissed ORDER BY tries DESC, attested DESC, word COLLATE "C";

-- name: DropRefusedWords :exec
DELETE FROM refused_words WHERE dictionary = @dictionary AND word = ANY (@words::text[]);

-- name: DismissRefusedWord :exec
INSERT INTO refused_words (dictionary, word, tries, attested, dismissed, stored_at) VALUES ($1, $2, 0, false, true, $3)
ON CONFLICT (dictionary, word) DO UPDATE SET dismissed = true;
