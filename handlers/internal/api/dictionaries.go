package api

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/workers"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const (
	plainText = "text/plain; charset=utf-8"
	// An export is megabytes, held for as long as its reader takes.
	maxExports = 8
)

// EditionPath names a dictionary version in a route's path and query.
type EditionPath struct {
	Slug    string `path:"slug" example:"en-us"`
	Version int    `query:"version" minimum:"1" example:"1" doc:"By default, the latest."`
}

type wordRequest struct {
	EditionPath
	Word string `path:"word" example:"cold"`
}

type exportRequest struct {
	EditionPath
	Tier string `query:"tier" enum:"accepted,familiar,common" default:"accepted" example:"common"`
}

func (a *API) mountDictionaries() {
	const tag = "Dictionaries"
	route.Handle(a.Router, route.Spec{Pattern: "GET /dictionaries", ID: "listDictionaries", Tag: tag, Summary: "List the dictionaries"}, a.listDictionaries)
	route.Handle(a.Router, route.Spec{Pattern: "GET /dictionaries/{slug}", ID: "getDictionary", Tag: tag, Summary: "Read one dictionary"}, a.getDictionary)
	route.Handle(a.Router, route.Spec{Pattern: "GET /dictionaries/{slug}/words/{word}", ID: "lookUpWord", Tag: tag, Summary: "Look a word up"}, a.lookUpWord, a.pinnable)
	route.HandleRaw(a.Router, route.Spec{Pattern: "GET /dictionaries/{slug}/export", ID: "exportWords", Tag: tag, Summary: "Export the words of a tier"},
		a.exportWords, route.AnswersWith("text/plain", "One word to a line, sorted.", "able\nabout\nabove\n"), a.atMost(maxExports), a.pinnable)
}

func (a *API) listDictionaries(_ context.Context, in *route.Paging) (route.List[catalog.Dictionary], error) {
	return route.PageOf(in, a.App.Catalog.Dictionaries(), nil)
}

func (a *API) getDictionary(ctx context.Context, in *EditionPath) (catalog.Dictionary, error) {
	edition, err := a.App.Catalog.Edition(ctx, in.Slug, in.Version)
	return edition.Dictionary, err
}

func (a *API) lookUpWord(ctx context.Context, in *wordRequest) (catalog.Word, error) {
	edition, err := a.App.Catalog.Edition(ctx, in.Slug, in.Version)
	if err != nil {
		return catalog.Word{}, err
	}
	return edition.LookUp(in.Word)
}

func (a *API) exportWords(ctx context.Context, in *exportRequest) (*route.Text, error) {
	tier, err := lexicon.ParseTier(in.Tier)
	if err != nil {
		return nil, fault.From(fault.InvalidRequest, err)
	}
	edition, err := a.App.Catalog.Edition(ctx, in.Slug, in.Version)
	if err != nil {
		return nil, err
	}
	return &route.Text{ContentType: plainText, Body: edition.Export(tier)}, nil
}

var errCrowded = fault.Later(fault.Unavailable, 2*time.Second, "Too many of these are under way. Try again in a moment.")

// atMost bounds how many callers a route answers at once, until their answers
// are written.
func (a *API) atMost(callers int) func(*huma.Operation) {
	pool := workers.New(callers, 0, errCrowded)
	return func(operation *huma.Operation) {
		operation.Middlewares = append(operation.Middlewares, func(ctx huma.Context, next func(huma.Context)) {
			err := pool.Do(ctx.Context(), func(context.Context) error {
				next(ctx)
				return nil
			})
			if err != nil {
				_ = a.Error(humaecho.UnwrapV4(ctx), err) // it fails only when the client has gone
			}
		})
	}
}
