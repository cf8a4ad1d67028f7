package nearmiss

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func pets(t *testing.T) (*Tally, catalog.Edition, *time.Time) {
	words, err := lexicon.FromWords(lexicon.English, []string{"cat"})
	if err != nil {
		t.Fatal(err)
	}
	now := time.Date(2026, time.March, 9, 12, 0, 0, 0, time.UTC)
	return New(func() time.Time { return now }), catalog.Edition{Dictionary: catalog.Dictionary{Slug: "pets"}, Words: words}, &now
}

// junk spells a number with letters.
func junk(n int) string {
	return strings.Map(func(digit rune) rune { return digit - '0' + 'k' }, fmt.Sprintf("%06d", n))
}

func TestAPlayerCountsOnceADayForAWord(t *testing.T) {
	tally, edition, now := pets(t)
	for _, step := range []struct {
		wait time.Duration
		want int64
	}{{0, 2}, {time.Hour, 0}, {rememberedFor, 2}} {
		*now = now.Add(step.wait)
		for _, who := range []string{"ada", "ada", "bob"} {
			tally.Note(edition, who, "cut")
		}
		if got := tally.Take()[Word{"pets", "cut"}]; got != step.want {
			t.Errorf("after %v more: %d tries, want %d", step.wait, got, step.want)
		}
	}
}

func TestOnePlayersFloodLeavesRoomForOthers(t *testing.T) {
	tally, edition, _ := pets(t)
	for n := range 2 * maxWaiting {
		tally.Note(edition, "eve", junk(n))
	}
	tally.Note(edition, "ada", "cut")
	if batch := tally.Take(); len(batch) != maxPerPlayer+1 || batch[Word{"pets", "cut"}] != 1 {
		t.Errorf("%d words, and %d tries of cut", len(batch), batch[Word{"pets", "cut"}])
	}
}

func TestACrowdsFloodIsBoundedAndPushesNothingOut(t *testing.T) {
	tally, edition, _ := pets(t)
	tally.Note(edition, "ada", "cut")
	for n := range maxRemembered + 1 {
		tally.Note(edition, junk(n), junk(n%(2*maxWaiting)))
		tally.Note(edition, junk(n), junk(0))
	}
	tally.Note(edition, "bob", "cut")
	tally.PutBack(map[Word]int64{{"pets", "cut"}: 3, {"pets", "hat"}: 1})
	if batch := tally.Take(); len(batch) != maxWaiting || batch[Word{"pets", "cut"}] != 5 || len(tally.tried) > maxRemembered {
		t.Errorf("%d words, %d tries of cut, and %d tries remembered", len(batch), batch[Word{"pets", "cut"}], len(tally.tried))
	}
}
