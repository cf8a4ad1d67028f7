-- name: Assign :one
-- Assign moves the due date of a puzzle that is already set.
INSERT INTO assignments (id, group_id, puzzle_id, number, due, created_at, own)
VALUES (@id, @group_id, @puzzle_id, (SELECT coalesce(max(o.number), 0) + 1 FROM assignments o WHERE o.group_id = @group_id),
        sqlc.narg(due), @created_at,
        @own::boolean OR EXISTS (SELECT FROM made_puzzles m WHERE m.puzzle_id = @puzzle_id AND m.player_id = @owner_id))
ON CONFLICT (group_id, puzzle_id) DO UPDATE SET due = excluded.due
RETURNING id;

-- name: Unassign :exec
DELETE FROM assignments WHERE group_id = @group_id AND id = ANY (@ids::text[]);

-- name: MoveDueDate :exec
UPDATE assignments SET due = sqlc.narg(due) WHERE group_id = @group_id AND id = ANY (@ids::text[]);

-- name: Assignments :many
-- Assignments has the reader's own attempt at each.
SELECT sqlc.embed(h), sqlc.embed(z), coalesce(a.status, 'not_started')::text AS status, a.score, hints_in(a.trail)::integer AS hints, a.ended_at, m.joined_at
FROM assignments h JOIN puzzles z ON z.id = h.puzzle_id
JOIN group_members m ON m.group_id = h.group_id AND m.player_id = @reader_id
LEFT JOIN attempts a ON a.player_id = @reader_id AND a.puzzle_id = h.puzzle_id
WHERE h.group_id = @group_id ORDER BY h.number;

-- name: WaitingAssignments :many
-- WaitingAssignments leaves out what was due before the player joined, and a daily of a day that has not begun for them.
SELECT sqlc.embed(h), sqlc.embed(z), g.name AS group_name, coalesce(a.status, 'not_started')::text AS status, m.joined_at, count(*) OVER () AS total
FROM group_members m JOIN groups g ON g.id = m.group_id JOIN assignments h ON h.group_id = m.group_id
JOIN puzzles z ON z.id = h.puzzle_id
LEFT JOIN attempts a ON a.player_id = m.player_id AND a.puzzle_id = h.puzzle_id
WHERE m.player_id = @player_id AND m.role <> 'owner' AND coalesce(a.status, 'playing') = 'playing' AND z.withdrawn_at IS NULL
  AND coalesce(z.date <= @today::date, true) AND coalesce(h.due >= (m.joined_at AT TIME ZONE 'UTC')::date - 1 OR h.created_at >= m.joined_at, true)
ORDER BY h.due, h.created_at, h.number, h.id LIMIT @most::integer;

-- name: Pupils :many
-- Pupils lists the members whom homework is for, or only one of them.
SELECT p.id, p.name, p.zone, m.role, m.joined_at FROM group_members m JOIN players p ON p.id = m.player_id
WHERE m.group_id = @group_id AND m.role <> 'owner' AND (@only_id::text = '' OR m.player_id = @only_id::text)
ORDER BY p.id;

-- name: AssignedWork :many
SELECT m.player_id, a.puzzle_id, a.status, a.score, hints_in(a.trail)::integer AS hints, a.ended_at
FROM group_members m JOIN attempts a ON a.player_id = m.player_id AND a.puzzle_id = ANY (@puzzle_ids::text[])
WHERE m.group_id = @group_id AND m.role <> 'owner';

-- name: AssignedTrails :many
SELECT a.puzzle_id, a.status, a.score, hints_in(a.trail)::integer AS hints, a.ended_at, ladder_of(a.trail)::text AS ladder,
       ARRAY(SELECT jsonb_object_keys(a.trail -> 'hinted') ORDER BY 1 LIMIT 50)::text[] AS hinted
FROM assignments h JOIN attempts a ON a.player_id = @player_id AND a.puzzle_id = h.puzzle_id
WHERE h.group_id = @group_id;

-- name: Stumbles :many
SELECT assignment_id, word, after_word, code, tries FROM stumbles WHERE group_id = $1 AND player_id = $2 ORDER BY first_at, word;

-- name: NoteStumble :exec
-- NoteStumble stores nothing unless the puzzle is the player's homework, nor a new word past the limit.
INSERT INTO stumbles AS s (group_id, player_id, assignment_id, word, after_word, code, tries, first_at)
SELECT m.group_id, m.player_id, h.id, @word, @after_word, @code, 1, @first_at
FROM group_members m JOIN assignments h ON h.group_id = m.group_id AND h.puzzle_id = @puzzle_id
WHERE m.player_id = @player_id AND m.role <> 'owner' AND @most::integer > (
    SELECT count(*) FROM stumbles o WHERE (o.group_id, o.player_id, o.assignment_id) = (m.group_id, m.player_id, h.id) AND o.word <> @word)
FOR KEY SHARE OF m, h
ON CONFLICT (group_id, player_id, assignment_id, word) DO UPDATE SET tries = s.tries + 1 WHERE s.tries < 99;
