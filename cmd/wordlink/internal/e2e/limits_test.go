//go:build unix

package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/dbtest"
)

// bound is one of the documented limits.
type bound struct {
	what string
	most int
	// says is how a refusal names the limit.
	says string
	// costly ones are left to BenchmarkLimits.
	costly bool
	// prepare does all that may come before the request of size n.
	prepare func(p *process, n int) (request func() answer)
}

var bounds = []bound{
	{what: "letters in a word", most: 48, says: "48", prepare: func(p *process, n int) func() answer {
		word := strings.Repeat("ab", n)[:n]
		return post(p, "/rooms", newPlayer(p), object{"game": "race", "words": []string{word}})
	}},
	{what: "characters in a name", most: 24, says: "24", prepare: func(p *process, n int) func() answer {
		return post(p, "/players", "", object{"name": strings.Repeat("é", n)})
	}},
	{what: "words in a ladder", most: 500, says: "500", prepare: func(p *process, n int) func() answer {
		return post(p, "/check", "", object{"ladder": slices.Repeat([]string{"cat", "cot"}, n)[:n]})
	}},
	{what: "words in an attempt's ladder", most: 500, says: "500", costly: true, prepare: climbAChain},
	{what: "moves in an attempt", most: 2000, says: "2,?000", costly: true, prepare: dither},
	{what: "bytes of JSON", most: 1 << 20, says: "1 MiB", prepare: func(p *process, n int) func() answer {
		return post(p, "/players", "", []byte("{}"+strings.Repeat(" ", n-2)))
	}},
	{what: "bytes of a form", most: 1 << 20, says: "1 MiB", prepare: func(p *process, n int) func() answer {
		form := []byte("name=Friends&padding=" + strings.Repeat("x", n))[:n]
		return func() answer {
			return p.send("POST", "/groups", "", form, "Content-Type", "application/x-www-form-urlencoded")
		}
	}},
	{what: "bytes of a list, unpacked", most: 64 << 20, says: "64 MiB", costly: true, prepare: func(p *process, n int) func() answer {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		must(packer.Write(bytes.Repeat([]byte("ladders\n"), n/8+1)[:n]))
		must(0, packer.Close())
		return importList(p, "padded", packed.Bytes())
	}},
	{what: "words in a list", most: 2_000_000, says: "2,?000,?000", costly: true, prepare: func(p *process, n int) func() answer {
		return importList(p, "long", []byte(strings.Join(loneWords(n), "\n")))
	}},
	{what: "links in a graph", most: 20_000_000, says: "20,?000,?000", costly: true, prepare: func(p *process, n int) func() answer {
		slug := fmt.Sprint("links", n)
		if got := importList(p, slug, []byte(strings.Join(linkedWords(n), "\n")))(); !got.ok() {
			p.t.Fatal(got)
		}
		return get(p, "/dictionaries/"+slug+"/stats")
	}},
	{what: "links in a room's list", most: 500_000, says: "500,?000", prepare: func(p *process, n int) func() answer {
		return post(p, "/rooms", newPlayer(p), object{"game": "race", "words": linkedWords(n), "options": object{"rules": "classic"}})
	}},
	{what: "words in a room's list", most: 20_000, says: "20,?000", prepare: func(p *process, n int) func() answer {
		return post(p, "/rooms", newPlayer(p), object{"game": "race", "words": loneWords(n)})
	}},
	{what: "players in a room", most: 1000, says: "1,?000", costly: true, prepare: func(p *process, n int) func() answer {
		room := newLobby(p)
		for range n - 1 {
			room.join(p)
		}
		return post(p, room.path+"/players", newPlayer(p), nil)
	}},
	{what: "items on a page", most: 200, says: "200", prepare: func(p *process, n int) func() answer {
		return get(p, fmt.Sprint("/leaderboards?period=all&limit=", n))
	}},
	{what: "ladders for a pair", most: 200, says: "200", prepare: func(p *process, n int) func() answer {
		return get(p, fmt.Sprint("/solve?from=cold&to=warm&limit=", n))
	}},
	{what: "pairs in a batch", most: 1000, says: "1,?000", prepare: func(p *process, n int) func() answer {
		return post(p, "/solve/batch", "", object{"pairs": slices.Repeat([]object{{"from": "cat", "to": "dog"}}, n)})
	}},
}

func TestEachLimitAllowsItsMostAndRefusesOneMore(t *testing.T) {
	t.Parallel()
	url := dbtest.URL(t)
	server := startServer(t, "--database-url", url)
	for _, limit := range bounds {
		if !limit.costly {
			limit.try(server, url)
		}
	}
}

const maxMB, maxTime = 1000, 30 * time.Second

// BenchmarkLimitsOfABushyGame spends an attempt's moves on a ladder of 480 words
// and one-word branches off its end, then asks for its board ten times at once.
func BenchmarkLimitsOfABushyGame(b *testing.B) {
	const height, branches, readers, maxPageBytes = 480, 760, 10, 300_000
	server := startServer(b, "--database-url", dbtest.URL(b), "--rate-limit", "off")
	words := linkedWords((height + branches + 1) * (height + branches) / 2)
	if got := importList(server, "bush", []byte(strings.Join(words, "\n")))(); !got.ok() {
		b.Fatal(got)
	}
	token := newPlayer(server)
	path := "/puzzles/" + callAPI[struct{ ID string }](server, "POST", "/puzzles", token, object{"dictionary": "bush", "from": words[0], "to": words[height+branches]}).ID
	callAPI[object](server, "POST", path+"/attempt", token, nil)
	moves := slices.Clone(words[1:height])
	for _, leaf := range words[height : height+branches] {
		moves = append(moves, leaf, words[height-1])
	}
	for _, word := range moves {
		callAPI[struct{}](server, "POST", path+"/attempt/steps", token, object{"word": word})
	}

	pages := make([]answer, readers)
	began := time.Now()
	var reading sync.WaitGroup
	for i := range pages {
		reading.Go(func() { pages[i] = server.send("GET", path, "", nil, "Cookie", "wordlink_token="+token) })
	}
	reading.Wait()
	took, peak := time.Since(began), server.megabytes("VmHWM")
	fmt.Printf("a bushy game: %d boards of %d bytes in %d ms; %d MB\n", readers, len(pages[0].body), took.Milliseconds(), peak)
	for _, page := range pages {
		if !page.ok() || !bytes.Contains(page.body, []byte(`id="branches"`)) || len(page.body) > maxPageBytes {
			b.Errorf("a board of %d bytes: %v", len(page.body), page)
		}
	}
	if peak > maxMB || took > maxTime {
		b.Errorf("over %d MB or %v", maxMB, maxTime)
	}
}

// BenchmarkLimits starts a server afresh for each limit, to see its memory.
func BenchmarkLimits(b *testing.B) {
	url := dbtest.URL(b)
	for _, limit := range bounds {
		server := startServer(b, "--database-url", url, "--rate-limit", "off")
		under, over := limit.try(server, url)
		peak := server.megabytes("VmHWM")
		fmt.Printf("%10d %-30s allowed in %5d ms; one more refused in %5d ms; %4d MB\n", limit.most, limit.what, under.Milliseconds(), over.Milliseconds(), peak)
		if peak > maxMB || max(under, over) > maxTime {
			b.Errorf("%s: over %d MB or %v", limit.what, maxMB, maxTime)
		}
		server.stop(syscall.SIGTERM)
	}
}

func (limit bound) try(p *process, url string) (under, over time.Duration) {
	timed := func(request func() answer) (answer, time.Duration) {
		began := time.Now()
		return request(), time.Since(began)
	}
	got, under := timed(limit.prepare(p, limit.most))
	if !got.ok() {
		p.t.Errorf("%d %s: %v", limit.most, limit.what, got)
	}
	request := limit.prepare(p, limit.most+1)
	before := dbtest.Contents(p.t, url)
	got, over = timed(request)
	if got.status/100 != 4 || !regexp.MustCompile(`\b`+limit.says+`\b`).Match(got.body) {
		p.t.Errorf("%d %s: %v; want a refusal that names the limit", limit.most+1, limit.what, got)
	}
	if !maps.EqualFunc(before, dbtest.Contents(p.t, url), slices.Equal) {
		p.t.Errorf("%d %s: something was stored", limit.most+1, limit.what)
	}
	return under, over
}

func get(p *process, path string) func() answer {
	return func() answer { return p.send("GET", "/api/v1"+path, "", nil) }
}

func post(p *process, path, token string, body any) func() answer {
	return func() answer { return p.send("POST", "/api/v1"+path, token, body) }
}

func importList(p *process, slug string, file []byte) func() answer {
	return post(p, "/admin/dictionaries/"+slug+"/import?publish=true&filter=off", adminToken, file)
}

// loneWords are n words, no two of them a step apart.
func loneWords(n int) []string {
	words := make([]string, n)
	for i := range words {
		half := string([]byte{byte('a' + i%26), byte('a' + i/26%26), byte('a' + i/676%26), byte('a' + i/17_576%26), byte('a' + i/456_976)})
		words[i] = half + half
	}
	return words
}

// linkedWords have exactly so many classic links. The words of each length
// differ only in their last letter, of which Chinese has enough.
func linkedWords(links int) (words []string) {
	for stem := "一一"; links > 0; stem += "一一" {
		for alike := 0; alike <= links; alike++ {
			words = append(words, stem+string('丁'+rune(alike)))
			links -= alike
		}
	}
	return words
}

func startPuzzle(p *process, dictionary, from, to string) (step func(word string) func() answer) {
	token := newPlayer(p)
	path := "/puzzles/" + callAPI[struct{ ID string }](p, "POST", "/puzzles", token, object{"dictionary": dictionary, "from": from, "to": to}).ID
	callAPI[object](p, "POST", path+"/attempt", token, nil)
	return func(word string) func() answer { return post(p, path+"/attempt/steps", token, object{"word": word}) }
}

// playAllButLast leaves the last word for the caller to send.
func playAllButLast(p *process, step func(word string) func() answer, words []string) func() answer {
	for _, word := range words[:len(words)-1] {
		if got := step(word)(); !got.ok() {
			p.t.Fatalf("%s: %v", word, got)
		}
	}
	return step(words[len(words)-1])
}

func dither(p *process, moves int) func() answer {
	return playAllButLast(p, startPuzzle(p, "en-us", "cold", "warm"), slices.Repeat([]string{"cord", "cold"}, moves)[:moves])
}

func climbAChain(p *process, length int) func() answer {
	words := linkedWords(600 * 599 / 2)
	if got := importList(p, "chain", []byte(strings.Join(words, "\n")))(); !got.ok() {
		p.t.Fatal(got)
	}
	return playAllButLast(p, startPuzzle(p, "chain", words[0], words[599]), words[1:length])
}
