-- name: AddGroup :exec
INSERT INTO groups (id, name, open, class, dictionary, track, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: SaveGroup :exec
UPDATE groups SET name = $2, open = $3, dictionary = $4, track = $5 WHERE id = $1;

-- name: LockGroup :exec
SELECT FROM groups WHERE id = $1 FOR NO KEY UPDATE;

-- name: GroupSeenBy :one
SELECT sqlc.embed(g),
       (SELECT count(*) FROM group_members m WHERE m.group_id = g.id)::integer AS members,
       coalesce((SELECT m.role FROM group_members m WHERE m.group_id = g.id AND m.player_id = @player_id), '')::text AS role,
       EXISTS (SELECT FROM group_removals r WHERE r.group_id = g.id AND r.player_id = @player_id) AS removed
FROM groups g WHERE g.id = @id;

-- name: JoinedGroups :many
SELECT sqlc.embed(g),
       (SELECT count(*) FROM group_members m WHERE m.group_id = g.id)::integer AS members,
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
