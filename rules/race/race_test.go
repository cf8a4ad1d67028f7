package race_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/names"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/race"
)

var (
	noon     = time.Date(2026, time.March, 9, 12, 0, 0, 0, time.UTC)
	words    = must(lexicon.FromWords(lexicon.English, strings.Fields("a cat cot coat dot dog cog cut gun goo doo")))
	judge    = race.Judge{Words: words, Dictionary: phrase.Of("the list"), Rules: ladder.Link}
	building = race.Entry{Status: race.Building}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func catToDog(s race.Settings) race.Round {
	return must(race.Round{}.Next(race.Puzzle{From: "cat", To: "dog"}, s, noon))
}

func TestWhatHandingInBrings(t *testing.T) {
	for _, c := range []struct {
		mode    race.Mode
		ladder  string
		status  race.Status
		refusal fault.Code
	}{
		{race.Strict, "cat cot dot dog", race.Won, ""},
		{race.Strict, "CAT cut cot coat cot cog Dog", race.Won, ""},
		{race.Strict, "cat dot dog", race.Disqualified, ""},
		{race.Strict, "cat dat dot dog", race.Disqualified, ""},
		{race.Strict, "cat cat cot dot dog", race.Disqualified, ""},
		{race.Strict, "cat cot dot", race.Building, fault.WrongEnds},
		{race.Strict, "cot dot dog", race.Building, fault.WrongEnds},
		{race.Strict, "", race.Building, fault.WrongEnds},
		{race.Strict, "cat c\x00t dog", race.Building, fault.InvalidRequest},
		{race.Strict, "cat " + strings.Repeat("a", 49) + " dog", race.Building, fault.InvalidRequest},
		{race.Strict, strings.Repeat("cat cot ", 250) + "dog", race.Building, fault.InvalidRequest},
		{race.Coached, "cat cot dot dog", race.Won, ""},
		{race.Coached, "cat dot dog", race.Building, fault.IllegalMove},
		{race.Coached, "cat dat dot dog", race.Building, fault.UnknownWord},
	} {
		round, entry, err := judge.HandIn(catToDog(race.Settings{Mode: c.mode}), building, strings.Fields(c.ladder), noon)
		if entry.Status != c.status || fault.CodeOf(err) != c.refusal || round.Running() == (c.status == race.Won) {
			t.Errorf("%s, %.40q: %s, running %v, %v; want %s, %q", c.mode, c.ladder, entry.Status, round.Running(), err, c.status, c.refusal)
		}
	}
}

func TestOnlyACoachedDraftIsChecked(t *testing.T) {
	for typed, want := range map[string]fault.Code{"cat cot": "", "": "", "cat dot": fault.IllegalMove, "cat cit": fault.UnknownWord, "cot": fault.WrongEnds} {
		if _, err := judge.Draft(catToDog(race.Settings{Mode: race.Coached}), building, strings.Fields(typed)); fault.CodeOf(err) != want {
			t.Errorf("coached %q: %v, want %q", typed, err, want)
		}
		if _, err := judge.Draft(catToDog(race.Settings{Mode: race.Strict}), building, strings.Fields(typed)); err != nil {
			t.Errorf("strict %q: %v", typed, err)
		}
	}
}

func TestAStepAddsAWordOrBacksUpToIt(t *testing.T) {
	for _, c := range []struct{ draft, typed, want string }{
		{"cat", " Cot", "cat cot"}, {"cat cot", "cot", "cat cot"}, {"cat cot dot", "cat", "cat"}, {"", "cot", "cat cot"}, {"cot", "dot", "cat cot dot"}, {"cat", " ", ""},
	} {
		got, err := judge.Step(catToDog(race.Settings{}), race.Entry{Ladder: strings.Fields(c.draft)}, "", c.typed)
		if strings.Join(got, " ") != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func TestOnlyACoachedLadderHandsItselfInAtTheTarget(t *testing.T) {
	coached, strict := catToDog(race.Settings{Mode: race.Coached}), catToDog(race.Settings{Mode: race.Strict})
	whole := strings.Fields("cat cot dot dog")
	got := []bool{coached.HandsInUnasked(whole), coached.HandsInUnasked(whole[:3]), strict.HandsInUnasked(whole)}
	if !slices.Equal(got, []bool{true, false, false}) {
		t.Errorf("coached, coached but short, and strict: %v", got)
	}
}

func TestALadderIsJudgedByTheRulesInForceWhenItIsHandedIn(t *testing.T) {
	// From coat to dot, an a is dropped and a letter changed.
	round, leap := catToDog(race.Settings{Mode: race.Strict}), strings.Fields("cat cot coat dot dog")
	_, early, _ := judge.HandIn(round, building, leap, noon)
	round = must(round.Declare(race.Puzzle{From: "cat", To: "dog", Wildcard: "a"}))
	_, again, _ := judge.Reinstate(round, early, noon)
	_, late, _ := judge.HandIn(round, again, leap, noon)
	if early.Status != race.Disqualified || late.Status != race.Won || judge.Fault(early.Ladder, early.Wildcard).Index != 3 {
		t.Errorf("before the wildcard %+v, after it %+v", early, late)
	}
	if _, err := round.Declare(race.Puzzle{Wildcard: "o"}); fault.CodeOf(err) != fault.WrongPhase {
		t.Errorf("a second wildcard: %v", err)
	}
}

func TestARoundEndsAtItsDeadline(t *testing.T) {
	round := catToDog(race.Settings{Mode: race.Strict, Seconds: 60})
	if !round.At(noon.Add(time.Minute-1)).Running() || round.At(noon.Add(time.Minute)).Ending != race.TimeUp {
		t.Error("the round does not end exactly on time")
	}
}

func TestPlacesRunFromOneAndARefusalChangesNothing(t *testing.T) {
	ladders := []string{"cat cot dot dog", "cat dog", "cat cot", "cat xyz dog"}
	rapid.Check(t, func(t *rapid.T) {
		round := catToDog(race.Settings{
			Mode: rapid.SampledFrom([]race.Mode{race.Strict, race.Coached}).Draw(t, "mode"), PlayOn: rapid.Bool().Draw(t, "play on"),
		})
		entries, places := slices.Repeat([]race.Entry{building}, 4), 0
		for range 20 {
			was := &entries[rapid.IntRange(0, 3).Draw(t, "who")]
			next, entry, err := judge.HandIn(round, *was, strings.Fields(rapid.SampledFrom(ladders).Draw(t, "ladder")), noon)
			switch {
			case err != nil && (next.Finishers != round.Finishers || next.Ending != round.Ending || entry.Status != was.Status):
				t.Fatalf("%v changed %+v to %+v", err, *was, entry)
			case err == nil && (was.Status != race.Building || !round.Running()):
				t.Fatalf("%+v handed in again, or too late", *was)
			case err == nil && entry.Place > 0:
				if places++; entry.Place != places || (entry.Status == race.Won) != (places == 1) || next.Running() != round.PlayOn {
					t.Fatalf("finisher %d is %+v", places, entry)
				}
			case entry.Status == race.Disqualified && round.Mode == race.Coached:
				t.Fatal("a coached contestant was disqualified")
			}
			round, *was = next, entry
		}
	})
}

func hidden(word string) bool { return word == "gun" || word == "doodoo" }

func TestTheFilterBlanksAHiddenWordHoweverItIsTyped(t *testing.T) {
	filter := race.Filter{Words: words, Hidden: hidden, Offends: func(text string) bool { return names.Offensive(text, hidden) }}
	round := catToDog(race.Settings{})
	for typed, want := range map[string]string{
		"cat cit cot":     "cat cit cot",
		"cat gun cot":     "cat ___ cot",
		"cat guuun":       "cat _____",
		"cat gguunn guxn": "cat ______ ____",
		"cat xgunx":       "cat _____",
		"cat g.u.n 9un":   "cat _____ ___",
		"cat gυn":         "cat ___", // a Greek upsilon
		"cat g u n":       "cat _ _ _",
		"cat doo doo dog": "cat ___ ___ dog",
		"cat xxg unx":     "cat ___ ___",
		"cat <b>al</b>":   "cat _________",
	} {
		if got := strings.Join(filter.Ladder(round, strings.Fields(typed)), " "); got != want {
			t.Errorf("%q shows as %q, want %q", typed, got, want)
		}
	}
	for _, typed := range []string{"cat gun dog", "cat guun dog"} {
		ladder := strings.Fields(typed)
		if told := judge.Fault(ladder, "").Beside(ladder, filter.Ladder(round, ladder)); strings.Contains(told.Detail.String(), ladder[1]) {
			t.Errorf("the fault spells it out: %s", told.Detail)
		}
	}
}

func TestATargetsStartIsTwoOrThreeStepsAwayAroundHiddenWords(t *testing.T) {
	list := must(lexicon.FromWords(lexicon.English, strings.Fields("cat cot dot dog dig gum gun fun zebra")))
	course := race.Course{Graph: must(ladder.NewGraph(list, ladder.Rules{Set: ladder.Link})), Hidden: hidden}
	for _, c := range []struct {
		target string
		kids   bool
		from   string
	}{{"cat", false, "dog"}, {"cat", true, "dot"}, {"gum", true, ""}, {"zebra", true, ""}} {
		course.Kids = c.kids
		target, _ := list.Find(c.target)
		if p, found := course.Approach(target, rand.New(rand.NewPCG(1, 2))); p.From != c.from || found != (c.from != "") {
			t.Errorf("%+v: got %+v", c, p)
		}
	}
}

func TestAFamiliarPlainStartBeatsACommonPlural(t *testing.T) {
	entries := []lexicon.Entry{
		{Word: "badge", Tier: lexicon.Common},
		{Word: "badger", Tier: lexicon.Common},
		{Word: "badgers", Tier: lexicon.Common, Inflected: true},
		{Word: "barge", Tier: lexicon.Familiar},
		{Word: "large", Tier: lexicon.Familiar},
	}
	for size, want := range map[int]string{3: "badgers", 5: "large"} {
		graph := must(ladder.NewGraph(must(lexicon.New(lexicon.English, entries[:size])), ladder.Rules{Set: ladder.Link}))
		course := race.Course{Graph: graph, Hidden: func(string) bool { return false }, Kids: true}
		const badge = 0
		if p, _ := course.Approach(badge, rand.New(rand.NewPCG(1, 2))); p.From != want {
			t.Errorf("with %d words: got %+v, want a start at %s", size, p, want)
		}
	}
}

func TestAPaperIsReadAsPeopleWriteIt(t *testing.T) {
	for _, text := range []string{"1. cat 2. cot 3. dot", "1)cat 2)cot 3)dot.", "cat → cot -> dot!", "cat, cot; dot.", "• ‘cat’ ➡ cot … dot"} {
		if got := race.ReadPaper(text); !slices.Equal(got, []string{"cat", "cot", "dot"}) {
			t.Errorf("%q is read as %q", text, got)
		}
	}
	if got := race.ReadPaper("c4t can't"); !slices.Equal(got, []string{"c4t", "can't"}) {
		t.Errorf("misspellings are read as %q", got)
	}
}
