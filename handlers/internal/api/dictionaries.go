package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordlink/wordlink/handlers/app/catalog"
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

type textAnswer struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

func (a *API) mountDictionaries() {
	const tag = "Dictionaries"
	handle(a, route{pattern: "GET /dictionaries", id: "listDictionaries", tag: tag, summary: "List the dictionaries"}, a.listDictionaries)
	handle(a, route{pattern: "GET /dictionaries/{slug}", id: "getDictionary", tag: tag, summary: "Read one dictionary"}, a.getDictionary)
	handlePinned(a, route{pattern: "GET /dictionaries/{slug}/words/{word}", id: "lookUpWord", tag: tag, summary: "Look a word up"}, a.lookUpWord)
	handleRaw(a, route{pattern: "GET /dictionaries/{slug}/export", id: "exportWords", tag: tag, summary: "Export the words of a tier"},
		a.exportWords, answersWith("text/plain", "One word to a line, sorted.", "able\nabout\nabove\n"), a.atMost(maxExports), a.pinnable)
}

// answersWith documents a success that is not JSON.
func answersWith(mediaType, description, example string) func(*huma.Operation) {
	return func(operation *huma.Operation) {
		content := &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString}, Example: example}
		operation.Responses = map[string]*huma.Response{
			"200": {Description: description, Content: map[string]*huma.MediaType{mediaType: content}},
		}
	}
}

func (a *API) listDictionaries(_ context.Context, in *Paging) (list[catalog.Dictionary], error) {
	items, next, err := a.app.Catalog.Page(in.Limit, in.Cursor)
	return list[catalog.Dictionary]{Items: items, NextCursor: next}, err
}

func (a *API) getDictionary(ctx context.Context, in *EditionPath) (catalog.Dictionary, error) {
	edition, err := a.app.Catalog.Edition(ctx, in.Slug, in.Version)
	return edition.Dictionary, err
}

func (a *API) lookUpWord(ctx context.Context, in *wordRequest) (catalog.Word, error) {
	edition, err := a.app.Catalog.Edition(ctx, in.Slug, in.Version)
	if err != nil {
		return catalog.Word{}, err
	}
	return edition.LookUp(in.Word)
}

func (a *API) exportWords(ctx context.Context, in *exportRequest) (*textAnswer, error) {
	tier, err := lexicon.ParseTier(in.Tier)
	if err != nil {
		return nil, fault.From(fault.InvalidRequest, err)
	}
	edition, err := a.app.Catalog.Edition(ctx, in.Slug, in.Version)
	if err != nil {
		return nil, err
	}
	return &textAnswer{ContentType: plainText, Body: edition.Export(tier)}, nil
}
