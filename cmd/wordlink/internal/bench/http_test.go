//go:build unix

package bench

import (
	"bytes"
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
	routes := []struct {
		name   string
		paths  []string
		target target
	}{
		{"/healthz", []string{"/healthz"}, target{}},
		{"/solve, classic pairs", solvePaths(b, ladder.Classic), target{atLeast: 0.3}},
		{"/solve, link pairs", solvePaths(b, ladder.Link), target{atLeast: 0.3}},
		{"/daily", []string{"/api/v1/daily"}, target{atLeast: 0.5}},
	}
	// The routes take turns, so that a busy spell does not fall on one alone.
	best := make([]float64, len(routes))
	for range 4 {
		for i, route := range routes {
			best[i] = max(best[i], requestsPerSecond(b, route.paths))
		}
	}
	for i := 1; i < len(routes); i++ {
		ratio := best[i] / best[0]
		row("GET "+routes[i].name+", against /healthz", fmt.Sprintf("%.0f/s", best[i]), fmt.Sprintf("%.0f/s", best[0]),
			fmt.Sprintf("%.2f", ratio), routes[i].target, ratio)
	}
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
	report := output(b, exec.CommandContext(b.Context(), "wrk", "-t1", "-c32", "-d2s", "-s", "testdata/paths.lua", server(b), "--", list))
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
