-- name: ExportAttempts :many
SELECT a.puzzle_id, z.kind, z.dictionary, z.track, z.date, z.from_word, z.par,
       (CASE WHEN z.ladder IS NOT NULL AND a.status = 'playing' THEN '' ELSE z.to_word END)::text AS to_word,
       a.status, a.trail, a.score, a.unranked_reason, a.started_at, a.ended_at
FROM attempts a JOIN puzzles z ON z.id = a.puzzle_id
WHERE a.player_id = $1 ORDER BY a.started_at, a.puzzle_id;

-- name: ExportGroups :many
SELECT g.id, g.name, m.role, m.joined_at FROM group_members m JOIN groups g ON g.id = m.group_id
WHERE m.player_id = $1 ORDER BY m.joined_at, g.id;

-- name: ExportGroupRemovals :many
SELECT g.id, g.name, r.removed_at FROM group_removals r JOIN groups g ON g.id = r.group_id
WHERE r.player_id = $1 ORDER BY r.removed_at, g.id;

-- name: ExportStumbles :many
SELECT s.group_id, a.puzzle_id, s.word, s.after_word, s.tries
FROM group_members m JOIN stumbles s USING (group_id, player_id) JOIN assignments a ON a.id = s.assignment_id
WHERE m.player_id = $1 ORDER BY s.first_at, s.group_id, s.word;

-- name: ExportAssignments :many
SELECT a.group_id, a.puzzle_id, coalesce(to_char(a.due, 'YYYY-MM-DD'), '')::text AS due
FROM group_members m JOIN assignments a USING (group_id) WHERE m.player_id = $1 ORDER BY a.group_id, a.number;

-- name: ExportWordRequests :many
SELECT dictionary, word, kind, created_at FROM word_requests WHERE player_id = $1 ORDER BY created_at, dictionary, word, kind;

-- name: ExportAdminActions :many
SELECT at, action, detail FROM audit_log WHERE admin_id = @player_id::text ORDER BY id;

-- name: ExportRooms :many
SELECT r.code, r.game, r.created_at, r.host_id = @player_id AS hosting,
       coalesce((SELECT l.words FROM own_lists l WHERE l.hash = r.list_hash AND r.host_id = @player_id), '{}')::text[] AS words,
       s.name,
       ARRAY(SELECT array_to_string(e.ladder, ' ') FROM race_entries e WHERE e.room = r.code AND e.seat = s.number ORDER BY e.round)::text[] AS ladders,
       EXISTS (SELECT FROM room_removals k WHERE k.room = r.code AND k.player_id = @player_id) AS removed
FROM rooms r LEFT JOIN room_seats s ON s.room = r.code AND s.player_id = @player_id
WHERE r.code IN (
    SELECT hosted.code FROM rooms hosted WHERE hosted.host_id = @player_id
    UNION SELECT seated.room FROM room_seats seated WHERE seated.player_id = @player_id
    UNION SELECT kept.room FROM room_removals kept WHERE kept.player_id = @player_id
)
ORDER BY r.created_at, r.code;
