-- name: AddMadePuzzle :exec
INSERT INTO made_puzzles (puzzle_id, player_id) VALUES ($1, $2);

-- name: MadePuzzles :many
SELECT p.* FROM made_puzzles m JOIN puzzles p ON p.id = m.puzzle_id
WHERE m.player_id = @player_id AND p.withdrawn_at IS NULL
ORDER BY p.created_at DESC, p.id OFFSET @skipped::integer LIMIT @most::integer;

-- name: ExportMadePuzzles :many
SELECT p.id, p.dictionary, p.from_word AS "from", p.to_word AS "to", p.created_at
FROM made_puzzles m JOIN puzzles p ON p.id = m.puzzle_id
WHERE m.player_id = $1 ORDER BY p.created_at, p.id;

-- name: InheritMadePuzzles :exec
UPDATE made_puzzles SET player_id = @account WHERE player_id = @guest;
