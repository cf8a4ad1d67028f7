package rooms

import (
	"slices"

	"github.com/wordlink/wordlink/handlers/app/rooms"
)

// Games are the games that a host is offered, in order.
var Games []Game

func GameOf(game rooms.Game) Game {
	return Games[slices.IndexFunc(Games, func(g Game) bool { return g.ID == game })]
}
