package rooms

import (
	"reflect"

	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/ghost"
	"github.com/wordlink/wordlink/handlers/app/rooms/grid"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	ghostrules "github.com/wordlink/wordlink/rules/ghost"
	gridrules "github.com/wordlink/wordlink/rules/grid"
	racerules "github.com/wordlink/wordlink/rules/race"
)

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
	route.Name[ghost.Chance](r, "GhostChance")
	route.Name[ghost.Event](r, "GhostEvent")
	route.Name[ghost.Key](r, "GhostKey")
	route.Name[ghostrules.Opening](r, "GhostOpening")
	route.Name[ghost.View](r, "GhostView")
	route.Name[grid.Cell](r, "GridCell")
	route.Name[grid.Result](r, "GridResult")
	route.Name[gridrules.Cell](r, "GridSpot")
	route.Name[grid.Turn](r, "GridTurn")
	route.Name[grid.View](r, "GridView")
	r.Huma.OpenAPI().Components.Schemas.RegisterTypeAlias(reflect.TypeFor[rooms.Game](), reflect.TypeFor[gameName]())
}
