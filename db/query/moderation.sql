-- name: AddAuditEntry :one
INSERT INTO audit_log (at, admin_id, admin_name, action, detail) VALUES ($1, $2, $3, $4, $5) RETURNING id;

-- name: AuditEntriesBefore :many
SELECT l.*, coalesce(a.username, '') AS username
FROM audit_log l LEFT JOIN accounts a ON a.player_id = l.admin_id
WHERE l.id < @before ORDER BY l.id DESC LIMIT @page_size::integer;

-- name: AddWordRequest :exec
INSERT INTO word_requests (dictionary, word, kind, player_id, created_at) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT DO NOTHING;

-- name: CountWordRequestsOf :one
SELECT count(*) FROM word_requests WHERE player_id = $1 AND NOT granted;

-- name: WordQueue :many
SELECT r.dictionary, d.name, d.language, r.word, r.kind, count(*) AS players, count(*) OVER () AS total
FROM word_requests r JOIN dictionaries d ON d.slug = r.dictionary
WHERE NOT r.granted
GROUP BY r.dictionary, d.slug, r.word, r.kind
ORDER BY players DESC, min(r.created_at), r.dictionary, r.word, r.kind
LIMIT @page_size::integer OFFSET @skip::integer;

-- name: AppealedWords :many
SELECT DISTINCT word FROM word_requests WHERE dictionary = $1 AND kind = 'appeal';

-- name: GrantRequests :exec
UPDATE word_requests SET granted = true
WHERE dictionary = @dictionary
  AND (kind = 'appeal' AND word = ANY (@kept::text[]) OR kind = 'report' AND word = ANY (@removed::text[]));

-- name: GrantedRequests :many
SELECT DISTINCT word, kind FROM word_requests WHERE dictionary = $1 AND granted;

-- name: ReopenRequests :exec
UPDATE word_requests SET granted = false WHERE dictionary = $1 AND word = $2 AND kind = $3;

-- name: DropGrantedRequests :exec
DELETE FROM word_requests WHERE dictionary = $1 AND granted;

-- name: DropWordRequests :exec
DELETE FROM word_requests WHERE dictionary = @dictionary AND kind = @kind AND word = ANY (@words::text[]) AND NOT granted;

-- name: EditBlocklist :exec
INSERT INTO screened_words (language, word, verdict)
SELECT @language, unnest(@words::text[]), unnest(@verdicts::text[])
ON CONFLICT (language, word) DO UPDATE SET verdict = excluded.verdict;

-- name: DictionaryLanguage :one
SELECT language FROM dictionaries WHERE slug = $1;

-- name: WithdrawPuzzlesEndingIn :execrows
UPDATE puzzles p SET withdrawn_at = @now::timestamptz
FROM dictionaries d
WHERE d.slug = p.dictionary AND d.language = @language AND p.withdrawn_at IS NULL
  AND (p.opened_at IS NOT NULL OR p.kind <> 'daily')
  AND (p.from_word = ANY (@words::text[]) OR p.to_word = ANY (@words::text[]) OR p.ladder && @words::text[]);

-- name: SetWithdrawn :one
UPDATE puzzles SET withdrawn_at = $2 WHERE id = $1 RETURNING *;

-- name: ReplaceName :exec
UPDATE players SET name = $2 WHERE id = $1;

-- name: RecentScoresOf :many
SELECT sqlc.embed(p), s.score, s.elapsed_ms
FROM scores s JOIN puzzles p ON p.id = s.puzzle_id JOIN attempts a USING (player_id, puzzle_id)
WHERE s.player_id = @player_id ORDER BY a.ended_at DESC LIMIT @page_size::integer;

-- name: ScoredPuzzle :one
SELECT p.* FROM scores s JOIN puzzles p ON p.id = s.puzzle_id WHERE s.player_id = $1 AND s.puzzle_id = $2;

-- name: HiddenScoresOf :many
SELECT sqlc.embed(p), sqlc.embed(a) FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id
WHERE a.player_id = @player_id AND a.unranked_reason = 'hidden' ORDER BY a.ended_at DESC LIMIT @page_size::integer;

-- name: UnhideAttempt :one
UPDATE attempts SET unranked_reason = $3, revision = revision + 1
WHERE player_id = $1 AND puzzle_id = $2 AND unranked_reason = 'hidden' RETURNING *;
