package play_test

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/rules/fault"
)

func TestActionsSentAtOnceAreEachAppliedOnce(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	who, daily := a.Player(t, "Hasty"), a.SetDaily(t, "en-us", "cat", "dog")
	turn := play.Turn{Player: who, PuzzleID: daily.ID}
	apptest.Must(a.Play.Start(t.Context(), who, daily.ID))
	// atOnce counts the actions that are not refused as stale.
	atOnce := func(action func(i int) (play.Attempt, error)) int {
		var applied atomic.Int64
		var sending sync.WaitGroup
		for i := range 10 {
			sending.Go(func() {
				if _, err := action(i); err == nil {
					applied.Add(1)
				} else if fault.CodeOf(err) != fault.StaleRevision {
					t.Error(err)
				}
			})
		}
		sending.Wait()
		return int(applied.Load())
	}

	based := play.Turn{Player: who, PuzzleID: daily.ID, Revision: new(1)}
	if paid := atOnce(func(int) (play.Attempt, error) { return a.Play.Hint(t.Context(), based) }); paid != 1 {
		t.Errorf("%d hints were paid for at one revision", paid)
	}

	atOnce(func(i int) (play.Attempt, error) { return a.Play.Step(t.Context(), turn, string("befhmoprsv"[i])+"at") })
	if got := apptest.Must(a.Play.Attempt(t.Context(), who, daily.ID)); got.Steps != 10 || got.Revision != 12 {
		t.Errorf("ten steps made the ladder %v, at revision %d", got.Ladder, got.Revision)
	}

	for _, word := range []string{"cat", "cot", "dot"} {
		apptest.Must(a.Play.Step(t.Context(), turn, word))
	}
	answered := atOnce(func(int) (play.Attempt, error) { return a.Play.Step(t.Context(), turn, "dog") })
	if board := apptest.Must(a.Boards.Puzzle(t.Context(), who, daily.ID, boards.Page{})); answered != 10 || board.Total != 1 {
		t.Errorf("%d winning words were answered, and %d scores listed", answered, board.Total)
	}
}

func TestAServerNeverAnswersFromAnAttemptThatAnotherHasMovedOn(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	servers := []*play.Play{a.Play, a.Another(t).Play}
	who, daily := a.Player(t, "Roaming"), a.SetDaily(t, "en-us", "cat", "dog")
	apptest.Must(a.Play.Start(t.Context(), who, daily.ID))

	// The servers take turns, so what each remembers is out of date.
	for i, sent := range []struct {
		word     string
		revision *int
		code     fault.Code
		ladder   string
	}{
		{"hat", nil, "", "cat hat"},
		{"hot", nil, "", "cat hat hot"}, // illegal from cat
		{"hit", nil, "", "cat hat hot hit"},
		{"dot", nil, fault.IllegalMove, "cat hat hot hit"}, // legal from hot
		{"hut", new(4), "", "cat hat hot hit hut"},
		{"pot", new(3), fault.StaleRevision, "cat hat hot hit hut"},
		{"hot", nil, "", "cat hat hot"},
		{"dot", new(6), "", "cat hat hot dot"},
		{"dog", nil, "", "cat hat hot dot dog"},
		{"cot", nil, fault.AttemptOver, "cat hat hot dot dog"},
	} {
		got, err := servers[(i+1)%2].Step(t.Context(), play.Turn{Player: who, PuzzleID: daily.ID, Revision: sent.revision}, sent.word)
		if ladder := strings.Join(got.Ladder, " "); ladder != sent.ladder || (err == nil) != (sent.code == "") || err != nil && fault.CodeOf(err) != sent.code {
			t.Fatalf("%s gave %q and %v, want %q and %q", sent.word, ladder, err, sent.ladder, sent.code)
		}
	}
}
