package admin

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

type clueSearchRequest struct {
	SlugPath
	route.Paging
	Pattern string `query:"q" maxLength:"200" example:"c?t" doc:"The start of a word or, with ? or * in it, the whole."`
	Tier    string `query:"tier" enum:"accepted,familiar,common" example:"common" doc:"Only the words whose highest tier this is."`
	Only    string `query:"only" enum:"clued,unclued,edited" example:"clued" doc:"Only the words with a clue, with none, or whose clue an admin has changed."`
}

func (a routes) mountClues() {
	const clues = " /admin/dictionaries/{slug}/clues"
	route.Handle(a.Router, curation("GET"+clues, "listClues", "Search the published words, with their clues"), a.listClues)
	route.Handle(a.Router, curation("PATCH"+clues, "editClues", "Set, take away or reset clues"), a.editClues)
	file := fileBody{"Text or CSV with a word and its clue on each line, whatever the content type: up to 1 MiB.", "cold,like ice\nwarm,a little hot\n"}
	handleFile(a, curation("POST"+clues+"/import", "importClues", "Set clues from a file"), file, a.importClues)
}

func (a routes) listClues(ctx context.Context, in *clueSearchRequest) (curate.WordClues, error) {
	search := curate.Search{Pattern: in.Pattern, Tier: in.Tier, Page: paging.Request(in.Paging)}
	return a.App.Curate.Clues(ctx, in.Slug, search, curate.ClueFilter(in.Only))
}

func (a routes) editClues(ctx context.Context, in *slugAnd[curate.ClueEdit]) (curate.ClueEffect, error) {
	return a.App.Curate.EditClues(ctx, route.Player(ctx), in.Slug, in.Body)
}

func (a routes) importClues(ctx context.Context, in *SlugPath) (curate.ClueReport, error) {
	return a.App.Curate.ImportClues(ctx, route.Player(ctx), in.Slug, route.CallerOf(ctx).Echo.Request().Body)
}
