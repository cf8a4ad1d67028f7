package route

import (
	"context"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/rules/fault"
)

// guardWrite gives an admin's write the two optional checks that the site's forms always ask for.
func (r *Router) guardWrite(operation *huma.Operation) {
	operation.Parameters = append(operation.Parameters, &huma.Param{
		Name: "revision", In: "query", Schema: &huma.Schema{Type: huma.TypeString, Pattern: "^[0-9]{1,9}$"}, Example: "3",
		Description: "From GET /admin/revision, or the dictionary's. If what this changes has changed since, the answer is stale_revision.",
	}, &huma.Param{
		Name: "hand_set", In: "query", Schema: &huma.Schema{Type: huma.TypeString, Enum: []any{"keep", "replace"}}, Example: "keep",
		Description: "With keep, a change that would undo a puzzle set by hand is refused as wrong_phase.",
	})
	operation.Middlewares = append(operation.Middlewares, func(call huma.Context, next func(huma.Context)) {
		ctx, err := guarded(call.Context(), call.Query("revision"), call.Query("hand_set"))
		if err != nil {
			_ = r.Error(CallerOf(call.Context()).Echo, err) // it fails only when the client has gone
			return
		}
		next(huma.WithContext(call, ctx))
	})
}

func guarded(ctx context.Context, revision, handSet string) (context.Context, error) {
	switch handSet {
	case "keep":
		ctx = curate.SparingHandSet(ctx, nil)
	case "", "replace":
	default:
		return nil, fault.New(fault.InvalidRequest, "hand_set must be keep or replace.")
	}
	if revision == "" {
		return ctx, nil
	}
	seen, err := strconv.ParseUint(revision, 10, 31)
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "The %s must be a whole number.", "revision")
	}
	return guard.Seen(ctx, new(int(seen))), nil
}
