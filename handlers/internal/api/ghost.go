package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

type ghostWordsRequest struct {
	RoomPath
	Paging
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

func (a *API) mountGhost() {
	const tag = "Rooms"
	handle(a, route{
		pattern: "GET /rooms/{code}/ghost/words", id: "listGhostWords", tag: tag,
		summary: "List the words of a match of Ghost", description: "Blocked and sensitive words are left out.",
	}, a.listGhostWords)
	handle(a, route{
		pattern: "POST /ghost/key", id: "solveGhost", tag: tag,
		summary: "Solve a list for Ghost", description: "The host's key, for a game on paper.",
	}, a.solveGhost)
}

func (a *API) listGhostWords(ctx context.Context, in *ghostWordsRequest) (page ghostWords, err error) {
	room, err := a.app.Rooms.Get(ctx, a.roomCaller(ctx, in.Screen), in.Code)
	if err == nil {
		page.Items, page.NextCursor, err = room.GhostWords(in.Prefix, in.Limit, in.Cursor)
	}
	return page, err
}

func (a *API) solveGhost(ctx context.Context, in *ghostKeyRequest) (rooms.GhostKey, error) {
	if err := a.charge(ctx, limit.Making, 1); err != nil {
		return rooms.GhostKey{}, err
	}
	wanted := orZero(in.Body)
	plan := rooms.Plan{Dictionary: wanted.Dictionary, Words: wanted.Words}
	plan.Options.MinLength = wanted.MinLength
	return a.app.Rooms.SolveGhost(ctx, plan)
}
