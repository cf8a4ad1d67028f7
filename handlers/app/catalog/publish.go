package catalog

import (
	"context"
	"sync"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Release is a word list made ready to be stored as a version.
type Release struct {
	Snapshot  []byte
	WordCount int
	Tracks    []string
	Narrow    []string
}

// Candidate is a word list that may become a version. It builds each graph
// when first asked, and is safe for concurrent use.
type Candidate struct {
	Words  *lexicon.Lexicon
	graphs map[ladder.RuleSet]func() (*ladder.Graph, error)
}

// NewCandidate builds nothing yet.
func NewCandidate(words *lexicon.Lexicon) *Candidate {
	c := &Candidate{Words: words, graphs: map[ladder.RuleSet]func() (*ladder.Graph, error){}}
	for _, track := range puzzle.Tracks() {
		c.graphs[track.Rules] = sync.OnceValues(func() (*ladder.Graph, error) {
			return NewGraph(words, ladder.Rules{Set: track.Rules})
		})
	}
	return c
}

// Graph links the words under the rules of some track. Like [Catalog.Maze], it
// refuses a graph with too many links as too large.
func (c *Candidate) Graph(rules ladder.RuleSet) (*ladder.Graph, error) { return c.graphs[rules]() }

// Tracks names the tracks on which the words have a fair pair.
func (c *Candidate) Tracks(listed blocklist.List, kids bool) ([]string, error) {
	var building sync.WaitGroup
	for _, build := range c.graphs {
		building.Go(func() { _, _ = build() }) // each keeps its result for the loop below
	}
	building.Wait()
	supported := []string{}
	for _, track := range puzzle.Tracks() {
		graph, err := c.Graph(track.Rules)
		if fault.CodeOf(err) == fault.TooLarge {
			continue
		}
		if err != nil {
			return nil, err
		}
		if (puzzle.Maker{Graph: graph, Hidden: listed.Hides, Kids: kids}).Supports(track) {
			supported = append(supported, track.Name)
		}
	}
	return supported, nil
}

// Release works out which tracks the words support. The snapshot is
// dicts.Encode of the words.
func (c *Candidate) Release(snapshot []byte, listed blocklist.List, kids bool) (Release, error) {
	tracks, err := c.Tracks(listed, kids)
	var narrow []string
	for _, name := range tracks {
		track, _ := puzzle.TrackNamed(name)
		graph, _ := c.Graph(track.Rules) // it supports the track, so it was built
		if !(puzzle.Maker{Graph: graph, Hidden: listed.Hides, Kids: kids}).Varies(track) {
			narrow = append(narrow, name)
		}
	}
	if len(narrow) == len(tracks) {
		// There is no better track to lead a player to.
		narrow = nil
	}
	return Release{Snapshot: snapshot, WordCount: c.Words.Len(), Tracks: tracks, Narrow: narrow}, err
}

// LockWords makes others wait before they create a dictionary, or change its
// draft or its versions.
func LockWords(ctx context.Context, q *query.Queries, slug string) error {
	return q.Lock(ctx, "words "+slug)
}

// Publish stores the release as a dictionary's next version.
func (r Release) Publish(ctx context.Context, q *query.Queries, slug, note string, now time.Time) (version int, err error) {
	return q.PublishVersion(ctx, query.PublishVersionParams{
		Slug: slug, Snapshot: r.Snapshot, WordCount: r.WordCount, Tracks: r.Tracks, NarrowTracks: append([]string{}, r.Narrow...), Note: note, PublishedAt: now,
	})
}

// Changes is how one list of words differs from another. Each part is sorted.
type Changes struct {
	Added    []string `json:"added" example:"[\"vape\"]"`
	Removed  []string `json:"removed" example:"[\"baud\"]"`
	Retiered []string `json:"retiered" example:"[\"lath\"]" doc:"The words in both lists whose tier differs."`
}

// Compare finds what changes from before to after.
func Compare(before, after *lexicon.Lexicon) Changes {
	changes := Changes{Added: []string{}, Removed: []string{}, Retiered: []string{}}
	var old, next lexicon.ID
	for int(old) < before.Len() || int(next) < after.Len() {
		switch {
		case int(next) == after.Len() || int(old) < before.Len() && before.Word(old) < after.Word(next):
			changes.Removed = append(changes.Removed, before.Word(old))
			old++
		case int(old) == before.Len() || after.Word(next) < before.Word(old):
			changes.Added = append(changes.Added, after.Word(next))
			next++
		default:
			if before.Tier(old) != after.Tier(next) {
				changes.Retiered = append(changes.Retiered, after.Word(next))
			}
			old, next = old+1, next+1
		}
	}
	return changes
}

// None reports whether the two lists are the same.
func (c Changes) None() bool { return len(c.Added)+len(c.Removed)+len(c.Retiered) == 0 }
