package ladder_test

import (
	"errors"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func lexiconOf(t testing.TB, list ...string) *lexicon.Lexicon {
	t.Helper()
	words, err := lexicon.FromWords(lexicon.Undetermined, list)
	if err != nil {
		t.Fatal(err)
	}
	return words
}

func graphOf(t testing.TB, words *lexicon.Lexicon, r ladder.Rules) *ladder.Graph {
	t.Helper()
	g, err := ladder.NewGraph(words, r)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func queryOf(t testing.TB, g *ladder.Graph, from, to string) ladder.Query {
	t.Helper()
	a, knownFrom := g.Lexicon().Find(from)
	b, knownTo := g.Lexicon().Find(to)
	if !knownFrom || !knownTo {
		t.Fatalf("%s or %s is not in the list", from, to)
	}
	return ladder.Query{From: a, To: b}
}

// rowsOf reads a table, less its heading.
func rowsOf(t *testing.T, path string) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return rows[1:]
}

func TestWorkedExamplesOfMoves(t *testing.T) {
	for _, row := range rowsOf(t, "testdata/moves.tsv") {
		r, err := ladder.ParseRules(row[0], row[1])
		if err != nil {
			t.Fatal(err)
		}
		from, to, want := row[2], row[3], row[4]
		step, err := r.Step(from, to)
		if err != nil {
			step.Move = "none"
		}
		if string(step.Move) != want {
			t.Errorf("%v: %s → %s is %s, want %s", r, from, to, step.Move, want)
		}
		g := graphOf(t, lexiconOf(t, from, to), r)
		if linked := g.Solve(queryOf(t, g, from, to)).Steps == 1; linked != (want != "none") {
			t.Errorf("%v: %s → %s is linked: %t, but the step is %s", r, from, to, linked, want)
		}
	}
}

func TestKnuthsListGivesThePublishedFigures(t *testing.T) {
	text, err := os.ReadFile("../../../shared/data/sgb-words.txt")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("Knuth's sgb-words.txt is not in ../shared/data, beside the repository")
	}
	if err != nil {
		t.Fatal(err)
	}
	g := graphOf(t, lexiconOf(t, strings.Fields(string(text))...), ladder.Rules{Set: ladder.Classic})
	want := ladder.Stats{Words: 5757, Links: 14135, Components: 853, LargestComponent: 4493, Isolated: 671}
	if got := g.Stats(); got != want {
		t.Errorf("stats are %+v, want %+v", got, want)
	}
	for _, row := range rowsOf(t, "testdata/knuth.tsv") {
		solution := g.Solve(queryOf(t, g, row[0], row[1]))
		steps := "none"
		if solution.Found {
			steps = strconv.Itoa(solution.Steps)
		}
		if steps != row[2] || strconv.FormatInt(solution.Count, 10) != row[3] {
			t.Errorf("got %s steps in %d ways, want %v", steps, solution.Count, row)
		}
	}
}
