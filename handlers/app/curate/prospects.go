package curate

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// comingDays is how many days after today have their puzzles made, to be assessed.
const comingDays = 14

// Prospect is what adding one word to a dictionary would do.
type Prospect struct {
	InDraft bool           `json:"in_draft" example:"false"`
	Puzzles []PuzzleImpact `json:"puzzles" doc:"The unopened daily puzzles that this word alone would change."`
}

// Prospects assesses, each on its own, words that the latest version lacks.
func (c *Curate) Prospects(ctx context.Context, slug string, words []string) ([]Prospect, error) {
	if len(words) == 0 {
		return nil, nil
	}
	d, err := c.draft(ctx, slug)
	if err != nil {
		return nil, err
	}
	prospects := db.Map(words, func(word string) Prospect {
		return Prospect{InDraft: tierIfIn(d.Words, word) != "", Puzzles: []PuzzleImpact{}}
	})
	coming, err := c.comingPuzzles(ctx, slug)
	if err != nil {
		return nil, err
	}
	// One graph has all the words, and a search goes around all but one.
	all, err := applyEdits(d.published, db.Map(words, func(word string) query.DraftEditsRow {
		return query.DraftEditsRow{Word: word, Tier: lexicon.Accepted.String()}
	}))
	if err != nil {
		return nil, err
	}
	candidate, listed := catalog.NewCandidate(all), c.catalog.Blocklist(d.Language)
	for _, row := range coming {
		impact := PuzzleImpact{Puzzle: schedule.PuzzleOf(row).Revealed(), ByHand: row.ByHand}
		graph, err := unlessTooLarge(candidate.Graph(impact.Rules))
		if err != nil {
			return nil, err
		}
		maker := puzzle.Maker{Graph: graph, Hidden: listed.Hides, Kids: d.Kids}
		if graph == nil || impact.Clued || maker.Par(impact.From, impact.To) == impact.Par {
			continue
		}
		for i, word := range words {
			maker.Hidden = func(other string) bool { return listed.Hides(other) || other != word && slices.Contains(words, other) }
			if own := impact; maker.Par(own.From, own.To) != own.Par && own.assess(maker) {
				prospects[i].Puzzles = append(prospects[i].Puzzles, own)
			}
		}
	}
	return prospects, nil
}

// comingPuzzles lists a dictionary's unopened puzzles, having made those of the coming days.
func (c *Curate) comingPuzzles(ctx context.Context, slug string) ([]query.Puzzle, error) {
	d, err := c.catalog.Dictionary(ctx, slug)
	if err != nil {
		return nil, err
	}
	for _, track := range d.Tracks {
		for ahead := range puzzle.Date(comingDays + 1) {
			_, err := c.schedule.Fill(ctx, schedule.Slot{Dictionary: slug, Track: track, Date: c.schedule.Today(player.UTC) + ahead})
			if code := fault.CodeOf(err); err != nil && code != fault.TrackUnavailable && code != fault.NotFound {
				return nil, err
			}
		}
	}
	return c.db.UnopenedPuzzles(ctx, slug)
}
