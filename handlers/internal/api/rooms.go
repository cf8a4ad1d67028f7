package api

import (
	"context"
	"encoding/json"
	"io"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordlink/wordlink/handlers/app/rooms"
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

type planRequest struct{ Body rooms.Plan }

type seatRequest struct {
	Name string `json:"name,omitempty" example:"Sam" doc:"By default, the player's own."`
}

type joinRoomRequest struct {
	RoomPath
	Body *seatRequest
}

type roomActionRequest struct {
	RoomPath
	Body rooms.Action
}

type deletedRoom struct {
	Deleted bool `json:"deleted" example:"true"`
}

const roomActions = "The `type` says what is done, and which other fields count.\n\n" +
	"| game | who | types |\n|---|---|---|\n" +
	"| any | host | `start`, `kick {player}`, `readmit`, `rename {player, name}`, `lock`, `unlock` |\n" +
	"| race | host | `start {from?, to?, wildcard?, difficulty?, mode?, play_on?, seconds?}`, `wildcard {letter}`, " +
	"`reinstate {player}`, `judge {name, ladder}`, `end_round`, `mask`, `unmask` |\n" +
	"| race | contestant | `draft {ladder}`, `submit {ladder}` |\n" +
	"| ghost, grid | host | `add_bot {level}`, `add_player {name}` for somebody on the host's device |\n" +
	"| ghost | player | `letter {letter}`, `challenge`, `witness {word}` |\n" +
	"| grid | host | `start {seed?, row?, col?}` |\n" +
	"| grid | player | `place {word, row, col}`, `pass` |\n\n" +
	"The answer is the room after the action, and after any computer player's reply."

const roomEvents = "Server-sent events named `room`, each the whole room as the caller may see it, the first at once. " +
	"A last event named `gone` says that the caller was removed, or the room deleted."

func (a *API) mountRooms() {
	const tag = "Rooms"
	handle(a, route{
		pattern: "POST /rooms", id: "createRoom", tag: tag, access: playersOnly, status: http.StatusCreated,
		summary: "Open a room", description: "The caller is its host. A room is deleted 30 days after its last action.",
	}, a.createRoom)
	handle(a, route{pattern: "GET /rooms", id: "listRooms", tag: tag, access: playersOnly, summary: "List the rooms that the caller hosts or sits in"}, a.listRooms)
	handle(a, route{pattern: "GET /rooms/{code}", id: "getRoom", tag: tag, summary: "Read a room", description: "For its host, its players and its screen."}, a.getRoom)
	handle(a, route{pattern: "DELETE /rooms/{code}", id: "deleteRoom", tag: tag, access: playersOnly, summary: "Delete a room"}, a.deleteRoom)
	handle(a, route{pattern: "GET /rooms/{code}/door", id: "getRoomDoor", tag: tag, summary: "See whether a room can be joined"}, a.getRoomDoor)
	handle(a, route{
		pattern: "POST /rooms/{code}/players", id: "joinRoom", tag: tag, access: playersOnly,
		summary: "Join a room", description: "A player who has a seat returns to it.",
	}, a.joinRoom)
	handle(a, route{pattern: "POST /rooms/{code}/actions", id: "actInRoom", tag: tag, access: playersOnly, summary: "Act in a room", description: roomActions}, a.actInRoom)
	handleRaw(a, route{pattern: "GET /rooms/{code}/events", id: "followRoom", tag: tag, summary: "Follow a room", description: roomEvents},
		a.followRoom, answersWith("text/event-stream", "A stream of events.", "event: room\ndata: {\"code\":\"KTW47M\",\"game\":\"race\"}\n\n"))
	a.mountRaces()
	a.mountGhost()
}

func (a *API) roomCaller(ctx context.Context, screenKey string) rooms.Caller {
	who := callerOf(ctx)
	return rooms.Caller{Player: who.Player, ScreenKey: screenKey, Guesses: a.cfg.Limits.Guesses(who.ID, who.address())}
}

func (a *API) createRoom(ctx context.Context, in *planRequest) (rooms.Room, error) {
	if err := a.charge(ctx, limit.Making, 1); err != nil {
		return rooms.Room{}, err
	}
	return a.app.Rooms.Create(ctx, playerOf(ctx), in.Body)
}

func (a *API) listRooms(ctx context.Context, in *Paging) (page list[rooms.Listed], err error) {
	page.Items, page.NextCursor, err = a.app.Rooms.Page(ctx, playerOf(ctx), in.Limit, in.Cursor)
	return page, err
}

func (a *API) getRoom(ctx context.Context, in *viewRoomRequest) (rooms.Room, error) {
	return a.app.Rooms.Get(ctx, a.roomCaller(ctx, in.Screen), in.Code)
}

func (a *API) deleteRoom(ctx context.Context, in *RoomPath) (deletedRoom, error) {
	return deletedRoom{Deleted: true}, a.app.Rooms.Delete(ctx, a.roomCaller(ctx, ""), in.Code)
}

func (a *API) getRoomDoor(ctx context.Context, in *RoomPath) (rooms.Door, error) {
	return a.app.Rooms.Door(ctx, a.roomCaller(ctx, ""), in.Code)
}

func (a *API) joinRoom(ctx context.Context, in *joinRoomRequest) (rooms.Room, error) {
	return a.app.Rooms.Join(ctx, a.roomCaller(ctx, ""), in.Code, orZero(in.Body).Name)
}

func (a *API) actInRoom(ctx context.Context, in *roomActionRequest) (rooms.Room, error) {
	return a.app.Rooms.Act(ctx, a.roomCaller(ctx, ""), in.Code, in.Body)
}

// followRoom writes the status itself, so that it can still refuse.
func (a *API) followRoom(ctx context.Context, in *viewRoomRequest) (*huma.StreamResponse, error) {
	c, who := callerOf(ctx).echo, a.roomCaller(ctx, in.Screen)
	asJSON := func(w io.Writer, room rooms.Room) error { return json.NewEncoder(w).Encode(room) }
	return &huma.StreamResponse{Body: func(huma.Context) {
		if err := a.cfg.Live.Stream(c.Response(), c.Request(), who, in.Code, asJSON); err != nil && !c.Response().Committed {
			_ = a.Error(c, err) // it fails only when the client has gone
		}
	}}, nil
}
