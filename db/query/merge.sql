-- name: BeImpatient :exec
-- BeImpatient makes the transaction give up on a lock well before Postgres
-- would look for a deadlock, and perhaps pick the other party to fail.
SELECT set_config('lock_timeout', '200ms', true);

-- name: FreezePlayers :many
-- FreezePlayers also holds off every new row that refers to them.
SELECT * FROM players WHERE id = ANY(@ids::text[]) ORDER BY id FOR UPDATE;

-- name: FreezeAttempts :exec
SELECT FROM attempts WHERE player_id = ANY(@ids::text[]) FOR UPDATE;

-- name: FirstRankedDay :many
-- FirstRankedDay lists the ranked attempts that began within 24 hours of the player's first.
SELECT a.puzzle_id, a.started_at, z.date::date AS date
FROM attempts a JOIN puzzles z ON z.id = a.puzzle_id
WHERE a.player_id = $1 AND a.unranked_reason = '' AND a.started_at < interval '24 hours' + (
    SELECT min(f.started_at) FROM attempts f WHERE f.player_id = $1 AND f.unranked_reason = ''
);

-- name: UnrankAttempt :exec
WITH unlisted AS (DELETE FROM scores s WHERE s.player_id = $1 AND s.puzzle_id = $2)
UPDATE attempts a SET unranked_reason = $3, revision = a.revision + 1 WHERE a.player_id = $1 AND a.puzzle_id = $2;

-- name: DeleteDisplacedAttempts :exec
-- DeleteDisplacedAttempts leaves one attempt wherever both players have one: the
-- account's, unless it is unfinished and the guest's is finished.
DELETE FROM attempts d USING attempts g JOIN attempts a ON a.puzzle_id = g.puzzle_id
WHERE g.player_id = @guest AND a.player_id = @account AND d.puzzle_id = g.puzzle_id
  AND d.player_id = CASE WHEN a.status = 'playing' AND g.status <> 'playing' THEN a.player_id ELSE g.player_id END;

-- name: TakeScores :one
WITH taken AS (DELETE FROM scores WHERE player_id = $1 RETURNING *)
SELECT coalesce(jsonb_agg(to_jsonb(taken) - 'player_id'), '[]')::jsonb FROM taken;

-- name: GiveScores :exec
-- GiveScores inserts the result of TakeScores in one statement, so that each trigger runs once.
INSERT INTO scores
SELECT (jsonb_populate_record(NULL::scores, taken || jsonb_build_object('player_id', @account::text))).*
FROM jsonb_array_elements(@scores::jsonb) AS taken;

-- name: MoveAttempts :exec
UPDATE attempts SET player_id = @account WHERE player_id = @guest;

-- name: LockGroupsOf :exec
SELECT FROM groups WHERE id IN (SELECT group_id FROM group_members WHERE player_id = $1) ORDER BY id FOR NO KEY UPDATE;

-- name: InheritGroups :exec
-- InheritGroups leaves out those that removed the account, or joining as a guest would be a way back in.
INSERT INTO group_members (group_id, player_id, joined_at)
SELECT m.group_id, @account::text, m.joined_at FROM group_members m
WHERE m.player_id = @guest
  AND (m.role = 'owner' OR NOT EXISTS (SELECT FROM group_removals r WHERE r.group_id = m.group_id AND r.player_id = @account::text))
ON CONFLICT DO NOTHING;

-- name: InheritOwnership :exec
-- InheritOwnership reads all of "resigned" first, since a group cannot have two owners even for a moment.
WITH resigned AS (
    UPDATE group_members g SET role = 'member' WHERE g.player_id = @guest::text AND g.role = 'owner' RETURNING g.group_id
), forgiven AS (
    DELETE FROM group_removals r WHERE r.player_id = @account::text AND r.group_id IN (SELECT group_id FROM resigned)
)
UPDATE group_members a SET role = 'owner' WHERE a.player_id = @account::text AND a.group_id = ANY (ARRAY(SELECT group_id FROM resigned));

-- name: InheritGroupRemovals :exec
-- InheritGroupRemovals spares an account that is a member: the owner removed its double.
INSERT INTO group_removals (group_id, player_id, name, removed_at)
SELECT r.group_id, @account::text, r.name, r.removed_at FROM group_removals r
WHERE r.player_id = @guest AND NOT EXISTS (SELECT FROM group_members m WHERE m.group_id = r.group_id AND m.player_id = @account::text)
ON CONFLICT DO NOTHING;

-- name: InheritStumbles :exec
INSERT INTO stumbles (group_id, player_id, assignment_id, word, after_word, code, tries, first_at)
SELECT s.group_id, m.player_id, s.assignment_id, s.word, s.after_word, s.code, s.tries, s.first_at
FROM stumbles s JOIN group_members m ON m.group_id = s.group_id AND m.player_id = @account::text
WHERE s.player_id = @guest::text
  AND NOT EXISTS (SELECT FROM stumbles own WHERE (own.group_id, own.player_id, own.assignment_id) = (s.group_id, m.player_id, s.assignment_id));

-- name: InheritPrivacy :exec
-- InheritPrivacy keeps a private guest's scores from gaining a name.
UPDATE players a SET private = true WHERE a.id = @account::text AND (SELECT g.private FROM players g WHERE g.id = @guest::text);

-- name: InheritWordRequests :exec
INSERT INTO word_requests (dictionary, word, kind, player_id, created_at, granted)
SELECT w.dictionary, w.word, w.kind, @account::text, w.created_at, w.granted FROM word_requests w WHERE w.player_id = @guest
ON CONFLICT DO NOTHING;

-- name: TouchRoomsOf :exec
-- TouchRoomsOf locks the rooms that a player hosts or sits in, and marks them as changed.
UPDATE rooms SET revision = revision + 1 WHERE code IN (
    SELECT hosted.code FROM rooms hosted WHERE hosted.host_id = @player_id
    UNION SELECT s.room FROM room_seats s WHERE s.player_id = @player_id
);

-- name: InheritRooms :exec
UPDATE rooms SET host_id = @account WHERE host_id = @guest;

-- name: InheritSeats :exec
UPDATE room_seats s SET player_id = @account::text
WHERE s.player_id = @guest::text AND NOT EXISTS (SELECT FROM room_seats own WHERE own.room = s.room AND own.player_id = @account::text);

-- name: InheritRemovals :exec
INSERT INTO room_removals (room, player_id)
SELECT k.room, @account::text FROM room_removals k JOIN rooms r ON r.code = k.room
WHERE k.player_id = @guest AND r.host_id <> @account::text
ON CONFLICT DO NOTHING;

-- name: LeaveLobbies :exec
WITH gone AS (
    DELETE FROM room_seats s USING rooms r WHERE r.code = s.room AND r.phase = 'lobby' AND s.player_id = @player_id::text
    RETURNING s.room
)
UPDATE rooms SET player_count = player_count - 1 WHERE code IN (SELECT room FROM gone);

-- name: DisownSeats :exec
-- DisownSeats leaves each seat to its room's host, since a game that has begun counts on it.
UPDATE room_seats SET player_id = NULL, name = 'Former player ' || number, approved_name = '' WHERE player_id = @player_id::text;

-- name: DeletePlayer :exec
DELETE FROM players WHERE id = $1;
