package grid_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/grid"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func tableOf(words *lexicon.Lexicon) grid.Table {
	hidden := map[string]bool{}
	for _, word := range slices.Concat(dicts.Blocked(lexicon.English), dicts.Sensitive(lexicon.English)) {
		hidden[word] = true
	}
	return grid.Table{
		Graph: must(ladder.NewGraph(words, ladder.Rules{Set: ladder.Grow})), Dictionary: phrase.Of("the list"),
		Hidden: func(word string) bool { return hidden[word] }, IsPluralOrPast: dicts.IsPluralOrPast,
		Seeds: dicts.ExamplesIn().Seeds(),
	}
}

func listOf(language lexicon.Language, words string) grid.Table {
	return tableOf(must(lexicon.FromWords(language, strings.Fields(words))))
}

var american = sync.OnceValue(func() grid.Table { return tableOf(must(dicts.Load("en-us"))) })

// begin seeds the top left corner for two, and places the other words along the top row.
func begin(table grid.Table, o grid.Options, words ...string) grid.Game {
	g := must(table.NewGame(must(table.Prepare(o)), 2, 0, words[0], grid.Cell{}))
	for i, word := range words[1:] {
		g = must(table.Apply(g, place(g, word, 0, i+1)))
	}
	return g
}

func place(g grid.Game, word string, row, col int) grid.Action {
	return grid.Action{By: g.Turn(), Word: word, Cell: grid.Cell{Row: row, Col: col}}
}

func pass(table grid.Table, g grid.Game) grid.Game {
	return must(table.Apply(g, grid.Action{By: g.Turn(), Pass: true}))
}

func rowsOf(name string) (rows [][]string) {
	for _, line := range strings.Split(strings.TrimSpace(string(must(os.ReadFile("../../dicts/testdata/"+name)))), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func TestTheWorkedGamesReplayInFull(t *testing.T) {
	games := map[string]grid.Game{}
	for _, row := range rowsOf("grids.tsv") {
		g, begun := games[row[0]]
		if !begun {
			games[row[0]] = begin(american(), grid.Options{Branching: true}, row[1])
			continue
		}
		g, err := american().Apply(g, place(g, row[1], must(strconv.Atoi(row[2])), must(strconv.Atoi(row[3]))))
		if err != nil {
			t.Fatalf("%v: %v", row, err)
		}
		games[row[0]] = g
	}
	if ice, do := games["ice"].Scores(), games["do"].Scores(); !slices.Equal(ice, []int{16, 15}) || !slices.Equal(do, []int{19, 19}) {
		t.Errorf("scores %v and %v", ice, do)
	}
}

func TestATruePluralOrPastNeedsTheOption(t *testing.T) {
	for _, row := range rowsOf("plurals.tsv") {
		// The third word keeps a game from having no play at all.
		table := listOf(lexicon.English, row[0]+" "+row[1]+" z"+row[0])
		for _, allowed := range []bool{false, true} {
			g := begin(table, grid.Options{PluralsAndPast: allowed}, row[0])
			want := map[bool]fault.Code{true: fault.PluralOrPast}[row[2] == "yes" && !allowed]
			if _, err := table.Apply(g, place(g, row[1], 0, 1)); fault.CodeOf(err) != want {
				t.Errorf("%v, allowed %t: %v", row, allowed, err)
			}
		}
	}
}

func TestOtherLanguagesHaveNoRuleOnPlurals(t *testing.T) {
	if g := begin(listOf("es", "gato gatos"), grid.Options{}, "gato", "gatos"); g.Ending != grid.NoPlay {
		t.Errorf("got %+v", g)
	}
}

func TestARefusalNamesTheFirstFault(t *testing.T) {
	g := begin(american(), grid.Options{}, "do", "dot", "pot")
	for _, c := range []struct {
		action grid.Action
		want   fault.Code
	}{
		{grid.Action{By: 1, Pass: true}, fault.NotYourTurn},
		{place(g, "zzz", -1, 2), fault.BadCell},
		{place(g, "zzz", 0, 1), fault.BadCell},
		{place(g, "hot", 1, 3), fault.BadCell},
		{place(g, "hot", 1, 1), fault.BadCell},
		{place(g, "nite", 1, 2), fault.UnknownWord},
		{place(g, "do", 1, 2), fault.WordUsed},
		{place(g, "top", 1, 2), fault.IllegalMove},
		{place(g, "pots", 1, 2), fault.PluralOrPast},
		{place(g, " Spot", 1, 2), ""},
	} {
		if _, err := american().Apply(g, c.action); fault.CodeOf(err) != c.want {
			t.Errorf("%+v: got %v, want %s", c.action, err, c.want)
		}
	}
}

func TestOnlyPassesInARowEndTheGame(t *testing.T) {
	g := pass(american(), begin(american(), grid.Options{}, "do"))
	g = pass(american(), must(american().Apply(g, place(g, "dot", 0, 1))))
	if g.Over() {
		t.Fatal("it ended early")
	}
	if g = pass(american(), g); g.Ending != grid.AllPassed || !slices.Equal(grid.Leaders(g.Scores()), []grid.Seat{1}) {
		t.Errorf("got %+v", g)
	}
}

func TestTheTargetScoresFiveAndEndsTheGame(t *testing.T) {
	g := begin(american(), grid.Options{Target: "HOT"}, "do", "dot", "hot")
	if g.Ending != grid.TargetReached || !slices.Equal(g.Scores(), []int{1, 5}) {
		t.Errorf("got %+v", g)
	}
}

func TestTheTargetMustBeWithinReach(t *testing.T) {
	table := listOf(lexicon.English, "do dot dots a ab abb abbb abbbb abbbbb abbbbbb abbbbbbb abbbbbbbb abbbbbbbbb")
	for _, c := range []struct {
		seed string
		o    grid.Options
		want fault.Code
	}{
		{"abb", grid.Options{Target: "ab"}, fault.NoLadder},
		{"do", grid.Options{Target: "dots"}, fault.NoLadder},
		{"do", grid.Options{Target: "dots", PluralsAndPast: true}, ""},
		{"a", grid.Options{Target: "abbbbbbbbb", Rows: 3, Cols: 3}, fault.NoLadder},
		{"a", grid.Options{Target: "abbbbbbbb", Rows: 3, Cols: 3}, ""},
		{"a", grid.Options{Target: "abbbbbbbbb", Rows: 3, Cols: 4}, ""},
	} {
		if _, err := table.NewGame(must(table.Prepare(c.o)), 2, 0, c.seed, grid.Cell{}); fault.CodeOf(err) != c.want {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestFanboysRotatesTheStarterAndAddsUp(t *testing.T) {
	for _, table := range []grid.Table{american(), tableOf(must(dicts.Load("en-kids")))} {
		s := must(table.NewSeries(grid.Options{}, true))
		s.Players = 2
		for i, word := range []string{"far", "end", "not", "bat", "of", "yes", "go"} {
			s = must(table.Next(s, "", grid.Cell{}, nil))
			if s.Game.Log[0].Word != table.Seeds.Series[i] || s.Game.Turn() != grid.Seat(i%2) || s.Complete() {
				t.Fatalf("game %d: %+v", i, s.Game)
			}
			s.Game = new(pass(table, pass(table, must(table.Apply(*s.Game, place(*s.Game, word, 0, 1))))))
		}
		if !s.Complete() || !slices.Equal(s.Totals(), []int{4, 3}) {
			t.Errorf("totals %v", s.Totals())
		}
		if s = must(table.Next(s, "", grid.Cell{}, nil)); s.Game.Turn() != 1 || len(s.Results()) != 1 {
			t.Errorf("the next series: %+v", s)
		}
	}
}

func TestAListWithoutTheSuggestedSeedsGivesItsOwn(t *testing.T) {
	table := listOf("es", "casa cosa cara sol")
	if seed, err := table.PickSeed(must(table.Prepare(grid.Options{})), rand.New(rand.NewPCG(1, 1))); seed != "casa" {
		t.Errorf("got %q, %v", seed, err)
	}
}

func TestACellIsNamedByColumnAndRow(t *testing.T) {
	if cell, err := grid.ParseCell(" t12"); cell != (grid.Cell{Row: 11, Col: 19}) || cell.Name() != "T12" {
		t.Errorf("got %+v, %v", cell, err)
	}
	for _, name := range []string{"", "E", "5E", "É5", "E-1", "E99999999999999999999"} {
		if _, err := grid.ParseCell(name); fault.CodeOf(err) != fault.BadCell {
			t.Errorf("%q: %v", name, err)
		}
	}
}
