package rooms

import (
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/ghost"
	"github.com/wordlink/wordlink/handlers/app/rooms/grid"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	ghostrules "github.com/wordlink/wordlink/rules/ghost"
	gridrules "github.com/wordlink/wordlink/rules/grid"
	racerules "github.com/wordlink/wordlink/rules/race"
)

// A room, its options and its actions each have one JSON shape for all games.
// The aliases let a struct embed each game's part of it.
type (
	RaceOptions  = race.Options
	GhostOptions = ghost.Options
	GridOptions  = grid.Options
	RaceDetails  = race.Details
	GridDetails  = grid.Details
)

// gameName stands for [rooms.Game] in the OpenAPI document.
type gameName string

func (gameName) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Enum: []any{string(race.Game), string(ghost.Game), string(grid.Game)}}
}

type roomPlan struct {
	Game       rooms.Game  `json:"game" example:"race"`
	Dictionary string      `json:"dictionary,omitempty" example:"en-kids"`
	Words      []string    `json:"words,omitempty" maxItems:"20000" example:"[\"cat\",\"cot\",\"dot\",\"dog\"]" doc:"A list of the room's own, in place of the dictionary, which then gives only the language."`
	Class      string      `json:"class,omitempty" example:"g5t2w7hq3nd4k6ya" doc:"Race: a class that the caller owns. Only its members can join, and their results stay with it."`
	Options    roomOptions `json:"options,omitzero" required:"false"`
}

func (p roomPlan) choice() wordset.Choice {
	return wordset.Choice{Dictionary: p.Dictionary, Words: p.Words}
}

type roomOptions struct {
	RaceOptions
	GhostOptions
	GridOptions
}

type roomAction struct {
	rooms.Action
	RaceDetails
	GridDetails
}

type room struct {
	rooms.Room
	Race  *race.View  `json:"race,omitempty"`
	Ghost *ghost.View `json:"ghost,omitempty"`
	Grid  *grid.View  `json:"grid,omitempty"`

	Sensitive []string `json:"sensitive,omitempty" example:"[\"slavery\"]" doc:"Only as a room is opened: the host's own words that are usually hidden, and that show in this room."`
}

func roomOf(r rooms.Room) room {
	return room{Room: r, Race: race.ViewOf(r), Ghost: ghost.ViewOf(r), Grid: grid.ViewOf(r)}
}

func withViews(r rooms.Room, err error) (room, error) { return roomOf(r), err }

func nameSchemas(r *route.Router) {
	route.Name[pairs.Advice](r, "RoomAdvice")
	route.Name[rooms.Door](r, "RoomDoor")
	route.Name[race.Entry](r, "RoomEntry")
	route.Name[racerules.Fault](r, "RoomLadderFault")
	route.Name[pairs.Linkage](r, "RoomLinkage")
	route.Name[rooms.Listed](r, "RoomListed")
	route.Name[race.Pairing](r, "RoomPairing")
	route.Name[pairs.Proposal](r, "RoomProposal")
	route.Name[race.Report](r, "RoomReport")
	route.Name[race.RoundReport](r, "RoomRoundReport")
	route.Name[rooms.Seat](r, "RoomSeat")
	route.Name[race.Standing](r, "RoomStanding")
	route.Name[pairs.Target](r, "RoomTarget")
	route.Name[pairs.WildLetter](r, "RoomWildLetter")
	route.Name[pairs.Worksheet](r, "RoomWorksheet")
	route.Name[pairs.WorksheetPlan](r, "RoomWorksheetPlan")
	route.Name[racerules.Puzzle](r, "RacePuzzle")
	route.Name[race.View](r, "RaceView")
	route.Name[race.Rival](r, "RaceRival")
	route.Name[race.DuelView](r, "RaceDuel")
	route.Name[ghost.Chance](r, "GhostChance")
	route.Name[ghost.Event](r, "GhostEvent")
	route.Name[ghost.Key](r, "GhostKey")
	route.Name[ghostrules.Opening](r, "GhostOpening")
	route.Name[ghost.View](r, "GhostView")
	route.Name[grid.Cell](r, "GridCell")
	route.Name[grid.Result](r, "GridResult")
	route.Name[gridrules.Cell](r, "GridSpot")
	route.Name[grid.Sheet](r, "GridSheet")
	route.Name[grid.Turn](r, "GridTurn")
	route.Name[grid.View](r, "GridView")
	r.Outline().Components.Schemas.RegisterTypeAlias(reflect.TypeFor[rooms.Game](), reflect.TypeFor[gameName]())
}
