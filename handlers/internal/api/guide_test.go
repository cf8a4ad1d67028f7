package api_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

var botRecipe = regexp.MustCompile("(?s)## A bot for a chat\n.*?```sh\n(.*?)```")

func TestTheGuidesBotPostsTheDailyAndItsGroupsResults(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"bash", "curl", "jq"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skip(err)
		}
	}
	s := servertest.New(t)
	s.Admin(t).Do("PATCH", "/admin/site", `{"name":"Ladder \"Club\""}`).OK()
	bot, ada, bob := s.Guest(t, "Bot"), s.Guest(t, "Ada"), s.Guest(t, "Bob")
	group := bob.Post("/groups", `{"name":"Family"}`).Text("id")
	for _, member := range []*servertest.Client{bot, ada} {
		member.Post("/groups/"+group+"/members", nil).OK()
	}
	posts := make(chan string, 1)
	chat := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var message struct{ Text string }
		if err := json.NewDecoder(r.Body).Decode(&message); err != nil {
			t.Error(err)
		}
		posts <- message.Text
	}))
	defer chat.Close()
	run := func() string {
		recipe := botRecipe.FindSubmatch(apptest.Must(os.ReadFile("../../../docs/api/guide.md")))[1]
		script := exec.CommandContext(t.Context(), "bash", "-eu", "-o", "pipefail", "-c", string(recipe))
		script.Env = append(os.Environ(), "no_proxy=*", "api="+s.URL+"/api/v1", "token="+bot.Token, "group="+group, "webhook="+chat.URL)
		if output, err := script.CombinedOutput(); err != nil || len(posts) == 0 {
			t.Fatalf("%v: %s", err, output)
		}
		return <-posts
	}

	s.Admin(t).Do("PATCH", "/admin/site", `{"first_day":"2026-03-09"}`).OK()
	monday := s.SetDaily(t, "en-us", "cold", "warm")
	if got, want := run(), `Ladder "Club" #1, par 4: `+s.URL+"/puzzles/"+monday.ID; got != want {
		t.Errorf("on the first day it posted %q, want %q", got, want)
	}
	s.Solve(t, apptest.Must(s.Players.ByToken(t.Context(), ada.Token)), monday, 1)
	bob.Post("/puzzles/"+monday.ID+"/attempt", nil).OK()
	bob.Post("/puzzles/"+monday.ID+"/attempt/give-up", nil).OK()
	s.Clock.Advance(24 * time.Hour)
	tuesday := s.SetDaily(t, "en-us", "head", "tail")
	if got := run(); !strings.HasSuffix(got, tuesday.ID+"\nYesterday: Ada +1, Bob gave up") {
		t.Errorf("on the next day it posted %q", got)
	}
}
