// Package route holds what all JSON routes share: how one is added, who is
// calling it, and how an error is answered.
package route

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordlink/wordlink/handlers/app"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/live"
	"github.com/wordlink/wordlink/handlers/internal/problem"
)

// Router takes routes, once it is open, and has what their handlers call.
type Router struct {
	App     *app.App
	BaseURL string
	Limits  *limit.Limits
	Live    *live.Hub
	Log     *slog.Logger

	registry *registry
	names    map[reflect.Type]string
}

// Spec describes an operation, for the router and the OpenAPI document.
type Spec struct {
	// Pattern is a method and a path, such as "GET /puzzles/{id}".
	Pattern     string
	ID          string
	Tag         string
	Summary     string
	Description string
	Access      Access
	// Status is that of a success, if it is not 200.
	Status int
	// Charge is a limit that each well-formed request counts against.
	Charge *limit.Rule
	// Presumes lets the caller be only presumed. The handler must pass on [Caller.Unchecked].
	Presumes bool
}

// Handle adds a route whose answer is a JSON body and nothing more.
func Handle[In, Body any](r *Router, spec Spec, handler func(context.Context, *In) (Body, error), edits ...func(*huma.Operation)) {
	HandleRaw(r, spec, func(ctx context.Context, in *In) (*struct{ Body Body }, error) {
		body, err := handler(ctx, in)
		return &struct{ Body Body }{body}, err
	}, edits...)
}

// HandleRaw adds a route whose answer is a huma output struct, so that it can
// set headers or stream. Each of edits may adjust the operation.
func HandleRaw[In, Out any](r *Router, spec Spec, handler func(context.Context, *In) (*Out, error), edits ...func(*huma.Operation)) {
	method, path, _ := strings.Cut(spec.Pattern, " ")
	answer := func(ctx context.Context, in *In) (*Out, error) {
		if err := r.Charge(ctx, spec.Charge, 1); err != nil {
			return nil, problem.Report(CallerOf(ctx).Echo, r.Log, err)
		}
		out, err := handler(ctx, in)
		if err != nil {
			return nil, problem.Report(CallerOf(ctx).Echo, r.Log, err)
		}
		return out, nil
	}
	r.registry.add(method, path, func(api huma.API) { huma.Register(api, r.operation(method, path, spec, edits), answer) })
}

func (r *Router) operation(method, path string, spec Spec, edits []func(*huma.Operation)) huma.Operation {
	operation := huma.Operation{
		Method: method, Path: path, OperationID: spec.ID, Tags: []string{spec.Tag},
		Summary: spec.Summary, Description: spec.Description, DefaultStatus: spec.Status,
		Security: spec.Access.security(), Middlewares: huma.Middlewares{r.admit(spec)},
	}
	if spec.Access == AdminsOnly && method != http.MethodGet {
		r.guardWrite(&operation)
	}
	for _, edit := range edits {
		edit(&operation)
	}
	return operation
}

// Name sets T's name in the OpenAPI document, which is otherwise its Go name
// without the package. Generated clients use these names, so a type that is
// renamed keeps its released one this way.
func Name[T any](r *Router, name string) {
	if r.names == nil {
		r.names = map[reflect.Type]string{}
	}
	r.names[reflect.TypeFor[T]()] = name
}

// SchemaName is a type's name in the OpenAPI document.
func (r *Router) SchemaName(t reflect.Type, hint string) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return cmp.Or(r.names[t], huma.DefaultSchemaNamer(t, hint))
}
