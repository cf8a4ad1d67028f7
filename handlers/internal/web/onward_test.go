package web_test

import (
	"net/http"
	"testing"
)

func TestAResultOffersOnlyWhatIsLeftToPlayToday(t *testing.T) {
	server, p := coldToWarm(t)
	client := newFormClient(t, server)
	classic := "/puzzles/" + p.ID
	mini := client.get("/archive/" + p.Date.String() + "?track=mini").Request.URL.Path
	client.post(mini + "/start")
	client.post(classic + "/start")
	client.post(classic+"/give-up").want(http.StatusOK, "Today’s Mini", "Today’s Five").without("Today’s Classic")
	client.post(mini+"/give-up").want(http.StatusOK, "Today’s Five", "Past puzzles").without("Today’s Classic", "Today’s Mini")
}

func TestAScoreOverParIsSignedAndExplained(t *testing.T) {
	server, p := coldToWarm(t)
	client := newFormClient(t, server)
	path := "/puzzles/" + p.ID
	client.post(path + "/start")
	for _, word := range []string{"cord", "core", "care", "ware", "warm"} {
		client.post(path+"/steps", "word", word)
	}
	client.get(path).want(http.StatusOK, ">+1<", "0 is perfect")
	client.get(path+"/leaderboard").want(http.StatusOK, ">+1<")
}
