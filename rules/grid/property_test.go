package grid_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/grid"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const fewWords = "do dot dots hot pot pots spot hat hate hated rate so"

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// openByTrial finds the open cells by offering every word to every cell.
func openByTrial(table grid.Table, g grid.Game) (cells []grid.Cell) {
	g.Ending = ""
	for i := range g.Rows * g.Cols {
		if slices.ContainsFunc(strings.Fields(fewWords), func(word string) bool {
			_, err := table.Apply(g, place(g, word, i/g.Cols, i%g.Cols))
			return err == nil
		}) {
			cells = append(cells, grid.Cell{Row: i / g.Cols, Col: i % g.Cols})
		}
	}
	return cells
}

func TestRandomActionsKeepTheGameSound(t *testing.T) {
	table, random := listOf(lexicon.English, fewWords), rand.New(rand.NewPCG(1, 1))
	for range 150 {
		o := grid.Options{
			Rows: 3, Cols: 3 + random.IntN(2), Target: pick(random, "", "", "rate"),
			Branching: pick(random, true, false), PluralsAndPast: pick(random, true, false),
		}
		players := 1 + random.IntN(grid.MaxPlayers)
		g := must(table.NewGame(o, players, grid.Seat(random.IntN(players)), "do", grid.Cell{Row: random.IntN(3), Col: random.IntN(3)}))
		for tries := 0; !g.Over(); tries++ {
			if tries > 10_000 {
				t.Fatalf("no end to %+v", g)
			}
			g = tryAnything(t, table, g, random)
		}
		wantReplays(t, table, g)
	}
}

func tryAnything(t *testing.T, table grid.Table, g grid.Game, random *rand.Rand) grid.Game {
	action := place(g, pick(random, strings.Fields(fewWords+" zz 4 HOT")...), random.IntN(5)-1, random.IntN(6)-1)
	switch random.IntN(30) {
	case 0:
		action.Pass = true
	case 1, 2:
		action.By = grid.Seat(random.IntN(10) - 1)
	case 3, 4:
		action = table.Choose(g, pick(random, computer.Levels()...), random)
		must(table.Apply(g, action))
	}
	before := string(must(json.Marshal(g)))
	next, err := table.Apply(g, action)
	if string(must(json.Marshal(g))) != before || err != nil && (!cmp.Equal(next, g) || fault.CodeOf(err) == fault.Internal) {
		t.Fatalf("%+v (%v) changed %s", action, err, before)
	}
	return next
}

func wantReplays(t *testing.T, table grid.Table, end grid.Game) {
	var stored grid.Game
	if err := json.Unmarshal(must(json.Marshal(end)), &stored); err != nil {
		t.Fatal(err)
	}
	g := stored.Replay(0)
	for i, action := range stored.Log[1:] {
		if g = must(table.Apply(g, action)); !cmp.Equal(g, end.Replay(i+1)) {
			t.Fatalf("turn %d: %s", i+1, cmp.Diff(g, end.Replay(i+1)))
		}
		if g.Over() && g.Ending != grid.NoPlay {
			continue
		}
		got, want := table.OpenCells(g), openByTrial(table, g)
		slices.SortFunc(got, func(a, b grid.Cell) int { return (a.Row-b.Row)*g.Cols + a.Col - b.Col })
		if !slices.Equal(got, want) || g.Over() != (want == nil) {
			t.Fatalf("%+v: open cells %v, want %v", g, got, want)
		}
	}
}
