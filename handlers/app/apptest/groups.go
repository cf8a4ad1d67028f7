package apptest

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/players"
)

// Child seats a new child in a class.
func (a *App) Child(t testing.TB, class groups.Group, name string) players.Guest {
	t.Helper()
	child := Must(a.Players.Create(t.Context(), players.Profile{Name: &name, Private: new(true)}))
	if err := groups.SeatChild(t.Context(), a.DB.Queries, &class, child.ID, a.Now()); err != nil {
		t.Fatal(err)
	}
	return child
}
