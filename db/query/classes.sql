-- name: ClassesOf :many
SELECT g.id, g.name, (SELECT count(*) FROM players p WHERE p.class_id = g.id)::integer AS children
FROM group_members m JOIN groups g ON g.id = m.group_id
WHERE m.player_id = $1 AND m.role = 'owner' AND g.class
ORDER BY g.created_at, g.name, g.id;

-- name: ChildrenOf :many
SELECT p.id, p.name, c.code, c.key, c.opened_at FROM players p JOIN cards c ON c.player_id = p.id
WHERE p.class_id = @class_id::text;

-- name: AddChild :exec
INSERT INTO players (id, name, zone, created_at, class_id, private) VALUES ($1, $2, $3, $4, $5, true);

-- name: RenameChild :exec
-- RenameChild also renames their seats in the class's rooms.
WITH seats AS (
    UPDATE room_seats s SET name = @name, approved_name = @name FROM rooms r, players c
    WHERE c.id = @id AND s.player_id = c.id AND r.code = s.room AND r.class_id = c.class_id
)
UPDATE players p SET name = @name WHERE p.id = @id;

-- name: IssueCard :execrows
-- IssueCard replaces any card that the child has. It does nothing if the code is taken.
INSERT INTO cards (group_id, player_id, code, key)
SELECT @group_id, @player_id, @code, @key WHERE NOT EXISTS (SELECT FROM cards taken WHERE taken.code = @code)
ON CONFLICT (player_id) DO UPDATE SET code = excluded.code, key = excluded.key, opened_at = NULL;

-- name: OpenCard :one
UPDATE cards c SET opened_at = coalesce(c.opened_at, @now::timestamptz) FROM groups g
WHERE g.id = c.group_id AND (c.code = @code OR c.key = @key)
RETURNING c.player_id, g.dictionary, g.track;

-- name: PlayerByCardKey :one
SELECT p.* FROM cards c JOIN players p ON p.id = c.player_id WHERE c.key = $1;

-- name: DeleteOldSessions :exec
DELETE FROM tokens WHERE hash IN (
    SELECT t.hash FROM tokens t WHERE t.player_id = @player_id ORDER BY t.created_at DESC OFFSET @kept::integer
);

-- name: DeleteClass :exec
DELETE FROM groups WHERE id = $1;

-- name: ClassRace :many
-- ClassRace is the class's latest race, if it is in use and has not removed the player.
SELECT r.code, r.host_id FROM rooms r
WHERE r.code = (
    SELECT l.code FROM rooms l WHERE l.class_id = @class_id::text AND l.acted_at > @since ORDER BY l.created_at DESC, l.code LIMIT 1
) AND NOT EXISTS (SELECT FROM room_removals k WHERE k.room = r.code AND k.player_id = @player_id);

-- name: ChildNames :many
SELECT id, name FROM players WHERE class_id = @class_id::text;

-- name: IsInClass :one
SELECT EXISTS (SELECT FROM group_members WHERE group_id = $1 AND player_id = $2);

-- name: ClassResults :many
SELECT * FROM class_results WHERE group_id = $1 ORDER BY opened_at, room, round, player_id;

-- name: ClassResultsOf :many
SELECT * FROM class_results WHERE (group_id, player_id) IN (
    SELECT m.group_id, m.player_id FROM group_members m WHERE m.player_id = $1
) AND player_id = $1 ORDER BY opened_at, room, round;

-- name: InheritClassResults :exec
INSERT INTO kept_results
SELECT k.group_id, m.player_id, k.room, k.opened_at, k.round, k.from_word, k.to_word, k.par, k.status, k.place, k.elapsed_ms, k.ladder, k.mistakes
FROM group_members own
JOIN kept_results k ON (k.group_id, k.player_id) = (own.group_id, own.player_id)
JOIN group_members m ON m.group_id = k.group_id AND m.player_id = @account::text
WHERE own.player_id = @guest::text
ON CONFLICT DO NOTHING;

-- name: ClassAssignments :many
SELECT a.puzzle_id, a.due, a.created_at FROM assignments a WHERE a.group_id = $1 ORDER BY a.number;

-- name: CloseClassRooms :exec
WITH closed AS (DELETE FROM rooms WHERE class_id = @class_id::text RETURNING code)
SELECT pg_notify('rooms', code) FROM closed;
