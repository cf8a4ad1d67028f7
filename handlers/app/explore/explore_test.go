package explore_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

// sensitive is on the built-in list, and one step from both six and set.
const sensitive = "sex"

func walk(t *testing.T, a *apptest.App, route explore.Route) (explore.Walk, error) {
	t.Helper()
	return a.Explore.Walk(t.Context(), player.Player{}, catalog.Ref{}, route)
}

func wordsOn(w explore.Walk) (words []string) {
	for _, stage := range w.Stages {
		words = append(words, stage.Words...)
	}
	return words
}

func TestAMapNeverVolunteersASensitiveWord(t *testing.T) {
	t.Parallel()
	w := apptest.Must(walk(t, apptest.New(t), explore.Route{From: "six", To: "set"}))
	if shown := slices.Concat(wordsOn(w), w.Neighbors, w.Ladder); slices.Contains(shown, sensitive) || !slices.Contains(shown, "sit") {
		t.Errorf("it shows %v", shown)
	}
}

func TestTheSolverNeitherCountsNorShowsALadderThroughASensitiveWord(t *testing.T) {
	t.Parallel()
	solution := apptest.Must(apptest.New(t).Explore.Solve(t.Context(), player.Player{}, catalog.Ref{}, "six", "set"))
	if want := [][]string{{"six", "sit", "set"}}; solution.Count != 1 || !reflect.DeepEqual(solution.Ladders, want) {
		t.Errorf("it counts %d and shows %v", solution.Count, solution.Ladders)
	}
}

func TestALongerWalkOnlyAddsStages(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	short := apptest.Must(walk(t, a, explore.Route{From: "cold", To: "warm"}))
	long := apptest.Must(walk(t, a, short.Choosing("cord")))
	if len(long.Stages) != len(short.Stages)+1 || !reflect.DeepEqual(long.Stages[:len(short.Stages)], short.Stages) {
		t.Errorf("%v became %v", short.Stages, long.Stages)
	}
}

func TestAWordIsOnAMapOnce(t *testing.T) {
	t.Parallel()
	words := wordsOn(apptest.Must(walk(t, apptest.New(t), explore.Route{From: "cold", To: "warm", Via: []string{"cord", "cold", "word"}})))
	slices.Sort(words)
	if len(words) == 0 || len(slices.Compact(slices.Clone(words))) != len(words) {
		t.Errorf("it has %v", words)
	}
}

func TestStepsLeftAreCountedFromTheChosenWord(t *testing.T) {
	t.Parallel()
	w := apptest.Must(walk(t, apptest.New(t), explore.Route{From: "cold", To: "warm", Via: []string{"cord", "word"}, At: "cord"}))
	if *w.StepsLeft != 3 {
		t.Errorf("cord is %d steps from warm", *w.StepsLeft)
	}
}

func TestTheChosenWordMustHaveBeenOpened(t *testing.T) {
	t.Parallel()
	_, err := walk(t, apptest.New(t), explore.Route{From: "cold", At: "cord"})
	if fault.CodeOf(err) != fault.InvalidRequest {
		t.Errorf("got %v", err)
	}
}

func TestATapOnAFullMapBeginsAnother(t *testing.T) {
	t.Parallel()
	full := apptest.Must(walk(t, apptest.New(t), explore.Route{From: "cold", To: "warm", Via: slices.Repeat([]string{"cord"}, 40)}))
	if next := full.Choosing("word"); !reflect.DeepEqual(next, explore.Route{From: "word", To: "warm"}) {
		t.Errorf("it leads to %+v", next)
	}
}

func TestAskingAboutAPuzzleWarnsItsPlayerUntilItEnds(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	ada, daily := a.Player(t, "Ada"), a.SetDaily(t, "en-us", "cold", "warm")
	warned := func(who player.Player, from, to string) bool {
		return apptest.Must(a.Explore.Solve(t.Context(), who, catalog.Ref{}, from, to)).Spoils != nil
	}
	apptest.Must(a.Play.Start(t.Context(), ada, daily.ID))
	if !warned(ada, "word", "warm") {
		t.Error("no warning about the target")
	}
	if warned(ada, "head", "tail") || warned(a.Player(t, "Bob"), "cold", "warm") {
		t.Error("a warning about other words, or to another player")
	}
	apptest.Must(a.Play.Step(t.Context(), play.Turn{Player: ada, PuzzleID: daily.ID, End: "target"}, "wart"))
	if !warned(ada, "head", "wart") {
		t.Error("no warning about a word of the tail")
	}
	apptest.Must(a.Play.GiveUp(t.Context(), play.Turn{Player: ada, PuzzleID: daily.ID}))
	if warned(ada, "cold", "warm") {
		t.Error("a warning after the game")
	}
}
