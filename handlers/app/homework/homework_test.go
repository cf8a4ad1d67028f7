package homework_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/homework"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

// class is a teacher and one child.
type class struct {
	*apptest.App
	t       *testing.T
	teacher player.Player
	group   groups.Group
	token   string
}

func newClass(t *testing.T) class {
	t.Parallel()
	c := class{App: apptest.New(t), t: t}
	c.teacher = c.Player(t, "Teacher")
	c.group = apptest.Must(c.Groups.Create(t.Context(), c.teacher, groups.Plan{Name: "Owls", Class: true}))
	c.token = c.Child(t, c.group, "Amelia").Token
	return c
}

// amelia is the child as a request would find her.
func (c class) amelia() player.Player {
	return apptest.Must(c.Players.ByToken(c.t.Context(), c.token))
}

func (c class) set(task homework.Task) homework.Assignment {
	return apptest.Must(c.Homework.Assign(c.t.Context(), c.teacher, c.group.ID, task))
}

// types has the child try words, whether or not they are refused.
func (c class) types(a homework.Assignment, end puzzle.End, words ...string) play.Turn {
	c.t.Helper()
	turn := play.Turn{Player: c.amelia(), PuzzleID: a.PuzzleID, End: end}
	apptest.Must(c.Play.Start(c.t.Context(), turn.Player, a.PuzzleID))
	for _, word := range words {
		_, err := c.Play.Step(c.t.Context(), turn, word)
		if code := fault.CodeOf(err); err != nil && code != fault.UnknownWord && code != fault.IllegalMove {
			c.t.Fatalf("%s: %v", word, err)
		}
	}
	return turn
}

func (c class) record() homework.Record {
	return apptest.Must(c.Homework.Record(c.t.Context(), c.teacher, c.group.ID, c.amelia().ID))
}

func (c class) waiting() []int {
	waiting := apptest.Must(c.Homework.Waiting(c.t.Context(), c.amelia()))
	return db.Map(waiting.Items, func(p homework.Piece) int { return p.Number })
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestHomeworkWaitsInOrderOfItsDueDateUntilItEnds(t *testing.T) {
	c, ctx := newClass(t), t.Context()
	undated := c.set(homework.Task{From: "cat", To: "dog"})
	daily := c.set(homework.Task{Track: "mini", Date: "2026-03-08", Due: "2026-03-13"})
	clued := c.set(homework.Task{Clued: true, Due: "2026-03-10"})
	want(t, "at first", c.waiting(), []int{3, 2, 1})

	want(t, "the assignment that was set again", c.set(homework.Task{Puzzle: daily.PuzzleID, Due: "2026-03-09"}).ID, daily.ID)
	want(t, "with a new date", c.waiting(), []int{2, 3, 1})

	c.Solve(t, c.amelia(), daily.Puzzle, 0)
	c.types(undated, puzzle.AtStart, "cot")
	apptest.Must(c.Play.GiveUp(ctx, c.types(clued, puzzle.AtStart)))
	want(t, "with one under way", c.waiting(), []int{1})
	for range 2 {
		apptest.Must(c.Homework.Unassign(ctx, c.teacher, c.group.ID, undated.ID))
	}
	want(t, "once that is removed", c.waiting(), []int{})

	c.Clock.Advance(10 * 24 * time.Hour)
	c.token = c.Child(t, c.group, "Latecomer").Token
	want(t, "for a child who came after the dates", c.waiting(), []int{})
	want(t, "and her work", c.record().Items[0].Work, homework.Work{Status: groups.NotStarted})
}

func TestWorkIsLateByTheMembersOwnDay(t *testing.T) {
	c, ctx := newClass(t), t.Context()
	apptest.Must(c.Players.Update(ctx, c.amelia(), players.Profile{Zone: new("America/New_York")}))
	apptest.Must(c.Groups.Update(ctx, c.teacher, c.group.ID, groups.Change{Open: new(true)}))
	apptest.Must(c.Groups.Join(ctx, c.Player(t, "=SUM(A1)"), c.group.ID))
	var set []homework.Assignment
	for _, to := range []string{"dog", "cog", "dot"} {
		set = append(set, c.set(homework.Task{From: "cat", To: to, Due: "2026-03-09"}))
	}
	c.Clock.Set(time.Date(2026, 3, 10, 3, 59, 0, 0, time.UTC))
	c.Solve(t, c.amelia(), set[0].Puzzle, 0)
	c.Clock.Advance(2 * time.Minute)
	c.Solve(t, c.amelia(), set[1].Puzzle, 1)

	lines := strings.Split(string(apptest.Must(c.Homework.WholeGrid(ctx, c.teacher, c.group.ID)).CSV()), "\r\n")
	slices.Sort(lines[1:])
	want(t, "the grid", lines, []string{
		"\ufeffname,solved,late,1: cat → dog 2026-03-09,2: cat → cog 2026-03-09,3: cat → dot 2026-03-09", "",
		"'=SUM(A1),0,3,not_started late,not_started late,not_started late",
		"Amelia,2,2,solved 0,solved 1 late,not_started late",
	})
}

func TestARecordHasTheWordsThatAChildTrippedOn(t *testing.T) {
	c, ctx := newClass(t), t.Context()
	a := c.set(homework.Task{From: "cold", To: "warm"})
	turn := c.types(a, puzzle.AtStart, "KORD", "kord", "c0ld", "shit", "cord", "wart")
	c.types(a, puzzle.AtTarget, "warq")
	apptest.Must(c.Play.Hint(ctx, turn))
	apptest.Must(c.Play.GiveUp(ctx, turn))
	want(t, "the refused words", c.record().Items[0].Refused, []homework.Stumble{
		{Word: "kord", After: "cold", Code: fault.UnknownWord, Tries: 2},
		{Word: "warq", After: "warm", Code: fault.UnknownWord, Tries: 1},
		{Word: "wart", After: "cord", Code: fault.IllegalMove, Tries: 1},
	})
	want(t, "the CSV", strings.Split(string(c.record().CSV()), "\r\n")[1], "Amelia,1,cold,warm,,gave_up,,1,false,cold cord,cord,kord warq wart")

	other := c.set(homework.Task{From: "cat", To: "dog"})
	for i := range 32 {
		c.types(other, puzzle.AtStart, fmt.Sprintf("zq%c%c", 'a'+i/8, 'a'+i%8))
	}
	want(t, "the words kept of 32", len(c.record().Items[0].Refused), 30)

	apptest.Must(c.Homework.Unassign(ctx, c.teacher, c.group.ID, other.ID))
	c.types(other, puzzle.AtStart, "zzz")
	c.set(homework.Task{Puzzle: other.PuzzleID})
	want(t, "the words from before it was set again", c.record().Items[0].Refused, []homework.Stumble{})
}

func TestASpellingListBecomesLaddersThatKeepItsWordsFromTheChild(t *testing.T) {
	c, ctx := newClass(t), t.Context()
	set := apptest.Must(c.Homework.AssignSpelling(ctx, c.teacher, c.group.ID, homework.SpellingList{
		Words: []string{"Night", "zzzzz", "coat", "night"}, Clues: map[string]string{"night": "when owls wake"},
	}))
	targets := func(list []homework.Assignment) []string {
		return db.Map(list, func(a homework.Assignment) string { return a.Puzzle.To })
	}
	want(t, "the teacher's targets", targets(set.Items), []string{"night", "coat"})
	if len(set.Unreachable) != 1 || set.Unreachable[0].Word != "zzzzz" {
		t.Errorf("left out: %v", set.Unreachable)
	}
	want(t, "the child's targets", targets(apptest.Must(c.Homework.List(ctx, c.amelia(), c.group.ID))), []string{"", ""})

	solved := c.Solve(t, c.amelia(), set.Items[0].Puzzle, 0)
	want(t, "the last clue", solved.Clues[len(solved.Clues)-1], "when owls wake")
	want(t, "after a solve", targets(apptest.Must(c.Homework.List(ctx, c.amelia(), c.group.ID))), []string{"night", ""})
}

func TestASpellingListThatIsSentTwiceIsSetOnce(t *testing.T) {
	c := newClass(t)
	send := func(list homework.SpellingList) []int {
		set := apptest.Must(c.Homework.AssignSpelling(t.Context(), c.teacher, c.group.ID, list))
		return db.Map(set.Items, func(a homework.Assignment) int { return a.Number })
	}
	list := homework.SpellingList{Words: []string{"night", "coat"}, Due: "2026-03-13"}
	want(t, "at first", send(list), []int{1, 2})
	want(t, "again", send(list), []int{1, 2})
	list.Clues = map[string]string{"night": "when owls wake"}
	want(t, "with a new clue", send(list), []int{2, 3})
	list.Due = "2026-03-20"
	want(t, "for the next week", send(list), []int{4, 5})
}

func TestTomorrowsDailyIsSetUnseenAndWaitsFromItsDay(t *testing.T) {
	c, ctx := newClass(t), t.Context()
	for _, task := range []homework.Task{{Date: "2026-04-09"}, {Date: "2026-03-11", Due: "2026-03-10"}} {
		_, err := c.Homework.Assign(ctx, c.teacher, c.group.ID, task)
		want(t, "the refusal of "+task.Date, fault.CodeOf(err), fault.InvalidRequest)
	}
	a := c.set(homework.Task{Track: "clued", Date: "2026-03-11"})
	for _, seen := range []homework.Assignment{a, c.record().Items[0].Assignment, apptest.Must(c.Homework.List(ctx, c.amelia(), c.group.ID))[0]} {
		if p := seen.Puzzle; !seen.Upcoming || p.Pair() != (puzzle.Pair{}) || p.Title != "" {
			t.Errorf("before its day, it shows as %+v", seen)
		}
	}
	want(t, "waiting", c.waiting(), []int{})
	want(t, "the grid's heading", strings.Split(string(apptest.Must(c.Homework.WholeGrid(ctx, c.teacher, c.group.ID)).CSV()), "\r\n")[0], "\ufeffname,solved,late,1: clued #70")
	_, err := c.Play.Start(ctx, c.amelia(), a.PuzzleID)
	want(t, "an early start", fault.CodeOf(err), fault.NotYetOpen)
	if apptest.Must(c.DB.PuzzleByID(ctx, a.PuzzleID)).OpenedAt != nil {
		t.Error("an admin can no longer change it")
	}

	c.Clock.Advance(48 * time.Hour)
	want(t, "waiting on its day", c.waiting(), []int{1})
	c.Solve(t, c.amelia(), apptest.Must(c.Schedule.Daily(ctx, "", "clued", "", player.UTC)), 0)
	want(t, "her status", c.record().Items[0].Status, puzzle.Solved)
}

func TestChildrenAreListedAsInARegister(t *testing.T) {
	c, ctx := newClass(t), t.Context()
	for _, name := range []string{"Zoë", "Sam 10", "Émile", "Sam 2"} {
		c.Child(t, c.group, name)
	}
	a, register := c.set(homework.Task{From: "cat", To: "dog"}), []string{"Amelia", "Émile", "Sam 2", "Sam 10", "Zoë"}
	grid := apptest.Must(c.Homework.WholeGrid(ctx, c.teacher, c.group.ID))
	want(t, "the grid", db.Map(grid.Rows, func(row homework.Row) string { return row.Name }), register)
	c.Solve(t, c.teacher, a.Puzzle, 0)
	progress := apptest.Must(c.Groups.Progress(ctx, c.teacher, c.group.ID, a.PuzzleID))
	want(t, "the progress", db.Map(progress, func(p groups.Progress) string { return p.Name }), append([]string{"Teacher"}, register...))
}

func TestSettingACluedDailyDoesNotShowItsLastWord(t *testing.T) {
	c := newClass(t)
	daily := c.SetCluedDaily(t, "cold cord card ward warm")
	want(t, "the target", c.set(homework.Task{Puzzle: daily.ID}).Puzzle.To, "")
	c.Solve(t, c.amelia(), daily, 0)
	want(t, "the child's ladder", c.record().Items[0].Ladder, []string{"cold", "cord", "card", "ward", puzzle.Blanks("warm")})
}

func TestAnOwnerCannotAmendAnotherGroupsHomework(t *testing.T) {
	c, ctx := newClass(t), t.Context()
	a, stranger := c.set(homework.Task{From: "cat", To: "coat", Due: "2026-03-13"}), c.Player(t, "Stranger")
	own := apptest.Must(c.Groups.Create(ctx, stranger, groups.Plan{Name: "Larks"}))
	apptest.Must(c.Homework.MoveDueDate(ctx, stranger, own.ID, "", a.ID))
	apptest.Must(c.Homework.Unassign(ctx, stranger, own.ID, a.ID))
	want(t, "its date", c.record().Items[0].Assignment.DueDate(), "2026-03-13")
}

func TestAWithdrawnPuzzleCountsForNobody(t *testing.T) {
	c := newClass(t)
	a := c.set(homework.Task{From: "cat", To: "dog", Due: "2026-03-01"})
	c.types(a, puzzle.AtStart, "cot", "zzz")
	apptest.Must(c.DB.Pool.Exec(t.Context(), "UPDATE puzzles SET withdrawn_at = now() WHERE id = $1", a.PuzzleID))
	want(t, "waiting", c.waiting(), []int{})
	if e := c.record().Items[0]; !e.Assignment.Withdrawn || e.Late || e.Assignment.Puzzle.From != "" || len(e.Ladder)+len(e.Refused) > 0 {
		t.Errorf("the record has %+v", e)
	}
}

// statementCounter is a [pgx.QueryTracer].
type statementCounter struct{ count int }

func (s *statementCounter) TraceQueryStart(ctx context.Context, _ *pgx.Conn, _ pgx.TraceQueryStartData) context.Context {
	s.count++
	return ctx
}

func (*statementCounter) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}

func TestAGridAndARecordTakeTheSameStatementsAtAnySize(t *testing.T) {
	c, ctx := newClass(t), t.Context()
	counter, config := &statementCounter{}, c.DB.Pool.Config()
	config.ConnConfig.Tracer = counter
	pool := apptest.Must(pgxpool.NewWithConfig(ctx, config))
	defer pool.Close()
	counted := homework.New(&db.DB{Queries: query.New(pool), Pool: pool}, c.Catalog, c.Schedule, c.Groups, c.Pairs, c.Now)

	read := func(children, assignments int) {
		t.Helper()
		// Each read also begins and commits a transaction.
		const gridStatements, recordStatements = 4 + 2, 5 + 2
		counter.count = 0
		grid := apptest.Must(counted.Grid(ctx, c.teacher, c.group.ID, paging.Request{}))
		want(t, "the grid's statements", counter.count, gridStatements)
		var solved int
		for _, row := range grid.Rows {
			solved += len(slices.DeleteFunc(row.Cells, func(w homework.Work) bool { return w.Status != puzzle.Solved }))
		}
		want(t, "its solved cells", solved, children*assignments)
		counter.count = 0
		record := apptest.Must(counted.Record(ctx, c.teacher, c.group.ID, c.amelia().ID))
		want(t, "the record's statements and entries", []int{counter.count, len(record.Items)}, []int{recordStatements, assignments})
	}
	first := c.set(homework.Task{From: "cat", To: "dog"})
	c.Solve(t, c.amelia(), first.Puzzle, 0)
	read(1, 1)
	for i := range 34 {
		c.Child(t, c.group, fmt.Sprint("Child ", i))
	}
	c.RepeatHomework(t, first, 199)
	read(35, 200)

	c.RepeatHomework(t, first, 300)
	_, err := c.Homework.Assign(ctx, c.teacher, c.group.ID, homework.Task{Track: "mini"})
	want(t, "the 501st assignment", fault.CodeOf(err), fault.InvalidRequest)
	want(t, "a new date for one of 500", c.set(homework.Task{Puzzle: first.PuzzleID, Due: "2026-04-01"}).Due.String(), "2026-04-01")
}
