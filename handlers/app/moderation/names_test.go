package moderation_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/player"
)

// spread puts a player's name on a seat and in a group's name, and gives a way to read all three.
func spread(t *testing.T, a *apptest.App, who player.Player) (shown func() []string) {
	ctx, host := t.Context(), a.Player(t, "Host")
	code := apptest.Must(a.Rooms.Create(ctx, host, rooms.Plan{Game: "race"})).Code
	apptest.Must(a.Rooms.Join(ctx, rooms.Caller{Player: who}, code, ""))
	group := apptest.Must(a.Groups.Create(ctx, who, groups.Plan{Name: "Team " + who.Name}))
	return func() []string {
		return []string{
			apptest.Must(a.Moderation.Player(ctx, who.ID)).Name,
			apptest.Must(a.Rooms.Get(ctx, rooms.Caller{Player: host}, code)).Players[0].Name,
			apptest.Must(a.Groups.Get(ctx, who, group.ID)).Name,
		}
	}
}

func wantGone(t *testing.T, name string, shown []string) {
	t.Helper()
	if strings.Contains(strings.Join(shown, " "), name) {
		t.Errorf("%q still shows in %q", name, shown)
	}
}

func TestAHiddenNameGoesFromRoomsAndGroupsButNotFromNamesakes(t *testing.T) {
	a := withPets(t)
	who := a.Player(t, "Zork")
	theirs, namesakes := spread(t, a, who), spread(t, a, a.Player(t, "Zork"))
	other := apptest.Must(a.Groups.Create(t.Context(), who, groups.Plan{Name: "Zorkmids"}))
	apptest.Must(a.Moderation.HideName(t.Context(), admin, who.ID))
	wantGone(t, "Zork", theirs())
	kept := append(namesakes(), apptest.Must(a.Groups.Get(t.Context(), who, other.ID)).Name)
	if !slices.Equal(kept, []string{"Zork", "Zork", "Team Zork", "Zorkmids"}) {
		t.Errorf("other names became %q", kept)
	}
}

func TestBlockingAWordReplacesNamesEverywhereInAnyCase(t *testing.T) {
	a := withPets(t)
	for language, name := range map[string]string{"ru": "Дурак", "de": "Ärschlein"} {
		shown := spread(t, a, a.Player(t, name))
		apptest.Must(a.Moderation.EditLists(t.Context(), admin, language, moderation.ListEdit{Blocked: []string{strings.ToLower(name)}}))
		wantGone(t, name, shown())
	}
}

func TestASearchForANameIgnoresCaseAndAccents(t *testing.T) {
	a := withPets(t)
	for _, name := range []string{"Émile Zola", "Émile", "Emma"} {
		a.Player(t, name)
	}
	for part, want := range map[string][]string{"émile": {"Émile", "Émile Zola"}, "EMILE": {"Émile", "Émile Zola"}, "%": nil} {
		var got []string
		for _, found := range apptest.Must(a.Moderation.Players(t.Context(), part, paging.Request{})).Items {
			got = append(got, found.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", part, got, want)
		}
	}
}
