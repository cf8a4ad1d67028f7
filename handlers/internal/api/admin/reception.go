package admin

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/calendar"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/reception"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

type inspectedPuzzle struct {
	calendar.ScheduledPuzzle
	Stats reception.PuzzleStats `json:"stats"`
}

type refusedRequest struct {
	SlugPath
	route.Paging
}

func (a routes) mountReception() {
	route.Handle(a.Router, curation("GET /admin/puzzles/{id}", "inspectPuzzle", "See any puzzle with its solution, and how it went"), route.Lookup[route.PuzzlePath](a.inspectPuzzle))
	route.Handle(a.Router, curation("GET /admin/activity", "getActivity", "Count each day's players, and those who came back"), a.getActivity)
	route.Handle(a.Router, curation("GET /admin/dictionaries/{slug}/refused", "listRefusedWords", "List the words that players were refused one step away, the most tried first"), a.listRefusedWords)
}

func (a routes) inspectPuzzle(ctx context.Context, id string) (inspectedPuzzle, error) {
	p, err := a.App.Calendar.Puzzle(ctx, id)
	if err != nil {
		return inspectedPuzzle{}, err
	}
	stats, err := a.App.Reception.Puzzle(ctx, p.ID, reception.Current)
	return inspectedPuzzle{p, stats}, err
}

func (a routes) getActivity(ctx context.Context, _ *struct{}) (reception.Activity, error) {
	return a.App.Reception.Activity(ctx, reception.Current)
}

func (a routes) listRefusedWords(ctx context.Context, in *refusedRequest) (route.List[moderation.RefusedWord], error) {
	return a.App.Moderation.Refused(ctx, in.Slug, paging.Request(in.Paging))
}
