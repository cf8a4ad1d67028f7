-- name: AddGroup :exec
INSERT INTO groups (id, name, created_at) VALUES ($1, $2, $3);

-- name: LockGroup :exec
SELECT FROM groups WHERE id = $1 FOR NO KEY UPDATE;

-- name: GroupSeenBy :one
SELECT g.id, g.name,
       (SELECT count(*) FROM group_members m WHERE m.group_id = g.id)::integer AS members,
       EXISTS (SELECT FROM group_members m WHERE m.group_id = g.id AND m.player_id = @player_id) AS joined
FROM groups g WHERE g.id = @id;

-- name: JoinedGroups :many
SELECT g.id, g.name,
       (SELECT count(*) FROM group_members m WHERE m.group_id = g.id)::integer AS members,
       true AS joined
FROM group_members mine JOIN groups g ON g.id = mine.group_id
WHERE mine.player_id = $1
ORDER BY mine.joined_at, g.name, g.id;

-- name: CountJoinedGroups :one
SELECT count(*) FROM group_members WHERE player_id = $1;

-- name: JoinGroup :exec
INSERT INTO group_members (group_id, player_id, joined_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING;

-- name: LeaveGroup :exec
DELETE FROM group_members WHERE group_id = $1 AND player_id = $2;
