// Package rooms serves the JSON routes of rooms and of their games.
package rooms

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

// RoomPath names a room in a route's path.
type RoomPath struct {
	Code string `path:"code" example:"KTW47M"`
}

type viewRoomRequest struct {
	RoomPath
	Screen string `query:"screen" example:"q4n7c2x6k3v5t2wb" doc:"The room's screen_key, for the big screen's view. It needs no token."`
}

type gameRequest struct {
	RoomPath
	Number int    `path:"number" minimum:"1" maximum:"1000000000" example:"1"`
	Screen string `query:"screen" example:"q4n7c2x6k3v5t2wb" doc:"The room's screen_key, in place of a token."`
}

type planRequest struct{ Body roomPlan }

type seatRequest struct {
	Name     string `json:"name,omitempty" example:"Sam" doc:"By default, the player's own."`
	HandOver bool   `json:"hand_over,omitempty" example:"false" doc:"Seats the named person on a device that has a seat already. That seat keeps its results, and its name returns to it."`
}

type joinRoomRequest struct {
	RoomPath
	Body *seatRequest
}

type roomActionRequest struct {
	RoomPath
	Body roomAction
}

type deletedRoom struct {
	Deleted bool `json:"deleted" example:"true"`
}

type leftRoom struct {
	Left bool `json:"left" example:"true"`
}

const roomActions = "The `type` says what is done, and which other fields count.\n\n" +
	"| game | who | types |\n|---|---|---|\n" +
	"| any | host | `start`, `add_bot {level}`, `kick {player}`, `readmit {player?}`, `rename {player, name}`, `approve_name {player, name?}`, `lock`, `unlock` |\n" +
	"| race | host | `start {from?, to?, wildcard?, difficulty?, mode?, play_on?, seconds?}`, `wildcard {letter}`, " +
	"`reinstate {player}`, `judge {name, ladder}`, `end_round`, `mask`, `unmask` |\n" +
	"| race | contestant | `draft {ladder}`, `submit {ladder}`; `give_up` if the host plays; `ready` in a duel |\n" +
	"| ghost, grid | host | `add_player {name}` for somebody on the host's device |\n" +
	"| ghost | player | `letter {letter}`, `challenge`, `witness {word}` |\n" +
	"| grid | host | `start {seed?, row?, col?, target?}` |\n" +
	"| grid | player | `place {word, row, col}`, `pass` |\n\n" +
	"The answer is the room after the action, and after any computer player's reply."

const roomEvents = "Server-sent events named `room`, each the whole room as the caller may see it, the first at once. " +
	"A last event named `gone` says that the caller was removed, or the room deleted."

// routes has the handlers.
type routes struct{ *route.Router }

// Mount adds the routes.
func Mount(r *route.Router) {
	nameSchemas(r)
	a := routes{r}
	const tag = "Rooms"
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /rooms", ID: "createRoom", Tag: tag, Access: route.PlayersOnly, Status: http.StatusCreated,
		Summary: "Open a room", Description: "The caller is its host. A room is deleted 30 days after its last action.",
	}, a.createRoom)
	route.Handle(a.Router, route.Spec{Pattern: "GET /rooms", ID: "listRooms", Tag: tag, Access: route.PlayersOnly, Summary: "List the rooms that the caller hosts or sits in"}, route.Paged(a.App.Rooms.Mine))
	route.Handle(a.Router, route.Spec{Pattern: "GET /rooms/{code}", ID: "getRoom", Tag: tag, Summary: "Read a room", Description: "For its host, its players and its screen."}, a.getRoom)
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /rooms/{code}/games/{number}", ID: "getRoomGame", Tag: tag,
		Summary: "Read a game of Ghost or Do Dot Hot", Description: "The room as it was when that game ended, or as it is if it has not.",
	}, a.getRoomGame)
	route.Handle(a.Router, route.Spec{Pattern: "DELETE /rooms/{code}", ID: "deleteRoom", Tag: tag, Access: route.PlayersOnly, Summary: "Delete a room"}, a.deleteRoom)
	route.Handle(a.Router, route.Spec{Pattern: "GET /rooms/{code}/door", ID: "getRoomDoor", Tag: tag, Summary: "See whether a room can be joined"}, a.getRoomDoor)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /rooms/{code}/players", ID: "joinRoom", Tag: tag, Access: route.PlayersOnly,
		Summary: "Join a room", Description: "A player who has a seat returns to it.",
	}, a.joinRoom)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /rooms/{code}/leave", ID: "leaveRoom", Tag: tag, Access: route.PlayersOnly, Summary: "Leave a race in which the host plays",
		Description: "A duel's match ends without a result. A host passes the room to the first person who is still in it.",
	}, a.leaveRoom)
	route.Handle(a.Router, route.Spec{Pattern: "POST /rooms/{code}/actions", ID: "actInRoom", Tag: tag, Access: route.PlayersOnly, Summary: "Act in a room", Description: roomActions}, a.actInRoom)
	route.HandleRaw(a.Router, route.Spec{Pattern: "GET /rooms/{code}/events", ID: "followRoom", Tag: tag, Summary: "Follow a room", Description: roomEvents},
		a.followRoom, route.AnswersWith("text/event-stream", "A stream of events.", "event: room\ndata: {\"code\":\"KTW47M\",\"game\":\"race\"}\n\n"))
	a.mountRaces()
	a.mountGhost()
	a.mountGrid()
}

func (a routes) roomCaller(ctx context.Context, screenKey string) rooms.Caller {
	who := route.CallerOf(ctx)
	return rooms.Caller{Player: who.Player, ScreenKey: screenKey, Guesses: a.Limits.Guesses(who.ID, who.Address())}
}

func (a routes) createRoom(ctx context.Context, in *planRequest) (room, error) {
	if err := a.Charge(ctx, limit.Making, 1); err != nil {
		return room{}, err
	}
	plan := rooms.Plan{Game: in.Body.Game, Choice: in.Body.choice(), Options: in.Body.Options, Class: in.Body.Class, Charge: a.Limits.Storing(route.CallerOf(ctx).Address())}
	opened, err := withViews(a.App.Rooms.Create(ctx, route.Player(ctx), plan))
	if err != nil {
		return room{}, err
	}
	opened.Sensitive = a.App.Words.Sensitive(opened.Language, slices.Concat(in.Body.Words, in.Body.Options.Targets))
	return opened, nil
}

func (a routes) getRoom(ctx context.Context, in *viewRoomRequest) (room, error) {
	return withViews(a.App.Rooms.Get(ctx, a.roomCaller(ctx, in.Screen), in.Code))
}

func (a routes) getRoomGame(ctx context.Context, in *gameRequest) (room, error) {
	played, err := a.App.Rooms.Played(ctx, a.roomCaller(ctx, in.Screen), in.Code, in.Number)
	return withViews(played.Room, err)
}

func (a routes) deleteRoom(ctx context.Context, in *RoomPath) (deletedRoom, error) {
	return deletedRoom{Deleted: true}, a.App.Rooms.Delete(ctx, a.roomCaller(ctx, ""), in.Code)
}

func (a routes) getRoomDoor(ctx context.Context, in *RoomPath) (rooms.Door, error) {
	return a.App.Rooms.Door(ctx, a.roomCaller(ctx, ""), in.Code)
}

func (a routes) joinRoom(ctx context.Context, in *joinRoomRequest) (room, error) {
	seat, join := route.OrZero(in.Body), a.App.Rooms.Join
	if seat.HandOver {
		join = a.App.Rooms.HandOver
	}
	return withViews(join(ctx, a.roomCaller(ctx, ""), in.Code, seat.Name))
}

func (a routes) leaveRoom(ctx context.Context, in *RoomPath) (leftRoom, error) {
	return leftRoom{Left: true}, a.App.Rooms.Leave(ctx, a.roomCaller(ctx, ""), in.Code)
}

func (a routes) actInRoom(ctx context.Context, in *roomActionRequest) (room, error) {
	in.Body.Details = []any{in.Body.RaceDetails, in.Body.GridDetails}
	result, err := a.App.Rooms.Act(ctx, a.roomCaller(ctx, ""), in.Code, in.Body.Action)
	return withViews(result.Room, err)
}

// followRoom writes the status itself, so that it can still refuse.
func (a routes) followRoom(ctx context.Context, in *viewRoomRequest) (*huma.StreamResponse, error) {
	c, who := route.CallerOf(ctx).Echo, a.roomCaller(ctx, in.Screen)
	asJSON := func(w io.Writer, r rooms.Room) error { return json.NewEncoder(w).Encode(roomOf(r)) }
	return &huma.StreamResponse{Body: func(huma.Context) {
		if err := a.Live.Stream(c.Response(), c.Request(), who, in.Code, asJSON); err != nil && !c.Response().Committed {
			_ = a.Error(c, err) // it fails only when the client has gone
		}
	}}, nil
}
