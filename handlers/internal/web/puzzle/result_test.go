package puzzle_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

var (
	onPar   = []string{"cord", "card", "ward", "warm"}
	overPar = []string{"cord", "core", "care", "ware", "warm"}
)

// played is a new visitor who has started a puzzle and played the words, with the page that they ended on.
func played(t *testing.T, server *servertest.Server, path string, words ...string) (sitetest.FormClient, sitetest.Reply) {
	t.Helper()
	client := sitetest.NewFormClient(t, server)
	page := client.Post(path + "/start")
	for _, word := range words {
		page = client.Post(path+"/steps", "word", word).Want(http.StatusOK)
	}
	return client, page
}

func TestTheResultCountsStepsAndTheBoardsExplainTheScore(t *testing.T) {
	server, p := sitetest.ColdToWarm(t)
	path := ui.PuzzlePath(p)
	played(t, server, path, onPar...)
	client, result := played(t, server, path, overPar...)
	result.Want(http.StatusOK, ">5 steps<", "1 over par").Without(">+1<", "points")
	client.Get(path+"/everyone").Want(http.StatusOK, "+1", "each hint adds one")
	client.Get(path+"/leaderboard").Want(http.StatusOK, ">+1<")
}

func TestTheResultSaysHowRareTheLadderIsAndRanksNobodyAlone(t *testing.T) {
	server, p := sitetest.ColdToWarm(t)
	path := ui.PuzzlePath(p)
	_, first := played(t, server, path, onPar...)
	first.Want(http.StatusOK, "ladders this short", "only you so far").Without("1st of")
	_, second := played(t, server, path, onPar...)
	second.Want(http.StatusOK, "Every solver so far took this ladder.", "1st of 2")
	_, third := played(t, server, path, overPar...)
	third.Want(http.StatusOK, "Of 3 solvers, only you took this ladder.", "3rd of 3")
	_, fourth := played(t, server, path, onPar...)
	fourth.Want(http.StatusOK, "3 of 4 solvers took this ladder.", "1st of 4")
}

func TestHindsightWaitsForTheEndAndOnlyItsOwnPageLaysOutTheMap(t *testing.T) {
	server, p := sitetest.ColdToWarm(t)
	path := ui.PuzzlePath(p)
	played(t, server, path, onPar...)
	client, board := played(t, server, path, "bold")
	board.Want(http.StatusOK, path+"/map").Without(`id="map"`)
	for _, page := range []string{"/review", "/map", "/everyone"} {
		sitetest.NewFormClient(t, server).Get(path+page).Want(http.StatusOK, `id="cover"`)
		client.Get(path+page).Want(http.StatusOK, "bold").Without("cord", "shortest")
	}
	client.Get(path+"/map").Want(http.StatusOK, `id="map-bold"`, "Back to the game")
	client.Post(path+"/give-up").Want(http.StatusOK).Without(`id="map"`, `id="your-ladder"`, `id="crowd"`)
	client.Get(path+"/map").Want(http.StatusOK, `id="map-cord"`, "shortest ladders")
	client.Get(path+"/review").Want(http.StatusOK, `id="your-ladder"`)
	client.Get(path+"/everyone").Want(http.StatusOK, "Solved by 1 player")
}

func TestTheResultFitsOneScreenOfAPhone(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	apptest.Must(server.DB.Pool.Exec(t.Context(), `UPDATE puzzles SET title = 'Come in by the stove' WHERE id = $1`, daily.ID))
	for hints, name := range []string{"Grace", "Alan"} {
		server.Solve(t, server.Player(t, name), daily, hints)
	}
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	page.Resize(browsertest.Phone)
	sitetest.Climb(page, overPar...)
	page.WaitText(".verdict", "Come in by the stove")
	if bottom := browsertest.Eval[float64](page, `document.getElementById("result").getBoundingClientRect().bottom + scrollY`); bottom > float64(browsertest.Phone.Height) {
		t.Errorf("the result ends at %v pixels", bottom)
	}
	page.Audit("result")
	page.Click(`#standing a[href$="/review"]`)
	page.WaitFor("#your-ladder")
	page.Audit("result-review")
	page.Press("Map")
	page.WaitFor("#map-cord")
	page.Audit("result-map")
	page.Press("Everyone")
	page.WaitText("#crowd", "Solved by 3 players")
	page.Audit("result-everyone")
	page.Press("Your result")
	page.WaitFor("#verdict")
}
