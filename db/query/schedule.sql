-- name: PuzzleByID :one
SELECT * FROM puzzles WHERE id = $1;

-- name: DailyPuzzle :one
SELECT * FROM puzzles
WHERE kind = 'daily' AND dictionary = @dictionary AND track = @track::text AND date = @date::date;

-- name: UsedPairs :many
-- UsedPairs lists the pairs of a track, the least recently used first.
SELECT from_word, to_word, par, date::date AS date FROM puzzles
WHERE kind = 'daily' AND dictionary = @dictionary AND track = @track::text
ORDER BY date;

-- name: AddPuzzle :one
INSERT INTO puzzles (id, kind, dictionary, dictionary_version, rules, wildcard, from_word, to_word, par,
                     track, date, opened_at, created_at, title, ladder, clues, by_hand, forced)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
RETURNING *;

-- name: OpenPuzzle :one
UPDATE puzzles SET opened_at = coalesce(opened_at, @now::timestamptz) WHERE id = @id RETURNING *;

-- name: UnopenedPuzzles :many
SELECT * FROM puzzles
WHERE kind = 'daily' AND dictionary = $1 AND opened_at IS NULL AND withdrawn_at IS NULL
ORDER BY date, track;

-- name: RewritePuzzle :one
UPDATE puzzles SET dictionary_version = $2, from_word = $3, to_word = $4, par = $5, title = $6, ladder = $7, clues = $8,
                   withdrawn_at = NULL, by_hand = $9, forced = $10
WHERE id = $1 AND opened_at IS NULL RETURNING *;

-- name: DropUnopenedPuzzle :exec
DELETE FROM puzzles WHERE id = $1 AND opened_at IS NULL;

-- name: LockDailyPuzzle :one
SELECT * FROM puzzles
WHERE kind = 'daily' AND dictionary = @dictionary AND track = @track::text AND date = @date::date
FOR NO KEY UPDATE;

-- name: PairsAcross :many
-- PairsAcross lists the pairs between two dates of the clued track, or of all the others.
SELECT from_word, to_word FROM puzzles
WHERE kind = 'daily' AND dictionary = @dictionary AND (ladder IS NOT NULL) = @clued::boolean
  AND date BETWEEN @first::date AND @last::date;

-- name: NearestRepeat :one
-- NearestRepeat finds another day with a daily puzzle's two words, either way round.
SELECT other.date::date AS date, other.track::text AS track
FROM puzzles p JOIN puzzles other ON other.kind = 'daily' AND other.dictionary = p.dictionary AND other.id <> p.id
WHERE p.id = @id AND other.withdrawn_at IS NULL
  AND (other.from_word, other.to_word) IN ((p.from_word, p.to_word), (p.to_word, p.from_word))
  AND abs(other.date - p.date) <= CASE WHEN other.track = p.track THEN @same_track::integer ELSE @other_tracks::integer END
ORDER BY abs(other.date - p.date), other.date LIMIT 1;
