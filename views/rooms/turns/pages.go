package turns

import (
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/grid"
	roomviews "github.com/wordlink/wordlink/views/rooms"
	"github.com/wordlink/wordlink/views/ui"
)

var (
	GhostPages = roomviews.Game{ID: rooms.Ghost, Name: "Ghost", Icon: ui.IconGhost, Seats: 2, Setup: GhostPath, Page: ghostPage, Body: ghostBody, Spoken: ghostSpoken}
	GridPages  = roomviews.Game{ID: rooms.Grid, Name: "Do Dot Hot", Icon: ui.IconGrid, Seats: grid.MaxPlayers, Setup: GridPath, Page: gridPage, Body: gridBody, Spoken: gridSpoken}
)
