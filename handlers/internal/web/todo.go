package web

import (
	"github.com/wordlink/wordlink/views/rooms"
	"github.com/wordlink/wordlink/views/rooms/turns"
)

func init() { rooms.TodoGames = []rooms.Game{turns.GhostPages, turns.GridPages} }
