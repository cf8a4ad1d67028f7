package catalog

import (
	"context"
	"errors"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Release is a word list made ready to be stored as a version.
type Release struct {
	Snapshot  []byte
	WordCount int
	Tracks    []string
}

// NewRelease works out which tracks the words support. The snapshot is
// dicts.Encode of the words.
func NewRelease(words *lexicon.Lexicon, snapshot []byte, screen Screen, kids bool) (Release, error) {
	release := Release{Snapshot: snapshot, WordCount: words.Len(), Tracks: []string{}}
	built := map[ladder.RuleSet]*ladder.Graph{}
	for _, track := range puzzle.Tracks() {
		if built[track.Rules] == nil {
			graph, err := ladder.NewGraph(words, ladder.Rules{Set: track.Rules})
			if errors.Is(err, ladder.ErrTooManyLinks) {
				continue
			}
			if err != nil {
				return Release{}, err
			}
			built[track.Rules] = graph
		}
		if (puzzle.Maker{Graph: built[track.Rules], Hidden: screen.Hides, Kids: kids}).Supports(track) {
			release.Tracks = append(release.Tracks, track.Name)
		}
	}
	return release, nil
}

// Publish stores the release as a dictionary's next version.
func (r Release) Publish(ctx context.Context, q *query.Queries, slug, note string, now time.Time) (version int, err error) {
	return q.PublishVersion(ctx, query.PublishVersionParams{
		Slug: slug, Snapshot: r.Snapshot, WordCount: r.WordCount, Tracks: r.Tracks, Note: note, PublishedAt: now,
	})
}
