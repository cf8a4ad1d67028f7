package progress_test

import (
	"fmt"
	"html"
	"net/http"
	"regexp"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/ui"
)

func TestTheBoardsPinThePlayerInEveryPeriod(t *testing.T) {
	server := servertest.New(t)
	ada := sitetest.NewRegular(t, server, "Ada")
	// A Sunday, then a Monday: one month, and two weeks.
	server.Clock.Advance(-24 * time.Hour)
	server.Solve(t, ada.Player, classicOf(t, server, ""), 0)
	server.Clock.Advance(24 * time.Hour)
	daily := classicOf(t, server, "")
	for i := range 7 {
		server.Solve(t, server.Player(t, fmt.Sprint("Rival ", i+1)), daily, i%2)
	}
	server.Solve(t, ada.Player, daily, 2)
	mini := apptest.Must(server.Schedule.Daily(t.Context(), "", "mini", "", player.UTC))
	server.Solve(t, server.Player(t, "Wolfeschlegelsteinhausen"), mini, 0)

	page := ada.Tab(t, server.URL, browsertest.Options{})
	firstRow := func(title string, cells ...string) {
		t.Helper()
		page.WaitText("#shown", title)
		page.Settle()
		sitetest.WantTexts(t, page, "tbody:first-of-type tr.mine:first-child td", cells...)
	}
	page.Go("/leaderboards")
	firstRow("Classic #68", "8", "+2", "0:00")
	page.Audit("boards-today")
	page.Press("Earlier")
	firstRow("Classic #67", "1", "0", "0:00")
	page.Press("Week")
	firstRow("9 Mar – 15 Mar 2026", "9", "8")
	page.Audit("boards-week")
	page.Choose("#track", "classic")
	page.WaitText("#standings", "8 players")
	page.Press("Month")
	firstRow("March 2026", "1", "18")
	page.Press("All time")
	firstRow("All time", "1", "18")
	page.Choose("#dictionary", "en-kids")
	page.WaitText(".empty", "Nobody is here yet")

	page.Back()
	page.WaitText("tr.mine", "Ada")
	if dictionary, track := page.Value("#dictionary"), page.Value("#track"); dictionary != "en-us" || track != "classic" {
		t.Errorf("Back shows the filters %s and %s", dictionary, track)
	}
}

func TestALongBoardComesInPagesThatKeepItsFiltersAndThePlayersRow(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	for i := range 51 {
		server.Solve(t, server.Player(t, fmt.Sprint("Rival ", i+1)), daily, min(i/50, 1))
	}
	visitor := sitetest.NewFormClient(t, server)
	visitor.Post(ui.PuzzlePath(daily) + "/start")
	for _, word := range []string{"cord", "word", "wore", "ware", "wart", "warm"} {
		visitor.Post(ui.PuzzlePath(daily)+"/steps", "word", word)
	}
	for _, path := range []string{ui.PuzzlePath(daily) + "/leaderboard", "/leaderboards?period=month&track=classic"} {
		first := visitor.Get(path).Want(http.StatusOK, "52 players", `class="pinned"`).Without("Rival 51")
		next := regexp.MustCompile(`href="([^"]+)">Next page`).FindStringSubmatch(first.HTML)
		if next == nil {
			t.Fatalf("%s has no next page", path)
		}
		second := visitor.Get(html.UnescapeString(next[1])).Want(http.StatusOK, "Rival 51", `class="mine"`, "Back to the top").Without("Rival 50", "Next page")
		for name := range first.Request.URL.Query() {
			if got, want := second.Request.URL.Query().Get(name), first.Request.URL.Query().Get(name); got != want {
				t.Errorf("the next page has %s=%s, want %s", name, got, want)
			}
		}
	}
}
