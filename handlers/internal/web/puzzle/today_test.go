package puzzle_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/player"
)

func TestTodayShowsTheTitleWithPlayInViewAndTicksWhatIsFinished(t *testing.T) {
	server := servertest.New(t)
	ada := sitetest.NewRegular(t, server, "Ada")
	page := ada.Tab(t, server.URL, browsertest.Options{Size: browsertest.Narrow})
	for _, track := range []string{"link", "mini", "classic"} {
		daily := apptest.Must(server.Schedule.Daily(t.Context(), "en-us", track, "", player.UTC))
		page.Go("/?track=" + track)
		sitetest.WantTexts(t, page, ".pair-title", daily.Title)
		if below := browsertest.Eval[float64](page, `document.querySelector(".primary").getBoundingClientRect().bottom - innerHeight`); below > 0 {
			t.Errorf("on %s, Play ends %v px below the screen", track, below)
		}
		if track != "classic" {
			server.Solve(t, ada.Player, daily, 0)
		}
	}
	sitetest.WantTexts(t, page, `.tabs [aria-label$=", finished"]`, "Mini", "Link")
	page.Audit("today-ticked")
}

func TestTodayOffersANarrowTrackOnlyToThoseWhoSeekIt(t *testing.T) {
	server := servertest.New(t)
	kids := apptest.Must(server.Catalog.Dictionary(t.Context(), "en-kids"))
	if len(kids.Narrow) == 0 {
		t.Fatal("Kids' English has no narrow track to test with")
	}
	client, tab := sitetest.NewFormClient(t, server), "track="+kids.Narrow[0]
	client.Get("/?dictionary=en-kids").Want(http.StatusOK, "track=classic").Without(tab)
	client.Get("/?"+tab).Want(http.StatusOK, tab)
}

func TestOnlyItsMakerFindsACustomPuzzleInTheirList(t *testing.T) {
	server := servertest.New(t)
	maker := sitetest.NewFormClient(t, server)
	maker.Get("/made").Want(http.StatusOK, "None yet")
	maker.Post("/make", "from", "cold", "to", "warm").Want(http.StatusOK)
	maker.Get("/made").Want(http.StatusOK, "cold → warm", "Change a letter")
	sitetest.NewFormClient(t, server).Get("/made").Without("cold → warm")

	bot := server.Guest(t, "Bot")
	bot.Post("/puzzles", `{"length": 3}`).WantStatus(http.StatusCreated)
	bot.Get("/me/puzzles").Want("items", []any{})
	id := bot.Post("/puzzles", `{"from": "cat", "to": "dog"}`).Text("id")
	bot.Get("/me/puzzles").Want("items.0.id", id)
}
