package web

import (
	"github.com/wordlink/wordlink/views/rooms"
	"github.com/wordlink/wordlink/views/rooms/race"
	"github.com/wordlink/wordlink/views/rooms/turns"
)

func init() { rooms.Games = []rooms.Game{race.Pages, turns.GhostPages, turns.GridPages} }
