package rooms

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/rooms/ghost"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

type ghostWordsRequest struct {
	RoomPath
	route.Paging
	Screen string `query:"screen" example:"q4n7c2x6k3v5t2wb" doc:"The room's screen_key, in place of a token."`
	Prefix string `query:"prefix" maxLength:"200" example:"cat"`
}

type ghostWords struct {
	Items      []string `json:"items" example:"[\"catch\",\"cater\"]"`
	NextCursor string   `json:"next_cursor,omitempty" example:"NTA" doc:"Absent on the last page."`
}

type ghostList struct {
	Dictionary string   `json:"dictionary,omitempty" example:"en-kids"`
	Words      []string `json:"words,omitempty" maxItems:"20000" example:"[\"frog\",\"cat\"]" doc:"In place of the dictionary. With neither, the starter list."`
	MinLength  int      `json:"min_length,omitempty" example:"3"`
}

type ghostKeyRequest struct{ Body *ghostList }

func (a routes) mountGhost() {
	const tag = "Rooms"
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /rooms/{code}/ghost/words", ID: "listGhostWords", Tag: tag,
		Summary: "List the words of a match of Ghost", Description: "Blocked words are left out, and so are a dictionary's sensitive ones.",
	}, a.listGhostWords)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /ghost/key", ID: "solveGhost", Tag: tag,
		Summary: "Solve a list for Ghost", Description: "The host's key, for a game on paper.",
	}, a.solveGhost)
}

func (a routes) listGhostWords(ctx context.Context, in *ghostWordsRequest) (ghostWords, error) {
	room, err := a.App.Rooms.Get(ctx, a.roomCaller(ctx, in.Screen), in.Code)
	if err != nil {
		return ghostWords{}, err
	}
	page, err := ghost.Words(room, in.Prefix, paging.Request(in.Paging))
	return ghostWords(page), err
}

func (a routes) solveGhost(ctx context.Context, in *ghostKeyRequest) (ghost.Key, error) {
	if err := a.Charge(ctx, limit.Making, 1); err != nil {
		return ghost.Key{}, err
	}
	wanted := route.OrZero(in.Body)
	return a.App.Ghost.Solve(ctx, wordset.Choice{Dictionary: wanted.Dictionary, Words: wanted.Words}, ghost.Options{MinLength: wanted.MinLength})
}
