package api

import (
	"context"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// route describes an operation, for the router and the OpenAPI document.
type route struct {
	// pattern is a method and a path, such as "GET /puzzles/{id}".
	pattern     string
	id          string
	tag         string
	summary     string
	description string
	access      access
	// status is that of a success, if it is not 200.
	status int
}

// list is a whole list, or a page of one.
type list[Item any] struct {
	Items      []Item `json:"items"`
	NextCursor string `json:"next_cursor,omitempty" example:"eyJzIjowfQ" doc:"Absent on the last page."`
}

// Paging is the query of a route that answers with a list. Like every struct
// that a request embeds it is exported, or huma would pass over its fields.
type Paging struct {
	Limit  int    `query:"limit" minimum:"1" maximum:"200" example:"50"`
	Cursor string `query:"cursor" maxLength:"512" doc:"The next_cursor of the page before."`
}

// handle adds a route whose answer is a JSON body and nothing more.
func handle[In, Body any](a *API, r route, handler func(context.Context, *In) (Body, error), edits ...func(*huma.Operation)) {
	handleRaw(a, r, func(ctx context.Context, in *In) (*struct{ Body Body }, error) {
		body, err := handler(ctx, in)
		return &struct{ Body Body }{body}, err
	}, edits...)
}

// handleRaw adds a route whose answer is a huma output struct, so that it can
// set headers or stream. Each of edits may adjust the operation.
func handleRaw[In, Out any](a *API, r route, handler func(context.Context, *In) (*Out, error), edits ...func(*huma.Operation)) {
	method, path, _ := strings.Cut(r.pattern, " ")
	operation := huma.Operation{
		Method: method, Path: path, OperationID: r.id, Tags: []string{r.tag},
		Summary: r.summary, Description: r.description, DefaultStatus: r.status,
		Security: r.access.security(), Middlewares: huma.Middlewares{a.admit(r.access)},
	}
	for _, edit := range edits {
		edit(&operation)
	}
	huma.Register(a.huma, operation, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handler(ctx, in)
		if err != nil {
			return nil, a.report(callerOf(ctx).echo, err)
		}
		return out, nil
	})
}

// orZero reads a body that the caller may leave out.
func orZero[Body any](body *Body) Body {
	if body == nil {
		body = new(Body)
	}
	return *body
}
