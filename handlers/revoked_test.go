package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// game is a player one step into cat → dog, whose token their server has seen.
type game struct {
	server *servertest.Server
	player *servertest.Client
	id     string
	path   string
}

func oneStepIn(t *testing.T) game {
	t.Helper()
	s := servertest.New(t)
	g := game{server: s, player: s.Guest(t, "Leaver"), path: "/puzzles/" + s.SetDaily(t, "en-us", "cat", "dog").ID}
	g.id = g.player.Get("/me").Text("id")
	g.player.Post(g.path+"/attempt", nil).OK()
	g.player.Post(g.path+"/attempt/steps", `{"word":"cot"}`).OK()
	return g
}

// revoke removes the token as another server would, with no time for the news to travel.
func (g game) revoke(t *testing.T) {
	t.Helper()
	apptest.Must(g.server.DB.Pool.Exec(t.Context(), "DELETE FROM tokens WHERE player_id = $1", g.id))
}

func (g game) wantRevision(t *testing.T, want int) {
	t.Helper()
	var got int
	if err := g.server.DB.Pool.QueryRow(t.Context(), "SELECT revision FROM attempts").Scan(&got); err != nil || got != want {
		t.Errorf("the attempt has revision %d and %v, want %d", got, err, want)
	}
}

func (g game) stepOnTheSite(t *testing.T, word string) servertest.Answer {
	t.Helper()
	request := apptest.Must(http.NewRequest("POST", g.server.URL+g.path+"/steps", strings.NewReader("word="+word)))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("HX-Request", "true")
	request.Header.Set("Cookie", "wordlink_token="+g.player.Token)
	return servertest.Send(t, request)
}

func TestARevokedTokenCanNeitherPlayNorSeeAGame(t *testing.T) {
	t.Parallel()
	for name, word := range map[string]string{"a step": "hot", "a refused word": "zzz", "the last step": "dog"} {
		for way, wantTurnedAway := range map[string]func(*testing.T, game){
			"by the API": func(_ *testing.T, g game) {
				g.player.Post(g.path+"/attempt/steps", map[string]string{"word": word}).WantProblem(http.StatusUnauthorized, "unauthorized")
			},
			"on the site": func(t *testing.T, g game) { g.stepOnTheSite(t, word).WantStatus(http.StatusNoContent) },
		} {
			t.Run(name+" "+way, func(t *testing.T) {
				t.Parallel()
				g := oneStepIn(t)
				g.stepOnTheSite(t, "dot").OK()
				g.revoke(t)
				wantTurnedAway(t, g)
				g.wantRevision(t, 3)
			})
		}
	}
}

func TestARevokedTokenIsForgottenAfterOneMalformedMove(t *testing.T) {
	t.Parallel()
	g := oneStepIn(t)
	g.revoke(t)
	g.player.Post(g.path+"/attempt/steps", `{`)
	g.player.Post(g.path+"/attempt/steps", `{`).WantProblem(http.StatusUnauthorized, "unauthorized")
}

func TestAResultShowsTheNameThatAnotherServerHasJustChanged(t *testing.T) {
	t.Parallel()
	g := oneStepIn(t)
	g.stepOnTheSite(t, "dot").OK()
	g.server.Another(t).As(t, g.player.Token).Do("PATCH", "/me", `{"name":"Stayer"}`).OK()
	if result := string(g.stepOnTheSite(t, "dog").OK().Body); !strings.Contains(result, "Stayer") || strings.Contains(result, "Leaver") {
		t.Errorf("the result does not have the new name alone:\n%s", result)
	}
}
