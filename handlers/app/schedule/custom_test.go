package schedule_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestACustomPuzzleIsStoredAsTheDictionarySpellsIt(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	made := apptest.Must(a.Schedule.MakeCustom(t.Context(), catalog.Ref{}, " COLD ", "Wärm"))
	if got := apptest.Must(a.Schedule.Puzzle(t.Context(), made.ID)).Pair(); got != (puzzle.Pair{From: "cold", To: "warm", Par: 4}) {
		t.Errorf("got %v", got)
	}
}

func TestACustomPuzzleNeedsTwoWordsThatALadderJoins(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "chain", "en", chain+" head cat")
	for to, code := range map[string]fault.Code{
		"": fault.InvalidRequest, "cold": fault.InvalidRequest, "cald": fault.UnknownWord, "head": fault.NoLadder, "cat": fault.NoLadder,
	} {
		t.Run("cold to "+to, func(t *testing.T) {
			_, err := a.Schedule.MakeCustom(t.Context(), catalog.Ref{Dictionary: "chain"}, "cold", to)
			wantRefusal(t, err, code)
		})
	}
}

func TestAPracticePuzzleHasTheLengthAndParAskedFor(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	p := apptest.Must(a.Schedule.MakePractice(t.Context(), catalog.Ref{}, schedule.Wish{Length: new(5), Par: new(3)}))
	if ladder := a.Solution(t, p); len(p.From) != 5 || p.Par != 3 || len(ladder) != 4 {
		t.Errorf("got %v, solved by %v", p.Pair(), ladder)
	}
}

func TestPracticeRefusesAParThatNoPairHas(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "chain", "en", chain)
	_, err := a.Schedule.MakePractice(t.Context(), catalog.Ref{Dictionary: "chain"}, schedule.Wish{Par: new(5)})
	wantRefusal(t, err, fault.NoLadder)
}

func TestACustomPuzzlesParNeedsNoHiddenWord(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	p := apptest.Must(a.Schedule.MakeCustom(t.Context(), catalog.Ref{}, "black", "white"))
	if solved := a.Solve(t, a.Player(t, "Ada"), p, 0); p.Par != 8 || *solved.Score != 0 {
		t.Errorf("par is %d, and %v scores %d", p.Par, solved.Ladder, *solved.Score)
	}
	a.Publish(t, "narrow", "en", "six sex set")
	_, err := a.Schedule.MakeCustom(t.Context(), catalog.Ref{Dictionary: "narrow"}, "six", "set")
	wantRefusal(t, err, fault.NoLadder)
}

func TestAnOpenedPuzzleKeepsItsPar(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	p := apptest.Must(a.Schedule.MakeCustom(t.Context(), catalog.Ref{}, "black", "white"))
	apptest.Must(a.DB.Pool.Exec(t.Context(), "UPDATE puzzles SET par = 7 WHERE id = $1", p.ID))
	if solved := a.Solve(t, a.Player(t, "Ada"), p, 0); solved.Puzzle.Par != 7 || *solved.Score != 1 {
		t.Errorf("par is %d, and %v scores %d", solved.Puzzle.Par, solved.Ladder, *solved.Score)
	}
}
