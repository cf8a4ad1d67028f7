-- name: ExportAttempts :many
SELECT a.puzzle_id, z.kind, z.dictionary, z.track, z.date, z.from_word, z.to_word, z.par,
       a.status, a.trail, a.score, a.unranked_reason, a.started_at, a.ended_at
FROM attempts a JOIN puzzles z ON z.id = a.puzzle_id
WHERE a.player_id = $1 ORDER BY a.started_at, a.puzzle_id;
