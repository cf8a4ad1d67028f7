package apptest

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/app/wordset"
)

// RaceLadder links the pair of a race's present round, whose solution the room may hide.
func (a *App) RaceLadder(t testing.TB, room rooms.Room) []string {
	t.Helper()
	view := race.ViewOf(room)
	words := Must(a.Words.Choose(t.Context(), wordset.Choice{Dictionary: room.Dictionary}))
	setter := Must(a.Pairs.Setter(words, string(view.Rules)))
	return Must(setter.Given(t.Context(), view.From, view.To, view.Wildcard)).Solution
}
