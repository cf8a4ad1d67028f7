package puzzle_test

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// series is a track of a built-in dictionary, as a site runs it.
type series struct {
	puzzle.Maker
	track  puzzle.Track
	titled []puzzle.Titled
}

func seriesOf(t testing.TB, slug, trackName string) series {
	t.Helper()
	track, _ := puzzle.TrackNamed(trackName)
	maker := builtinMaker(t, slug, ladder.Rules{Set: track.Rules})
	sensitive := dicts.Sensitive(lexicon.English)
	maker.Hidden = func(word string) bool {
		_, found := slices.BinarySearch(sensitive, word)
		return found
	}
	return series{maker, track, dicts.Titles(slug, trackName)}
}

func (s series) run(t testing.TB, days, secret int) (chosen []puzzle.Titled) {
	t.Helper()
	var used []puzzle.Pair
	for i := range days {
		day := puzzle.Day{Track: s.track, Date: puzzle.FirstDate + puzzle.Date(i), Used: used, Nearby: used[max(0, i-puzzle.NearbyDays):], Titled: s.titled}
		pair, ok := s.Choose(day, seeded(1000*secret+i))
		if !ok {
			t.Fatalf("day %d has no puzzle", i)
		}
		chosen, used = append(chosen, pair), append(used, pair.Pair)
	}
	return chosen
}

// repeats counts the days whose ladder shares three words with that of one of the 14 before.
func (s series) repeats(chosen []puzzle.Titled) (days int) {
	words := s.Graph.Lexicon()
	var roads [][]lexicon.ID
	for i, pair := range chosen {
		from, _ := words.Find(pair.From)
		to, _ := words.Find(pair.To)
		road := s.Graph.Solve(ladder.Query{From: from, To: to}).Ladder
		if slices.ContainsFunc(roads[max(0, i-14):], func(other []lexicon.ID) bool {
			return len(slices.DeleteFunc(slices.Clone(other), func(id lexicon.ID) bool { return !slices.Contains(road, id) })) >= 3
		}) {
			days++
		}
		roads = append(roads, road)
	}
	return days
}

var titledSeries = []struct {
	slug, track string
	least       int
}{{"en-us", "classic", 365}, {"en-us", "mini", 60}, {"en-us", "five", 60}, {"en-us", "link", 60}, {"en-kids", "classic", 60}}

func TestEveryTitledPairIsFairAndItsTitleKeepsItsWordsBack(t *testing.T) {
	for _, c := range titledSeries {
		s, seen, pars := seriesOf(t, c.slug, c.track), map[string]bool{}, map[int]int{}
		for _, pair := range s.titled {
			var fair bool
			if pair.Par, fair = s.Fair(pair.From, pair.To); !fair || seen[endsOf(pair.Pair)] {
				t.Errorf("%v is unfair, or listed twice", pair)
			}
			wantLengths(t, s.track, pair.Pair)
			seen[endsOf(pair.Pair)] = true
			pars[pair.Par]++
			for word := range strings.FieldsFuncSeq(strings.ToLower(pair.Title), func(r rune) bool { return !unicode.IsLetter(r) }) {
				if strings.HasPrefix(word, pair.From) || strings.HasPrefix(word, pair.To) || word+"s" == pair.From || word+"s" == pair.To {
					t.Errorf("%v gives a word away", pair)
				}
			}
		}
		if len(s.titled) < c.least {
			t.Errorf("%v has %d pairs", c, len(s.titled))
		}
		for day := range time.Weekday(7) {
			if par := s.track.Par(day, s.Kids); pars[par] < c.least/10 {
				t.Errorf("%v has %d pairs of par %d", c, pars[par], par)
			}
		}
		t.Log(c.slug, c.track, len(s.titled), pars)
	}
}

func TestGeneratedPairsTakeOverOnlyWhenTheTitledOnesRunOut(t *testing.T) {
	s := seriesOf(t, "en-us", "mini")
	seen := map[string]bool{}
	for i, pair := range s.run(t, len(s.titled)+10, 0) {
		wantFair(t, s.Graph, pair.Pair)
		if (pair.Title != "") != (i < len(s.titled)) || seen[endsOf(pair.Pair)] {
			t.Errorf("day %d of %d titled ones has %v", i, len(s.titled), pair)
		}
		seen[endsOf(pair.Pair)] = true
	}
}

func TestTheSecretOrdersTheTitledPairs(t *testing.T) {
	s := seriesOf(t, "en-us", "classic")
	if ours := s.run(t, 7, 1); !slices.Equal(ours, s.run(t, 7, 1)) || slices.Equal(ours, s.run(t, 7, 2)) {
		t.Errorf("%v does not follow from the secret alone", ours)
	}
}

func TestAPairIsKeptForItsDate(t *testing.T) {
	s := seriesOf(t, "en-us", "classic")
	for i, pair := range s.run(t, 50, 0) {
		date := (puzzle.FirstDate + puzzle.Date(i)).String()
		if (pair.Date != "") != (date == "2026-02-14") {
			t.Errorf("%s has %v", date, pair)
		}
	}
}

func TestADaySeldomTakesTheRoadOfARecentOne(t *testing.T) {
	for _, c := range []struct {
		slug, track string
		days, oneIn int
	}{{"en-us", "five", 210, 20}, {"en-us", "classic", 420, 30}, {"en-kids", "classic", 210, 30}} {
		t.Run(c.slug+"/"+c.track, func(t *testing.T) {
			t.Parallel()
			s := seriesOf(t, c.slug, c.track)
			repeats := s.repeats(s.run(t, c.days, 0))
			if t.Logf("%d days of %d", repeats, c.days); repeats*c.oneIn >= c.days {
				t.Errorf("that is not under 1 in %d", c.oneIn)
			}
		})
	}
}

func TestEffortRisesOverTheDaysThatShareAPar(t *testing.T) {
	titled := seriesOf(t, "en-us", "classic")
	generated := titled
	generated.titled = nil
	for _, s := range []series{titled, generated} {
		var effort [7]float64
		for i, pair := range s.run(t, 70, 0) {
			effort[(weekdayOf(i)+6)%7] += s.Effort(pair.Pair) / 10
		}
		if effort[0] >= effort[1] || effort[2] >= effort[3] || effort[4] >= effort[5] || effort[0] >= effort[6] {
			t.Errorf("from Monday to Sunday, the mean effort is %.1f", effort)
		}
		t.Logf("%.1f", effort)
	}
}

func TestDetoursAndFewLaddersMakeAPairHarder(t *testing.T) {
	maker := builtinMaker(t, "en-us", ladder.Rules{})
	direct, winding := puzzle.Pair{From: "cold", To: "warm", Par: 4}, puzzle.Pair{From: "four", To: "five", Par: 6}
	if maker.Effort(direct) >= maker.Effort(winding) {
		t.Errorf("%v takes %.1f, and %v %.1f", direct, maker.Effort(direct), winding, maker.Effort(winding))
	}
}

func TestOnlyTheChildrensFiveIsTooNarrowToVary(t *testing.T) {
	for _, slug := range []string{"en-us", "en-kids"} {
		for _, track := range puzzle.Tracks() {
			if got, want := seriesOf(t, slug, track.Name).Varies(track), slug != "en-kids" || track.Name != "five"; got != want {
				t.Errorf("%s on %s varies: %t", slug, track.Name, got)
			}
		}
	}
}
