package views

import (
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/grid"
)

// hostedGames is the order in which a host is offered the games.
var hostedGames = []rooms.Game{rooms.Race, rooms.Ghost, rooms.Grid}

func roomGameOf(game rooms.Game) roomGame {
	return map[rooms.Game]roomGame{
		rooms.Race:  {name: "Word Link race", icon: IconFlag, setup: "/host", page: racePage, body: raceBody, spoken: raceSpoken},
		rooms.Ghost: {name: "Ghost", icon: IconGhost, seats: 2, setup: GhostPath, page: ghostPage, body: ghostBody, spoken: ghostSpoken},
		rooms.Grid:  {name: "Do Dot Hot", icon: IconGrid, seats: grid.MaxPlayers, setup: GridPath, page: gridPage, body: gridBody, spoken: gridSpoken},
	}[game]
}
