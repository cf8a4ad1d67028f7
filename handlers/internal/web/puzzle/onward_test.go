package puzzle_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestAResultOffersOnlyWhatIsLeftToPlayToday(t *testing.T) {
	server, p := sitetest.ColdToWarm(t)
	client := sitetest.NewFormClient(t, server)
	classic := "/puzzles/" + p.ID
	mini := client.Get("/archive/" + p.Date.String() + "?track=mini").Request.URL.Path
	client.Post(mini + "/start")
	client.Post(classic + "/start")
	client.Post(classic+"/give-up").Want(http.StatusOK, "Today’s Mini", "Today’s Five").Without("Today’s Classic")
	client.Post(mini+"/give-up").Want(http.StatusOK, "Today’s Five", "Past puzzles").Without("Today’s Classic", "Today’s Mini")
}

func TestAScoreOverParIsSignedAndExplained(t *testing.T) {
	server, p := sitetest.ColdToWarm(t)
	client := sitetest.NewFormClient(t, server)
	path := "/puzzles/" + p.ID
	client.Post(path + "/start")
	for _, word := range []string{"cord", "core", "care", "ware", "warm"} {
		client.Post(path+"/steps", "word", word)
	}
	client.Get(path).Want(http.StatusOK, ">+1<", "0 is perfect")
	client.Get(path+"/leaderboard").Want(http.StatusOK, ">+1<")
}
