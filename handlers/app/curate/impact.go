package curate

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// DraftPreview is how a draft differs from the latest version.
type DraftPreview struct {
	catalog.Changes
	Impact     Impact            `json:"impact"`
	Revision   int               `json:"revision" example:"3"`
	Dictionary CuratedDictionary `json:"dictionary"`
}

// Impact says what publishing a draft would do.
type Impact struct {
	Before  Shape          `json:"before"`
	After   Shape          `json:"after"`
	CutOff  []string       `json:"cut_off" example:"[\"ankle\"]" doc:"The words that stay, but lose their ladders to most of their component."`
	Puzzles []PuzzleImpact `json:"puzzles" doc:"The unopened daily puzzles whose par or fairness changes."`
}

// Shape is how a list's words link under the classic rules.
type Shape struct {
	Words            int      `json:"words" example:"5757"`
	Links            int      `json:"links" example:"14135"`
	Components       int      `json:"components" example:"853"`
	LargestComponent int      `json:"largest_component" example:"4493"`
	Isolated         int      `json:"isolated" example:"671"`
	Tracks           []string `json:"tracks" example:"[\"five\"]"`
	TooDense         bool     `json:"too_dense,omitempty" example:"false" doc:"It has more links than a graph may hold, so they were not counted."`
}

// Outcome is what publishing does to a scheduled puzzle.
type Outcome string

// The outcomes.
const (
	NewPar   Outcome = "new_par"
	Replaced Outcome = "replaced"
	Dropped  Outcome = "dropped"
)

// PuzzleImpact is a scheduled puzzle that publishing would change.
type PuzzleImpact struct {
	schedule.Puzzle
	ByHand  bool    `json:"by_hand" example:"false" doc:"An admin chose its pair."`
	NewPar  *int    `json:"new_par" example:"5" doc:"Null if the pair would have no ladder."`
	Outcome Outcome `json:"outcome" enum:"new_par,replaced,dropped" example:"new_par" doc:"A pair that is no longer fair is replaced, or dropped with its track."`
}

// Preview says what a draft changes, and what publishing it would do.
func (c *Curate) Preview(ctx context.Context, slug string) (DraftPreview, error) {
	d, err := c.draft(ctx, slug)
	if err != nil {
		return DraftPreview{}, err
	}
	preview := DraftPreview{Changes: catalog.Compare(d.published, d.Words), Revision: d.Revision, Dictionary: d.CuratedDictionary}
	preview.Impact, err = c.impact(ctx, d)
	return preview, err
}

func (c *Curate) impact(ctx context.Context, d draft) (Impact, error) {
	var before *ladder.Graph
	if d.Version > 0 {
		maze, err := c.catalog.Maze(ctx, catalog.Ref{Dictionary: d.Slug, Version: d.Version})
		if before, err = unlessTooLarge(maze.Graph, err); err != nil {
			return Impact{}, err
		}
	}
	after, shape, err := c.measure(d)
	if err != nil {
		return Impact{}, err
	}
	impact := Impact{Before: shapeOf(d.published, before, d.CuratedDictionary.Tracks), After: shape, CutOff: cutOff(before, after)}
	impact.Puzzles, err = c.puzzleImpacts(ctx, d, shape.Tracks)
	return impact, err
}

// measure gives a draft's classic graph, or nil if that is too large, and its shape.
func (c *Curate) measure(d draft) (*ladder.Graph, Shape, error) {
	graph, err := unlessTooLarge(d.Graph(ladder.Classic))
	if err != nil {
		return nil, Shape{}, err
	}
	tracks, err := d.Candidate.Tracks(c.catalog.Blocklist(d.Language), d.Kids)
	return graph, shapeOf(d.Words, graph, tracks), err
}

func unlessTooLarge(graph *ladder.Graph, err error) (*ladder.Graph, error) {
	if fault.CodeOf(err) == fault.TooLarge {
		return nil, nil
	}
	return graph, err
}

func shapeOf(words *lexicon.Lexicon, graph *ladder.Graph, tracks []string) Shape {
	shape := Shape{Words: words.Len(), Tracks: tracks, TooDense: graph == nil && words.Len() > 0}
	if graph != nil {
		stats := graph.Stats()
		shape.Links, shape.Components, shape.LargestComponent, shape.Isolated = stats.Links, stats.Components, stats.LargestComponent, stats.Isolated
	}
	return shape
}

// cutOff finds the words that end up outside the largest piece that is left of
// their old component, or on their own.
func cutOff(before, after *ladder.Graph) []string {
	cut := []string{}
	if before == nil || after == nil {
		return cut
	}
	type piece struct{ was, is int }
	type survivor struct {
		piece
		id lexicon.ID
	}
	var survivors []survivor
	sizes, largest := map[piece]int{}, map[int]piece{}
	for old := range lexicon.ID(before.Lexicon().Len()) {
		id, stays := after.Lexicon().Find(before.Lexicon().Word(old))
		if stays && len(before.Neighbors(old)) > 0 {
			p := piece{was: before.Component(old), is: after.Component(id)}
			survivors = append(survivors, survivor{p, id})
			sizes[p]++
			if main, ok := largest[p.was]; !ok || sizes[p] > sizes[main] {
				largest[p.was] = p
			}
		}
	}
	for _, s := range survivors {
		if s.piece != largest[s.was] || len(after.Neighbors(s.id)) == 0 {
			cut = append(cut, after.Lexicon().Word(s.id))
		}
	}
	return cut
}

func (c *Curate) puzzleImpacts(ctx context.Context, d draft, tracks []string) ([]PuzzleImpact, error) {
	rows, err := c.db.UnopenedPuzzles(ctx, d.Slug)
	if err != nil {
		return nil, err
	}
	impacts := []PuzzleImpact{}
	for _, row := range rows {
		impact := PuzzleImpact{Puzzle: schedule.PuzzleOf(row).Revealed(), ByHand: row.ByHand, Outcome: Dropped}
		if slices.Contains(tracks, impact.Track) || impact.Clued && len(tracks) > 0 {
			graph, err := d.Graph(impact.Rules)
			if err != nil {
				return nil, err
			}
			if !impact.assess(puzzle.Maker{Graph: graph, Hidden: c.catalog.Blocklist(d.Language).Hides, Kids: d.Kids}) {
				continue
			}
		}
		impacts = append(impacts, impact)
	}
	return impacts, nil
}

// assess fills in what the maker's words do to the puzzle, and reports whether that is anything.
func (p *PuzzleImpact) assess(maker puzzle.Maker) (changes bool) {
	par, survives := p.Survives(maker)
	p.Outcome = Replaced
	if survives {
		p.Outcome = NewPar
	}
	if par >= 0 {
		p.NewPar = &par
	}
	return !survives || par != p.Par
}
