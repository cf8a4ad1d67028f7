package rooms

import (
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/rules/race"
)

func nameSchemas(r *route.Router) {
	route.Name[rooms.Action](r, "RoomAction")
	route.Name[rooms.Advice](r, "RoomAdvice")
	route.Name[rooms.Door](r, "RoomDoor")
	route.Name[rooms.Entry](r, "RoomEntry")
	route.Name[rooms.LadderFault](r, "RoomLadderFault")
	route.Name[rooms.Linkage](r, "RoomLinkage")
	route.Name[rooms.Listed](r, "RoomListed")
	route.Name[rooms.Options](r, "RoomOptions")
	route.Name[rooms.Pairing](r, "RoomPairing")
	route.Name[rooms.Plan](r, "RoomPlan")
	route.Name[rooms.Proposal](r, "RoomProposal")
	route.Name[rooms.Report](r, "RoomReport")
	route.Name[rooms.RoundReport](r, "RoomRoundReport")
	route.Name[rooms.Seat](r, "RoomSeat")
	route.Name[rooms.Standing](r, "RoomStanding")
	route.Name[rooms.Target](r, "RoomTarget")
	route.Name[rooms.WildLetter](r, "RoomWildLetter")
	route.Name[rooms.Worksheet](r, "RoomWorksheet")
	route.Name[rooms.WorksheetPlan](r, "RoomWorksheetPlan")
	route.Name[race.Puzzle](r, "RacePuzzle")
}
