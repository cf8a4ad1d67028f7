//go:build unix

package bench

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// BenchmarkHostileLists builds link graphs of the lists that cost the most.
func BenchmarkHostileLists(b *testing.B) {
	random := rand.New(rand.NewPCG(2026, 2))
	drawn := func(alphabet string, length int) func() string {
		return func() string {
			word := make([]byte, length)
			for i := range word {
				word[i] = alphabet[random.IntN(len(alphabet))]
			}
			return string(word)
		}
	}
	long := []byte(strings.Repeat("abcdefghijklmnopqrstuvwx", 2))
	shuffled := func() string {
		random.Shuffle(len(long), func(i, j int) { long[i], long[j] = long[j], long[i] })
		return string(long)
	}
	timeHostile(b, "2,000,000 draws of 5 letters", "", 2_000_000, drawn("abcdefghijklmnopqrst", 5))
	timeHostile(b, "200,000 draws of 20 a's and e's, e wild", "e", 200_000, drawn("ae", 20))
	timeHostile(b, "100,000 anagrams of 48 letters", "", 100_000, shuffled)
}

func timeHostile(b *testing.B, name, wildcard string, count int, next func() string) {
	b.Helper()
	list := make([]string, count)
	for i := range list {
		list[i] = next()
	}
	words, err := lexicon.FromWords(lexicon.Undetermined, list)
	if err != nil {
		b.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	taken := fastest(1, func() { _, err = ladder.NewGraph(words, ladder.Rules{Set: ladder.Link, Wildcard: wildcard}) })
	runtime.ReadMemStats(&after)
	outcome := "built"
	if errors.Is(err, ladder.ErrTooManyLinks) {
		outcome = "refused"
	} else if err != nil {
		b.Fatal(err)
	}
	row(name+": "+outcome, brief(taken), "", fmt.Sprintf("%d MB", (after.TotalAlloc-before.TotalAlloc)/1e6), target{}, 0)
}
