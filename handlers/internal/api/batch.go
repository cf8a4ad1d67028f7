package api

import (
	"context"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/internal/problem"
)

type batchRequest struct {
	MazeQuery
	Body struct {
		MazeBody
		Pairs []catalog.Pair `json:"pairs" maxItems:"1000" example:"[{\"from\":\"cold\",\"to\":\"warm\"},{\"from\":\"cald\",\"to\":\"warm\"}]"`
	}
}

type batchAnswer struct {
	Items outcomes `json:"items"`
}

type outcomes []catalog.Outcome

// unsolvedPair is the shape of an outcome that has no solution.
type unsolvedPair struct {
	Error catalog.PairFault `json:"error"`
}

// Schema says that an item is one thing or the other, which its Go type cannot.
func (outcomes) Schema(r huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{OneOf: []*huma.Schema{
		r.Schema(reflect.TypeFor[catalog.Solution](), true, ""),
		r.Schema(reflect.TypeFor[unsolvedPair](), true, ""),
	}}}
}

func (a *API) solveBatch(ctx context.Context, in *batchRequest) (batchAnswer, error) {
	maze, err := a.mazeFor(ctx, in.Body.over(in.MazeQuery), len(in.Body.Pairs))
	if err != nil {
		return batchAnswer{}, err
	}
	items, err := a.App.Catalog.SolveBatch(ctx, maze, in.Body.Pairs)
	for _, item := range items {
		if item.Error != nil {
			item.Error.Detail = problem.Detail(ctx, item.Error.Cause)
		}
	}
	return batchAnswer{Items: items}, err
}
