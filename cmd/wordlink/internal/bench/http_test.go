//go:build unix

package bench

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// server is the address of the one that solver.sh started.
func server(b *testing.B) string {
	b.Helper()
	return "http://127.0.0.1:" + setting(b, "BENCH_PORT")
}

func BenchmarkHTTPBatch(b *testing.B) {
	url, g := server(b)+"/api/v1/solve/batch", graphOf(b, american(b), ladder.Link)
	pairs := connectedPairs(g)
	var spelled []map[string]string
	for _, q := range pairs {
		spelled = append(spelled, map[string]string{"from": g.Lexicon().Word(q.From), "to": g.Lexicon().Word(q.To)})
	}
	body := encode(b, map[string]any{"rules": "link", "pairs": spelled})
	var answer []byte
	ours := time.Duration(math.MaxInt64)
	for range 20 {
		start := time.Now()
		answer = fetch(b, http.MethodPost, url, body)
		ours = min(ours, time.Since(start))
	}
	var batch struct{ Items []struct{ Steps int } }
	decode(b, answer, &batch)
	theirs, steps := igraphSearch(b, g, pairs)
	if !slices.EqualFunc(batch.Items, steps, func(item struct{ Steps int }, n int) bool { return item.Steps == n }) {
		b.Fatal("igraph found ladders of other lengths")
	}
	speedUp("POST /solve/batch, 1,000 link pairs, against igraph", ours, theirs, target{atLeast: 10})
}

func igraphSearch(b *testing.B, g *ladder.Graph, pairs []ladder.Query) (time.Duration, []int) {
	b.Helper()
	var links, ends [][2]lexicon.ID
	eachLink(g, func(x, y lexicon.ID) { links = append(links, [2]lexicon.ID{x, y}) })
	for _, q := range pairs {
		ends = append(ends, [2]lexicon.ID{q.From, q.To})
	}
	python := exec.CommandContext(b.Context(), setting(b, "BENCH_PYTHON"), "testdata/igraph_search.py")
	python.Stdin = bytes.NewReader(encode(b, map[string]any{"words": g.Lexicon().Len(), "links": links, "pairs": ends}))
	var result struct {
		Seconds float64
		Steps   []int
	}
	decode(b, output(b, python), &result)
	return time.Duration(result.Seconds * float64(time.Second)), result.Steps
}

func BenchmarkHTTPThroughput(b *testing.B) {
	compareWithHealth(b, "/solve, classic pairs", solvePaths(b, ladder.Classic), 0.3)
	compareWithHealth(b, "/solve, link pairs", solvePaths(b, ladder.Link), 0.3)
	compareWithHealth(b, "/daily", []string{"/api/v1/daily"}, 0.5)
}

// compareWithHealth loads the two routes in turn, and reports the turn with the
// median ratio, since a busy spell may fall on either.
func compareWithHealth(b *testing.B, name string, paths []string, want float64) {
	b.Helper()
	type turn struct{ route, health float64 }
	turns := make([]turn, 7)
	for i := range turns {
		turns[i] = turn{requestsPerSecond(b, paths), requestsPerSecond(b, []string{"/healthz"})}
	}
	slices.SortFunc(turns, func(x, y turn) int { return cmp.Compare(x.route/x.health, y.route/y.health) })
	median := turns[len(turns)/2]
	ratio := median.route / median.health
	row("GET "+name+", against /healthz", fmt.Sprintf("%.0f/s", median.route), fmt.Sprintf("%.0f/s", median.health),
		fmt.Sprintf("%.2f", ratio), target{atLeast: want}, ratio)
}

func solvePaths(b *testing.B, set ladder.RuleSet) (paths []string) {
	b.Helper()
	words := american(b)
	for _, q := range connectedPairs(graphOf(b, words, set)) {
		paths = append(paths, fmt.Sprintf("/api/v1/solve?from=%s&to=%s&rules=%s", words.Word(q.From), words.Word(q.To), set))
	}
	return paths
}

var wrkRate = regexp.MustCompile(`Requests/sec:\s*([0-9.]+)`)

func requestsPerSecond(b *testing.B, paths []string) float64 {
	b.Helper()
	fetch(b, http.MethodGet, server(b)+paths[0], nil) // builds the graph, or makes the puzzle
	list := filepath.Join(b.TempDir(), "paths")
	if err := os.WriteFile(list, []byte(strings.Join(paths, "\n")), 0o600); err != nil {
		b.Fatal(err)
	}
	report := output(b, exec.CommandContext(b.Context(), "wrk", "-t1", "-c32", "-d1s", "-s", "testdata/paths.lua", server(b), "--", list))
	match := wrkRate.FindSubmatch(report)
	if match == nil || bytes.Contains(report, []byte("Non-2xx")) || bytes.Contains(report, []byte("Socket errors")) {
		b.Fatalf("not every request succeeded:\n%s", report)
	}
	rate, err := strconv.ParseFloat(string(match[1]), 64)
	if err != nil {
		b.Fatal(err)
	}
	return rate
}

func fetch(b *testing.B, method, url string, body []byte) []byte {
	b.Helper()
	request, err := http.NewRequestWithContext(b.Context(), method, url, bytes.NewReader(body))
	if err != nil {
		b.Fatal(err)
	}
	request.Header.Set("Accept-Encoding", "identity")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		b.Fatal(err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		b.Fatalf("%s: %s, %v: %.200s", url, response.Status, err, answer)
	}
	return answer
}

func output(b *testing.B, command *exec.Cmd) []byte {
	b.Helper()
	command.Stderr = os.Stderr
	text, err := command.Output()
	if err != nil {
		b.Fatalf("%s: %v", command, err)
	}
	return text
}

func encode(b *testing.B, value any) []byte {
	b.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		b.Fatal(err)
	}
	return text
}

func decode(b *testing.B, text []byte, into any) {
	b.Helper()
	if err := json.Unmarshal(text, into); err != nil {
		b.Fatal(err)
	}
}
