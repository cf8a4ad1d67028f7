package grid_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/grid"
	"github.com/wordlink/wordlink/rules/lexicon"
)

var games = flag.Int("games", 30, "games in each tournament; make tournament plays 200")

type player func(grid.Game, *rand.Rand) grid.Action

// at plays a level, and holds it to the words that it may put on the screen.
func at(t *testing.T, level computer.Level) player {
	table := american()
	return func(g grid.Game, random *rand.Rand) grid.Action {
		action := table.Choose(g, level, random)
		words := table.Graph.Lexicon()
		if id, _ := words.Find(action.Word); !action.Pass && (words.Tier(id) < lexicon.Familiar || table.Hidden(action.Word)) {
			t.Errorf("%s placed %s", level, action.Word)
		}
		return action
	}
}

func playOut(o grid.Options, starter grid.Seat, random *rand.Rand, players ...player) grid.Game {
	table := american()
	o = must(table.Prepare(o))
	g := must(table.NewGame(o, len(players), starter, must(table.PickSeed(o, random)), o.Middle()))
	for !g.Over() {
		g = must(table.Apply(g, players[g.Turn()](g, random)))
	}
	return g
}

// tournament is the first player's share of the games that are not tied.
func tournament(t *testing.T, title string, players ...player) float64 {
	random := rand.New(rand.NewPCG(3, 3))
	var wins [2]int
	words := 0
	for game := range *games {
		g := playOut(grid.Options{}, grid.Seat(game%2), random, players...)
		words += len(g.Placed()) - 1
		if leaders := grid.Leaders(g.Scores()); len(leaders) == 1 {
			wins[leaders[0]]++
		}
	}
	t.Logf("%s: won %d, lost %d, tied %d; %d words a game", title, wins[0], wins[1], *games-wins[0]-wins[1], words / *games)
	return float64(wins[0]) / float64(max(wins[0]+wins[1], 1))
}

func TestTournamentEachLevelBeatsTheOneBelow(t *testing.T) {
	levels := computer.Levels()
	for i, level := range levels[1:] {
		if share := tournament(t, string(level+" against "+levels[i]), at(t, level), at(t, levels[i])); share < 0.65 {
			t.Errorf("%s wins %.0f%%", level, 100*share)
		}
	}
}

// The child knows the everyday words of the children's dictionary, thinks of
// half of those that would do, and never looks ahead.
func TestTournamentAChildCanBeatEasy(t *testing.T) {
	kids, table := must(dicts.Load("en-kids")), american()
	child := func(g grid.Game, random *rand.Rand) grid.Action {
		words := table.Graph.Lexicon()
		last, _ := words.Find(g.Parents()[0].Word)
		next := words.Words(table.Graph.Neighbors(last))
		for _, i := range random.Perm(len(next)) {
			id, known := kids.Find(next[i])
			action := grid.Action{Word: next[i], Cell: pick(random, table.OpenCells(g)...)}
			if _, err := table.Apply(g, action); err == nil && known && kids.Tier(id) == lexicon.Common && random.IntN(2) == 0 {
				return action
			}
		}
		return grid.Action{Pass: true}
	}
	if share := tournament(t, "the child against easy", child, at(t, computer.Easy)); share < 0.5 {
		t.Errorf("the child wins %.0f%%", 100*share)
	}
}

func TestHardSeesAWinThatIsThreeTurnsAway(t *testing.T) {
	// After hat come chat and chant, for 2 to 1; after as comes ask, for a tie.
	table := listOf(lexicon.English, "at hat chat chant as ask")
	g := begin(table, grid.Options{}, "at")
	for seed := range uint64(10) {
		if got := table.Choose(g, computer.Hard, rand.New(rand.NewPCG(seed, 0))); got.Word != "hat" {
			t.Errorf("got %+v", got)
		}
	}
}

func BenchmarkHardMove(b *testing.B) {
	for name, o := range map[string]grid.Options{"10x10": {}, "20x20-branching": {Rows: 20, Cols: 20, Branching: true}} {
		b.Run(name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(4, 4))
			var times []time.Duration
			hard := func(g grid.Game, random *rand.Rand) grid.Action {
				defer func(start time.Time) { times = append(times, time.Since(start)) }(time.Now())
				return american().Choose(g, computer.Hard, random)
			}
			for b.Loop() {
				playOut(o, 0, random, hard, hard)
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms/move")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms/move")
		})
	}
}
