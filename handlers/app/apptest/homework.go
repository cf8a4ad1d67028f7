package apptest

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/homework"
)

// RepeatHomework sets copies of a custom puzzle that one member has played, and
// gives every member that attempt at each of the group's assignments.
func (a *App) RepeatHomework(t testing.TB, first homework.Assignment, copies int) {
	t.Helper()
	Must(a.DB.Pool.Exec(t.Context(), `
		WITH numbers AS (
			SELECT n, $1 || n AS id FROM (SELECT max(number) AS top FROM assignments WHERE group_id = $1) t, generate_series(top + 1, top + $3) n
		), made AS (
			INSERT INTO puzzles SELECT twin.* FROM puzzles p, numbers, jsonb_populate_record(p, jsonb_build_object('id', numbers.id)) twin WHERE p.id = $2
		)
		INSERT INTO assignments (id, group_id, puzzle_id, number, due, created_at)
		SELECT numbers.id, $1, numbers.id, n, h.due, h.created_at FROM numbers, assignments h WHERE h.group_id = $1 AND h.puzzle_id = $2`,
		first.Group, first.PuzzleID, copies))
	Must(a.DB.Pool.Exec(t.Context(), `
		INSERT INTO attempts SELECT twin.*
		FROM attempts played, assignments h JOIN group_members m USING (group_id),
		     jsonb_populate_record(played, jsonb_build_object('puzzle_id', h.puzzle_id, 'player_id', m.player_id, 'challenge', m.player_id)) twin
		WHERE played.ctid = (SELECT ctid FROM attempts WHERE puzzle_id = $2 LIMIT 1) AND h.group_id = $1 AND m.role <> 'owner'
		ON CONFLICT DO NOTHING`, first.Group, first.PuzzleID))
}
