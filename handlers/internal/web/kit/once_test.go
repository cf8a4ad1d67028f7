package kit_test

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

func TestMain(m *testing.M) { sitetest.Main(m) }

func TestAFormSentTwiceToTwoServersCreatesOneThing(t *testing.T) {
	server := servertest.New(t)
	servers := []*servertest.Server{server, server.Another(t)}
	host := server.Guest(t, "Host")
	code := host.Post("/rooms", map[string]string{"game": "race"}).Text("code")
	group := "/groups/" + host.Post("/groups", map[string]string{"name": "Club"}).Text("id")
	count := func(table string) (rows int) {
		if err := server.DB.Pool.QueryRow(t.Context(), "SELECT count(*) FROM "+table).Scan(&rows); err != nil {
			t.Fatal(err)
		}
		return rows
	}
	for _, form := range []struct{ page, action, fields, table string }{
		{"/groups", "/groups", "name Club", "groups"},
		{group, group + "/join", "player Ada", "group_members"},
		{"/host", "/host", "", "rooms"},
		{"/ghost", "/ghost", "with link", "rooms"},
		{"/grid", "/grid", "with link", "rooms"},
		{"/practice", "/practice", "", "puzzles"},
		{"/make", "/make", "from cold to warm", "puzzles"},
		{"/join", "/join", "name Ada code " + code, "room_seats"},
	} {
		before, guests := count(form.table), count("players")
		fields := strings.Fields(form.fields)
		sent := append(slices.Clone(fields), ui.OnceField, sitetest.NewFormClient(t, server).Get(form.page).Once(form.action))
		// A first visit has no cookie to tell that the two are one.
		var tabs [2]sitetest.FormClient
		var paths [2]string
		var both sync.WaitGroup
		for i, each := range servers {
			tabs[i] = sitetest.NewFormClient(t, each)
			both.Go(func() { paths[i] = tabs[i].Post(form.action, sent...).Want(http.StatusOK).Request.URL.Path })
		}
		both.Wait()
		if made, enrolled := count(form.table)-before, count("players")-guests; made != 1 || enrolled != 1 || paths[0] != paths[1] {
			t.Errorf("%s made %d %s and %d players, and led to %q", form.action, made, form.table, enrolled, paths)
		}
		for _, each := range servers {
			sitetest.NewFormClient(t, each).Post(form.action, fields...).Want(http.StatusOK)
		}
		if made := count(form.table) - before; made != 3 {
			t.Errorf("%s, sent twice more without its field, has made %d %s", form.action, made, form.table)
		}
	}
}

func TestAFormThatIsRefusedOrChangedActsAgain(t *testing.T) {
	browser := sitetest.NewFormClient(t, servertest.New(t))
	once := browser.Get("/groups").Once("/groups")
	for range 2 {
		browser.Post("/groups", "name", " ", ui.OnceField, once).Want(http.StatusUnprocessableEntity, "A name needs")
	}
	for _, name := range []string{"Owls", "Larks"} {
		browser.Post("/groups", "name", name, ui.OnceField, once).Want(http.StatusOK, name)
	}
}
