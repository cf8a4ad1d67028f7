package rooms

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/rooms/grid"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

type gridPlan struct {
	Dictionary string   `json:"dictionary,omitempty" example:"en-kids"`
	Words      []string `json:"words,omitempty" maxItems:"20000" example:"[\"do\",\"dot\",\"hot\"]" doc:"In place of the dictionary."`
	Seed       string   `json:"seed,omitempty" example:"do"`
	Row        *int     `json:"row,omitempty" example:"4"`
	Col        *int     `json:"col,omitempty" example:"5"`
	GridOptions
}

type gridSheetRequest struct{ Body *gridPlan }

func (a routes) mountGrid() {
	const tag = "Rooms"
	route.Handle(a.Router, route.Spec{Pattern: "GET /rooms/{code}/grid/words", ID: "listGridWords", Tag: tag, Summary: "List a room's own words for Do Dot Hot"}, a.listGridWords)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /grid/sheet", ID: "makeGridSheet", Tag: tag,
		Summary: "Set up Do Dot Hot for paper", Description: "Checks the seed and the target. Nothing is stored.",
	}, a.makeGridSheet)
}

func (a routes) listGridWords(ctx context.Context, in *ghostWordsRequest) (ghostWords, error) {
	room, err := a.App.Rooms.Get(ctx, a.roomCaller(ctx, in.Screen), in.Code)
	if err != nil {
		return ghostWords{}, err
	}
	page, err := grid.Words(room, in.Prefix, paging.Request(in.Paging))
	return ghostWords(page), err
}

func (a routes) makeGridSheet(ctx context.Context, in *gridSheetRequest) (grid.Sheet, error) {
	if err := a.Charge(ctx, limit.Making, 1); err != nil {
		return grid.Sheet{}, err
	}
	plan := route.OrZero(in.Body)
	choice := wordset.Choice{Dictionary: plan.Dictionary, Words: plan.Words}
	return grid.NewSheet(ctx, a.App.Words, choice, plan.GridOptions, grid.Details{Seed: plan.Seed, Row: plan.Row, Col: plan.Col})
}
