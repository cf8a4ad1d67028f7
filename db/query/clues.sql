-- name: AdminsClues :many
SELECT * FROM clues;

-- name: CountClues :one
SELECT count(*)::int FROM clues WHERE dictionary = $1;

-- name: SetClues :execrows
INSERT INTO clues (dictionary, word, clue)
SELECT @dictionary, unnest(@words::text[]), unnest(@clues::text[])
ON CONFLICT (dictionary, word) DO UPDATE SET clue = excluded.clue WHERE clues.clue <> excluded.clue;

-- name: DropClues :execrows
DELETE FROM clues WHERE dictionary = @dictionary AND word = ANY (@words::text[]);
