package schedule_test

import (
	"sync"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

// chain has one ladder between any two of its words.
const chain = "cold cord card ward warm"

func daily(t *testing.T, a *apptest.App, dictionary, date string) (schedule.Puzzle, error) {
	t.Helper()
	return a.Schedule.Daily(t.Context(), dictionary, "", date, player.UTC)
}

func slotIn(days puzzle.Date, dictionary string) schedule.Slot {
	return schedule.Slot{Dictionary: dictionary, Track: schedule.DefaultTrack, Date: puzzle.DateOf(apptest.Start) + days}
}

func replace(t *testing.T, a *apptest.App, slot schedule.Slot, from, to string) error {
	t.Helper()
	_, err := a.Calendar.Set(t.Context(), player.Player{Name: "Ada"}, slot.Dictionary, slot.Track, schedule.Choice{Date: slot.Date, From: from, To: to})
	return err
}

func wantRefusal(t *testing.T, err error, code fault.Code) {
	t.Helper()
	if err == nil || fault.CodeOf(err) != code {
		t.Errorf("got %v, want the refusal %s", err, code)
	}
}

func TestTheFirstPuzzleIsForNewYear2026(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	if first := apptest.Must(daily(t, a, "", "2026-01-01")); first.Number != 1 {
		t.Errorf("it is number %d", first.Number)
	}
	_, err := daily(t, a, "", "2025-12-31")
	wantRefusal(t, err, fault.NotFound)
}

func TestADayOpensWhenItBeginsInThePlayersZone(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	auckland := apptest.Must(player.ParseZone("Pacific/Auckland"))
	if theirs := apptest.Must(a.Schedule.Daily(t.Context(), "", "", "", auckland)); theirs.Date.String() != "2026-03-10" {
		t.Errorf("at noon UTC on the 9th, Auckland has the puzzle of %s", theirs.Date)
	}
	_, err := daily(t, a, "", "2026-03-10")
	wantRefusal(t, err, fault.NotYetOpen)
}

func TestKnowingItsIDDoesNotOpenALaterPuzzle(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	later := apptest.Must(a.Schedule.Fill(t.Context(), slotIn(3, "en-us")))
	_, err := a.Schedule.Puzzle(t.Context(), later.ID)
	wantRefusal(t, err, fault.NotYetOpen)
}

func TestServersThatAskAtOnceGetOnePuzzle(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	servers := []*apptest.App{a, a.Another(t)}
	got := make([]schedule.Puzzle, 6)
	var asking sync.WaitGroup
	for i := range got {
		asking.Go(func() { got[i] = apptest.Must(daily(t, servers[i%2], "", "")) })
	}
	asking.Wait()
	for _, other := range got[1:] {
		if other != got[0] {
			t.Errorf("got both %+v and %+v", got[0], other)
		}
	}
}

func TestEachInstallationHasItsOwnPuzzles(t *testing.T) {
	t.Parallel()
	firstDays := func(a *apptest.App) (pairs [3]puzzle.Pair) {
		for i, date := range []string{"2026-01-01", "2026-01-02", "2026-01-03"} {
			pairs[i] = apptest.Must(daily(t, a, "", date)).Pair()
		}
		return pairs
	}
	if one := firstDays(apptest.New(t)); one == firstDays(apptest.New(t)) {
		t.Errorf("both have %v", one)
	}
}

func TestAPairDoesNotComeBackWhileOthersAreUnused(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "chain", "en", chain)
	const pairsTwoOrMoreStepsApart = 6
	seen := map[[2]string]bool{}
	for range pairsTwoOrMoreStepsApart {
		p := apptest.Must(daily(t, a, "chain", ""))
		either := [2]string{min(p.From, p.To), max(p.From, p.To)}
		if seen[either] {
			t.Errorf("%v came back on %s", either, p.Date)
		}
		seen[either] = true
		a.Clock.Advance(24 * time.Hour)
	}
}

func TestADictionaryWithNoFairPairHasNoSuchTrack(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "chain", "en", chain)
	_, err := a.Schedule.Daily(t.Context(), "chain", "five", "", player.UTC)
	wantRefusal(t, err, fault.TrackUnavailable)
}

func TestAnOpenedPuzzleOutlastsItsWords(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "chain", "en", chain)
	opened := apptest.Must(daily(t, a, "chain", ""))
	a.Publish(t, "chain", "en", "head heal teal tell tall")
	if now := apptest.Must(daily(t, a, "chain", "")); now != opened {
		t.Errorf("%+v became %+v", opened, now)
	}
}

func TestAnUnopenedPuzzleKeepsAFairPairAndTakesItsNewPar(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "chain", "en", "cold cord word worm warm ward")
	a.SetDaily(t, "chain", "cold", "ward")
	a.Publish(t, "chain", "en", "cold cord corm worm warm ward")
	want := puzzle.Pair{From: "cold", To: "ward", Par: 5}
	if p := apptest.Must(daily(t, a, "chain", "")); p.Pair() != want || p.DictionaryVersion != 2 {
		t.Errorf("got %+v, want %v at version 2", p, want)
	}
}

func TestAnUnopenedPuzzleThatLosesItsLadderGetsAnotherPair(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "chain", "en", chain)
	a.SetDaily(t, "chain", "cold", "warm")
	a.Publish(t, "chain", "en", "cold warm head heal teal")
	if p := apptest.Must(daily(t, a, "chain", "")); min(p.From, p.To) != "head" || max(p.From, p.To) != "teal" {
		t.Errorf("got %v, want the only pair that is left", p.Pair())
	}
}

func TestAPuzzleSeenOnlyByAnAdminCanBeReplaced(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	apptest.Must(a.Schedule.Fill(t.Context(), slotIn(0, "en-us")))
	if err := replace(t, a, slotIn(0, "en-us"), "cold", "warm"); err != nil {
		t.Fatal(err)
	}
	if got := apptest.Must(daily(t, a, "", "")).Pair(); got != (puzzle.Pair{From: "cold", To: "warm", Par: 4}) {
		t.Errorf("players get %v", got)
	}
}

func TestAnOpenedPuzzleCannotBeReplaced(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	apptest.Must(daily(t, a, "", ""))
	wantRefusal(t, replace(t, a, slotIn(0, "en-us"), "cold", "warm"), fault.WrongPhase)
}

func TestAnAdminsPairMustSuitTheTrack(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	for name, pair := range map[string][2]string{"three letters": {"cat", "dog"}, "one step": {"cold", "cord"}} {
		t.Run(name, func(t *testing.T) {
			wantRefusal(t, replace(t, a, slotIn(1, "en-us"), pair[0], pair[1]), fault.InvalidRequest)
		})
	}
}

func TestAWithdrawnPuzzleIsGoneThoughItWasCached(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	opened := apptest.Must(daily(t, a, "", ""))
	apptest.Must(a.DB.SetWithdrawn(t.Context(), opened.ID, new(a.Now())))
	if err := a.Catalog.Refresh(t.Context()); err != nil {
		t.Fatal(err)
	}
	_, err := daily(t, a, "", "")
	wantRefusal(t, err, fault.NotFound)
}
