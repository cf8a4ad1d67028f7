-- name: AddGroup :exec
INSERT INTO groups (id, name, open, class, dictionary, track, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: SaveGroup :exec
UPDATE groups SET name = $2, open = $3, dictionary = $4, track = $5 WHERE id = $1;

-- name: LockGroup :exec
SELECT FROM groups WHERE id = $1 FOR NO KEY UPDATE;

-- name: GroupSeenBy :one
SELECT sqlc.embed(g),
       (SELECT count(*) FROM group_members m WHERE m.group_id = g.id)::integer AS members,
       (SELECT count(*) FROM assignments h WHERE h.group_id = g.id)::integer AS assignments,
       coalesce((SELECT m.role FROM group_members m WHERE m.group_id = g.id AND m.player_id = @player_id), '')::text AS role,
       EXISTS (SELECT FROM group_removals r WHERE r.group_id = g.id AND r.player_id = @player_id) AS removed
FROM groups g WHERE g.id = @id;

-- name: JoinedGroups :many
SELECT sqlc.embed(g),
       (SELECT count(*) FROM group_members m WHERE m.group_id = g.id)::integer AS members,
       (SELECT count(*) FROM assignments h WHERE h.group_id = g.id)::integer AS assignments,
       mine.role, false AS removed
FROM group_members mine JOIN groups g ON g.id = mine.group_id
WHERE mine.player_id = $1
ORDER BY mine.joined_at, g.name, g.id;

-- name: CountJoinedGroups :one
SELECT count(*) AS joined, count(*) FILTER (WHERE role = 'child') AS as_child FROM group_members WHERE player_id = $1;

-- name: JoinGroup :exec
INSERT INTO group_members (group_id, player_id, role, joined_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING;

-- name: LeaveGroup :exec
DELETE FROM group_members WHERE group_id = $1 AND player_id = $2;

-- name: GroupMembers :many
SELECT p.id, p.name, m.role, m.joined_at FROM group_members m JOIN players p ON p.id = m.player_id
WHERE m.group_id = $1 ORDER BY m.role <> 'owner', m.joined_at, p.name, p.id;

-- name: LockMember :one
SELECT role FROM group_members WHERE group_id = $1 AND player_id = $2 FOR UPDATE;

-- name: SetRole :exec
UPDATE group_members SET role = $3 WHERE group_id = $1 AND player_id = $2;

-- name: RemoveMember :exec
WITH gone AS (DELETE FROM group_members m WHERE m.group_id = @group_id AND m.player_id = @player_id RETURNING m.group_id, m.player_id)
INSERT INTO group_removals (group_id, player_id, name, removed_at)
SELECT gone.group_id, p.id, p.name, @removed_at FROM gone JOIN players p ON p.id = gone.player_id;

-- name: GroupRemovals :many
SELECT player_id AS id, name, removed_at FROM group_removals WHERE group_id = $1 ORDER BY removed_at DESC, player_id;

-- name: ForgetRemoval :exec
DELETE FROM group_removals WHERE group_id = $1 AND player_id = $2;

-- name: GroupProgress :many
SELECT p.id, p.name, m.role, coalesce(a.status, 'not_started')::text AS status, a.score, hints_in(a.trail)::integer AS hints,
       EXISTS (SELECT FROM scores s WHERE s.player_id = m.player_id AND s.puzzle_id = @puzzle_id) AS listed,
       EXISTS (SELECT FROM assignments h WHERE h.group_id = @group_id AND h.puzzle_id = @puzzle_id) AS assigned,
       rank() OVER (ORDER BY array_position(ARRAY['solved', 'gave_up', 'playing'], a.status), a.score) AS place
FROM group_members m JOIN players p ON p.id = m.player_id
LEFT JOIN attempts a ON a.player_id = m.player_id AND a.puzzle_id = @puzzle_id
WHERE m.group_id = @group_id
ORDER BY p.id;

-- name: GroupDailies :many
-- GroupDailies lists the members' attempts at any daily puzzle of a date.
SELECT m.player_id, z.id AS puzzle_id, z.dictionary, z.track::text AS track, a.status
FROM group_members m
JOIN puzzles z ON z.kind = 'daily' AND z.dictionary = ANY (@dictionaries::text[]) AND z.track = ANY (@tracks::text[])
    AND z.date = @date::date AND z.withdrawn_at IS NULL
JOIN attempts a ON a.player_id = m.player_id AND a.puzzle_id = z.id
WHERE m.group_id = @group_id ORDER BY a.started_at, z.id;

-- name: GroupDictionaries :many
-- GroupDictionaries lists those in which members of each role have points.
SELECT DISTINCT t.dictionary, m.role FROM group_members m JOIN period_totals t ON t.player_id = m.player_id
WHERE m.group_id = $1 AND t.track = '' AND t.period = 'all';
