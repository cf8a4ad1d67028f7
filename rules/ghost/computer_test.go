package ghost_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/ghost"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func builtin(slug string) ghost.Table {
	hidden := map[string]bool{}
	for _, word := range slices.Concat(dicts.Blocked(lexicon.English), dicts.Sensitive(lexicon.English)) {
		hidden[word] = true
	}
	return ghost.Table{List: must(ghost.NewList(must(dicts.Load(slug)), 4)), Hidden: func(word string) bool { return hidden[word] }}
}

var american = sync.OnceValue(func() ghost.Table { return builtin("en-us") })

type player func(ghost.Match, *rand.Rand) ghost.Action

// at plays a level, and holds it to the words that it may put on the screen.
func at(t *testing.T, level computer.Level) player {
	table, words := american(), must(dicts.Load("en-us"))
	return func(m ghost.Match, random *rand.Rand) ghost.Action {
		action := table.Choose(m, level, random)
		shown := m.Fragment + action.Text
		id, _ := words.Find(shown)
		unfit := table.Hidden(shown) || table.Has(shown) && words.Tier(id) < lexicon.Familiar
		needed := level == computer.Hard && slices.Contains(table.WinningLetters(m.Fragment), action.Text)
		if action.Kind == ghost.Letter && unfit && !needed {
			t.Errorf("%s wrote %s", level, shown)
		}
		return action
	}
}

// tournament counts the first player's wins in 200 matches, starts alternated.
func tournament(players ...player) (wins int) {
	random := rand.New(rand.NewPCG(3, 3))
	for game := range 200 {
		m := ghost.NewMatch(ghost.Seat(game%2), false)
		for !m.Over() {
			m = must(american().Apply(m, players[m.Turn](m, random)))
		}
		if winner, _ := m.Winner(); winner == 0 {
			wins++
		}
	}
	return wins
}

func TestTournamentEachLevelBeatsTheOneBelow(t *testing.T) {
	levels := computer.Levels()
	for i, level := range levels[1:] {
		wins := tournament(at(t, level), at(t, levels[i]))
		t.Logf("%s beats %s in %d of 200", level, levels[i], wins)
		if wins < 130 {
			t.Error("that is under 65%")
		}
	}
}

// The child knows the everyday words of the children's dictionary, never looks
// ahead or bluffs, and challenges whatever starts none of them.
func TestTournamentAChildCanBeatEasy(t *testing.T) {
	kids := must(dicts.Load("en-kids"))
	wins := tournament(func(m ghost.Match, random *rand.Rand) ghost.Action {
		var letters []string
		for id := range kids.WithPrefix(m.Fragment) {
			word, n := kids.Word(id), len(m.Fragment)
			if kids.Tier(id) < lexicon.Common || len(word) < max(4, n+2) {
				continue
			}
			if _, finishes := kids.Find(word[:n+1]); !finishes || n+1 < 4 {
				letters = append(letters, word[n:n+1])
			}
		}
		if letters == nil {
			return ghost.Action{Kind: ghost.Challenge}
		}
		return ghost.Action{Kind: ghost.Letter, Text: pick(random, letters...)}
	}, at(t, computer.Easy))
	t.Logf("the child beats easy in %d of 200", wins)
	if wins < 60 {
		t.Error("that is under 30%")
	}
}

func BenchmarkSolveAmericanEnglish(b *testing.B) {
	words := must(dicts.Load("en-us"))
	for b.Loop() {
		must(ghost.NewList(words, 4))
	}
	b.ReportMetric(float64(american().Bytes()-words.Bytes()), "bytes-kept")
}
