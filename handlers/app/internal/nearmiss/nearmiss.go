// Package nearmiss counts, in memory, the words that players are refused as
// unknown although the step was legal.
package nearmiss

import (
	"hash/maphash"
	"sync"
	"time"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const (
	// maxWaiting bounds the different words between two batches.
	maxWaiting = 10_000
	// maxPerPlayer bounds the words that one player adds to, until tries are forgotten.
	maxPerPlayer = 100
	// Tries are forgotten after rememberedFor, or when there are maxRemembered.
	maxRemembered = 200_000
	rememberedFor = 24 * time.Hour
)

// Word is a refused word in its dictionary.
type Word struct{ Dictionary, Word string }

// Tally is safe for concurrent use.
type Tally struct {
	now  func() time.Time
	seed maphash.Seed

	mu      sync.Mutex
	waiting map[Word]int64
	// tried and spent know players only by hashes, whose seed ends with the process.
	tried map[uint64]bool
	spent map[uint64]int
	since time.Time
}

// New makes an empty tally.
func New(now func() time.Time) *Tally {
	return &Tally{now: now, seed: maphash.MakeSeed(), waiting: map[Word]int64{}}
}

// Note counts a normalized word that was one legal step away, unless it is in
// the edition, is blocked, could be in no dictionary, or is the player's repeat.
func (t *Tally) Note(edition catalog.Edition, playerID, word string) {
	_, known := edition.Words.Find(word)
	if known || edition.Blocklist.Blocks(word) || lexicon.Validate(word) != nil {
		return
	}
	refused, now := Word{edition.Slug, word}, t.now()
	who, try := maphash.String(t.seed, playerID), maphash.Comparable(t.seed, [...]string{playerID, edition.Slug, word})

	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.tried) >= maxRemembered || now.Sub(t.since) >= rememberedFor {
		t.tried, t.spent, t.since = map[uint64]bool{}, map[uint64]int{}, now
	}
	if !t.tried[try] && t.spent[who] < maxPerPlayer && t.add(refused, 1) {
		t.tried[try] = true
		t.spent[who]++
	}
}

func (t *Tally) add(word Word, tries int64) (fits bool) {
	if t.waiting[word] == 0 && len(t.waiting) >= maxWaiting {
		return false
	}
	t.waiting[word] += tries
	return true
}

// Take gives the tries since the last call.
func (t *Tally) Take() map[Word]int64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	batch := t.waiting
	t.waiting = map[Word]int64{}
	return batch
}

// PutBack returns a batch that could not be stored.
func (t *Tally) PutBack(batch map[Word]int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for word, tries := range batch {
		t.add(word, tries)
	}
}
