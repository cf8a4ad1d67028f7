package api

import (
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"

	"github.com/wordlink/wordlink/rules/fault"
)

var errCrowded = fault.Later(fault.Unavailable, 2*time.Second, "Too many of these are under way. Try again in a moment.")

// atMost bounds how many callers a route answers at once, until their answers
// are written.
func (a *API) atMost(callers int) func(*huma.Operation) {
	busy := make(chan struct{}, callers)
	return func(operation *huma.Operation) {
		operation.Middlewares = append(operation.Middlewares, func(ctx huma.Context, next func(huma.Context)) {
			select {
			case busy <- struct{}{}:
				defer func() { <-busy }()
				next(ctx)
			default:
				_ = a.Error(humaecho.UnwrapV4(ctx), errCrowded) // it fails only when the client has gone
			}
		})
	}
}
