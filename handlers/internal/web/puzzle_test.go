package web_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/views"
)

var markup = regexp.MustCompile(`<[^>]*>|\s`)

// keepsBack checks that no word is in the page, whether whole or spelt in tiles.
func (r reply) keepsBack(words ...string) {
	r.t.Helper()
	r.want(http.StatusOK)
	r.html += markup.ReplaceAllString(r.html, "")
	r.without(words...)
}

func TestNoPageGivesAwayWordsEarly(t *testing.T) {
	server := servertest.New(t)
	server.Publish(t, "odd", "en", "zzqqx zzqqy zzqjy zzkjy")
	daily := server.SetDaily(t, "odd", "zzqqx", "zzkjy")
	server.Solve(t, server.Player(t, "Grace"), daily, 0)
	path, visitor := views.PuzzlePath(daily), newFormClient(t, server)
	pages := []string{"/?dictionary=odd&track=classic", path, path + "/leaderboard", path + "/give-up"}

	for _, page := range pages {
		visitor.get(page).want(http.StatusOK, "Classic #68").keepsBack("zzqqx", "zzqqy", "zzqjy", "zzkjy")
	}
	visitor.post(path+"/give-up").keepsBack("zzqqx", "zzqqy", "zzqjy", "zzkjy")
	visitor.post(path+"/start").want(http.StatusOK, "zzqqx", "zzkjy")
	visitor.post(path+"/hints").keepsBack("zzqqy", "zzqjy")
	for _, page := range pages {
		visitor.get(page).keepsBack("zzqqy", "zzqjy")
	}
	visitor.post(path+"/give-up").want(http.StatusOK, "zzqqy", "zzqjy")
}

func TestAnActionSentTwiceCountsOnce(t *testing.T) {
	server, daily := coldToWarm(t)
	path, visitor := views.PuzzlePath(daily), newFormClient(t, server)
	visitor.post(path + "/start")
	for range 2 {
		visitor.post(path+"/steps", "word", "Cord", "revision", "1").want(http.StatusOK, "1 step")
	}
	visitor.post(path+"/hints", "revision", "2").want(http.StatusOK, "1 hint")
	visitor.post(path+"/hints", "revision", "2").want(http.StatusConflict, "1 hint", "moved on")
	visitor.post(path+"/steps", "word", "card", "revision", "2").want(http.StatusConflict, `value="card"`)
}

func TestBadInputIsExplainedAndChangesNothing(t *testing.T) {
	server, daily := coldToWarm(t)
	path, visitor := views.PuzzlePath(daily), newFormClient(t, server)
	before := visitor.post(path + "/start").html
	const refused = http.StatusUnprocessableEntity

	visitor.get("/?dictionary=klingon").want(http.StatusNotFound, "no dictionary called")
	visitor.get("/?track=seven").want(refused, "is not a track")
	visitor.get("/puzzles/none").want(http.StatusNotFound, "no such puzzle")
	visitor.get("/static/none.css").want(http.StatusNotFound)
	visitor.get(path+"/leaderboard?cursor=!").want(refused, "cursor")
	visitor.post("/zone", "zone", "Mars/Olympus").want(refused, "is not a time zone")
	visitor.post(path+"/steps").want(refused, "Type a word first")
	visitor.post(path+"/steps", "word", `"><i>`).want(refused, "only letters").without("<i>")
	visitor.post(path+"/steps", "word", "cord", "revision", "x").want(refused, "revision must be a whole number")
	visitor.post(path+"/steps", "word", strings.Repeat("a", 1<<20)).want(http.StatusRequestEntityTooLarge, "1 MiB")
	visitor.post(path+"/back", "index", "7").want(refused, "has no word 7")
	visitor.post(path+"/resume", "branch", "0", "index", "1").want(refused, "no branch 0")
	if after := visitor.get(path).html; after != before {
		t.Errorf("the board changed from\n%s\nto\n%s", before, after)
	}
}

func TestANameIsKeptIfRefusedAndConfirmedOnceIfSaved(t *testing.T) {
	server, daily := coldToWarm(t)
	path, visitor := views.PuzzlePath(daily), newFormClient(t, server)
	visitor.post(path + "/start")
	for _, word := range server.Solution(t, daily)[1:] {
		visitor.post(path+"/steps", "word", word)
	}
	name := strings.Repeat("n", 25)
	visitor.post(path+"/name", "name", name).want(http.StatusUnprocessableEntity, `value="`+name+`"`, "24 characters")
	visitor.post(path+"/name", "name", "Zoë; A").want(http.StatusOK, "Your name is now Zoë; A.")
	visitor.get(path).want(http.StatusOK, "Zoë; A").without("Your name is now")
}

func TestTheCoverSaysWhenAPuzzleIsNotTodays(t *testing.T) {
	server, daily := coldToWarm(t)
	visitor := newFormClient(t, server)
	tomorrow := apptest.Must(server.Schedule.Daily(t.Context(), "", "", "", "Pacific/Auckland"))
	visitor.get(views.PuzzlePath(tomorrow)).want(http.StatusOK, "has not begun where you are").without("/start")
	visitor.post(views.PuzzlePath(tomorrow)+"/start").want(http.StatusNotFound, "not open yet")
	server.Clock.Advance(24 * time.Hour)
	visitor.get(views.PuzzlePath(daily)).want(http.StatusOK, "day has passed", "/start")
}

func TestAVisitorBecomesAPlayerOnlyByPlaying(t *testing.T) {
	server, daily := coldToWarm(t)
	visitor := newFormClient(t, server)
	players := func() (n int) {
		if err := server.DB.Pool.QueryRow(t.Context(), "SELECT count(*) FROM players WHERE NOT admin").Scan(&n); err != nil {
			t.Fatal(err)
		}
		return n
	}
	visitor.get("/?track=classic").want(http.StatusOK)
	visitor.post("/zone", "zone", "Europe/Paris").want(http.StatusNoContent)
	visitor.post("/puzzles/none/start").want(http.StatusNotFound)
	if n := players(); n != 0 {
		t.Errorf("looking around made %d players", n)
	}
	for range 2 {
		visitor.post(views.PuzzlePath(daily) + "/start").want(http.StatusOK)
	}
	if n := players(); n != 1 {
		t.Errorf("pressing Play twice made %d players", n)
	}
}

func TestTheTokenCookieIsSecureOnHTTPSOnly(t *testing.T) {
	for baseURL, secure := range map[string]bool{"": false, "https://wordlink.example": true} {
		server := servertest.New(t, func(cfg *handlers.Config) { cfg.BaseURL = baseURL })
		visitor := newFormClient(t, server)
		visitor.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		cookies := visitor.post(views.PuzzlePath(server.SetDaily(t, "en-us", "cold", "warm")) + "/start").Cookies()
		if len(cookies) != 1 || !cookies[0].HttpOnly || cookies[0].SameSite != http.SameSiteLaxMode || cookies[0].Secure != secure {
			t.Errorf("with the base URL %q, the cookies are %v", baseURL, cookies)
		}
	}
}
