package admin

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

// ListRequest says what to make of the file that is a request's body.
type ListRequest struct {
	SlugPath
	Name         string `query:"name" example:"Deutsch" doc:"By default the dictionary's own, or else the slug."`
	Language     string `query:"language" example:"de" doc:"By default the dictionary's own, or else en."`
	Spelling     string `query:"spelling" enum:"exact,folded" example:"exact" doc:"Folded ignores the marks that the language's word games ignore. By default the dictionary's own, or else exact. It cannot change once published."`
	Column       string `query:"column" maxLength:"200" example:"word" doc:"The column of a table that has the words: a heading, a number, a letter, or all."`
	Encoding     string `query:"encoding" maxLength:"40" example:"utf-8" doc:"The encoding of a text, such as iso-8859-3. By default that of an .aff file in the same zip, or else Unicode or Windows-1252."`
	Filter       string `query:"filter" enum:"on,off" example:"on" doc:"With off, blocked words and acronyms are kept."`
	FamiliarFrom string `query:"familiar_from" example:"en-us" doc:"The dictionary whose tiers a list without counts takes."`
	Mode         string `query:"mode" enum:"replace,add,tiers" example:"replace" doc:"Whether the list replaces the draft, adds to it, or only sets its tiers."`
}

type importRequest struct {
	ListRequest
	Publish bool `query:"publish" example:"true"`
}

// UploadPath names a staged list in a route's path.
type UploadPath struct {
	ID string `path:"id" example:"q7v2k3m5x6c4b2zt"`
}

type acceptRequest struct {
	UploadPath
	Body *curate.Acceptance
}

func (a routes) mountImports() {
	list := fileBody{"The file's bytes, whatever the content type: up to 64 MiB once unpacked, and 2,000,000 words.", "cold\ncord\ncard\n"}
	handleFile(a, curation("POST /admin/dictionaries/{slug}/import", "importList", "Make a file the draft, and maybe publish it"), list, a.importList)
	handleFile(a, curation("POST /admin/dictionaries/{slug}/staged/import", "stageList", "Read a file and report on it, changing nothing yet"), list, a.stageList)
	route.Handle(a.Router, curation("GET /admin/uploads/{id}", "getUpload", "Read the report on a staged file"), a.getUpload)
	route.Handle(a.Router, curation("POST /admin/uploads/{id}/accept", "acceptUpload", "Import a staged file"), a.acceptUpload)
}

// fileBody documents a body that is a file.
type fileBody struct{ description, example string }

// handleFile adds a route whose handler streams the request's body itself. The
// body is described only afterwards, or huma would read it first.
func handleFile[In, Body any](a routes, r route.Spec, file fileBody, handler func(context.Context, *In) (Body, error)) {
	route.Handle(a.Router, r, handler)
	document := a.Outline()
	document.OnAddOperation = append(document.OnAddOperation, func(_ *huma.OpenAPI, operation *huma.Operation) {
		if operation.OperationID == r.ID {
			operation.RequestBody = &huma.RequestBody{
				Required: true, Description: file.description,
				Content: map[string]*huma.MediaType{"application/octet-stream": {
					Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}, Example: file.example,
				}},
			}
		}
	})
}

func (in ListRequest) options() curate.ImportOptions {
	return curate.ImportOptions{
		Slug: in.Slug, Name: in.Name, Language: in.Language, Spelling: catalog.Spelling(in.Spelling), Column: in.Column, Encoding: in.Encoding,
		Unfiltered: in.Filter == "off", FamiliarFrom: in.FamiliarFrom, Mode: curate.Mode(in.Mode),
	}
}

func (a routes) importList(ctx context.Context, in *importRequest) (curate.ImportReport, error) {
	how := curate.Acceptance{Publish: in.Publish}
	return a.App.Curate.Import(ctx, route.Player(ctx), route.CallerOf(ctx).Echo.Request().Body, in.options(), how)
}

func (a routes) stageList(ctx context.Context, in *ListRequest) (curate.StagedUpload, error) {
	return a.App.Curate.Stage(ctx, route.CallerOf(ctx).Echo.Request().Body, in.options())
}

func (a routes) getUpload(ctx context.Context, in *UploadPath) (curate.StagedUpload, error) {
	return a.App.Curate.Upload(ctx, in.ID)
}

func (a routes) acceptUpload(ctx context.Context, in *acceptRequest) (curate.ImportReport, error) {
	return a.App.Curate.Accept(ctx, route.Player(ctx), in.ID, route.OrZero(in.Body))
}
