package api

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"

	"github.com/wordlink/wordlink/handlers/app/workers"
	"github.com/wordlink/wordlink/rules/fault"
)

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
