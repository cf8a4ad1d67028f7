package apptest

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/classes"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/player"
)

// Child seats a new child in a class.
func (a *App) Child(t testing.TB, class groups.Group, name string) players.Guest {
	t.Helper()
	owner := player.Player{ID: Must(a.DB.GroupMembers(t.Context(), class.ID))[0].ID, Zone: player.UTC}
	for _, child := range Must(a.Classes.Add(t.Context(), owner, class.ID, classes.List{Names: []string{name}})).Children {
		if child.Name == name {
			return Must(a.Players.OpenCard(t.Context(), "", players.CardProof{Key: child.Card.Key})).Guest
		}
	}
	t.Fatalf("the class has no %q", name)
	return players.Guest{}
}
