package puzzle_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestAResultOffersOnlyWhatIsLeftToPlayToday(t *testing.T) {
	server, p := sitetest.ColdToWarm(t)
	client := sitetest.NewFormClient(t, server)
	classic := "/puzzles/" + p.ID
	mini := client.Get("/archive/" + p.Date.String() + "?track=mini").Request.URL.Path
	client.Post(mini + "/start")
	client.Post(classic + "/start")
	client.Post(classic+"/give-up").Want(http.StatusOK, "Today’s Mini").Without("Today’s Classic")
	client.Post(mini+"/give-up").Want(http.StatusOK, "Today’s Five").Without("Today’s Classic", "Today’s Mini")
}

func TestAResultSuggestsNoNarrowTrack(t *testing.T) {
	server, p := sitetest.ColdToWarm(t)
	apptest.Must(server.DB.Pool.Exec(t.Context(), `UPDATE dictionary_versions SET narrow_tracks = '{mini,five}'; UPDATE dictionaries SET name = name`))
	ada := server.Player(t, "Ada")
	server.Solve(t, ada, p, 0)
	if onward := apptest.Must(server.Another(t).History.Onward(t.Context(), ada, p.Dictionary)); onward.Track != "link" || onward.Habit.Streak != 1 {
		t.Errorf("after classic comes %+v, want link and a streak of 1", onward)
	}
}
