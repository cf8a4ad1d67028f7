package puzzle_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

const refused = http.StatusUnprocessableEntity

var markup = regexp.MustCompile(`<[^>]*>|\s`)

// keepsBack checks that no word is in the page, whether whole or spelt in tiles.
func keepsBack(r sitetest.Reply, words ...string) {
	r.T.Helper()
	r.Want(http.StatusOK)
	r.HTML += markup.ReplaceAllString(r.HTML, "")
	r.Without(words...)
}

func TestNoPageGivesAwayWordsEarly(t *testing.T) {
	server := servertest.New(t)
	server.Publish(t, "odd", "en", "zzqqx zzqqy zzqjy zzkjy")
	daily := server.SetDaily(t, "odd", "zzqqx", "zzkjy")
	server.Solve(t, server.Player(t, "Grace"), daily, 0)
	path, visitor := ui.PuzzlePath(daily), sitetest.NewFormClient(t, server)
	pages := []string{"/?dictionary=odd&track=classic", path, path + "/leaderboard", path + "/give-up", path + "/review", path + "/map", path + "/everyone"}

	for _, page := range pages {
		keepsBack(visitor.Get(page).Want(http.StatusOK, "Classic #68"), "zzqqx", "zzqqy", "zzqjy", "zzkjy")
	}
	keepsBack(visitor.Post(path+"/give-up"), "zzqqx", "zzqqy", "zzqjy", "zzkjy")
	visitor.Post(path+"/start").Want(http.StatusOK, "zzqqx", "zzkjy")
	keepsBack(visitor.Post(path+"/hints"), "zzqqy", "zzqjy")
	for _, page := range pages {
		keepsBack(visitor.Get(page), "zzqqy", "zzqjy")
	}
	visitor.Post(path+"/give-up").Want(http.StatusOK, "zzqqy", "zzqjy")
}

func TestAnActionSentTwiceCountsOnce(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	path, visitor := ui.PuzzlePath(daily), sitetest.NewFormClient(t, server)
	visitor.Post(path + "/start")
	for range 2 {
		visitor.Post(path+"/steps", "word", "Cord", "revision", "1").Want(http.StatusOK, "1 step")
	}
	visitor.Post(path+"/hints", "revision", "2").Want(http.StatusOK, "1 hint")
	visitor.Post(path+"/hints", "revision", "2").Want(http.StatusConflict, "1 hint", "moved on")
	visitor.Post(path+"/steps", "word", "card", "revision", "2").Want(http.StatusConflict, `value="card"`)
}

func TestABadAddressIsExplained(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	path, visitor := ui.PuzzlePath(daily), sitetest.NewFormClient(t, server)
	visitor.Get("/?dictionary=klingon").Want(http.StatusNotFound, "no dictionary called")
	visitor.Get("/?track=seven").Want(refused, "is not a track")
	visitor.Get("/puzzles/none").Want(http.StatusNotFound, "no such puzzle")
	visitor.Get("/static/none.css").Want(http.StatusNotFound)
	visitor.Get(path+"/leaderboard?cursor=!").Want(refused, "cursor")
	visitor.Post("/zone", "zone", "Mars/Olympus").Want(refused, "is not a time zone")
	visitor.Get("/puzzles/none/card.png").Want(http.StatusNotFound)
}

func TestAnEmptyRevisionIsNoRevision(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	path, visitor := ui.PuzzlePath(daily), sitetest.NewFormClient(t, server)
	visitor.Post(path + "/start")
	visitor.Post(path+"/steps", "word", "cord", "revision", "").Want(http.StatusOK, "1 step")
	visitor.Post(path+"/hints", "revision", "0").Want(http.StatusConflict, "moved on")
}

func TestABadMoveIsExplainedAndChangesNothing(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	path, visitor := ui.PuzzlePath(daily), sitetest.NewFormClient(t, server)
	before := visitor.Post(path + "/start").HTML
	visitor.Post(path+"/steps").Want(refused, "Type a word first")
	visitor.Post(path+"/steps", "word", `"><i>`).Want(refused, "only letters").Without("<i>")
	visitor.Post(path+"/steps", "word", "cord", "revision", "x").Want(refused, "revision must be a whole number")
	visitor.Post(path+"/steps", "word", strings.Repeat("a", 1<<20)).Want(http.StatusRequestEntityTooLarge, "1 MiB")
	visitor.Post(path+"/back", "index", "").Want(refused, "index must be a whole number")
	visitor.Post(path+"/resume", "index", "1").Want(refused, "branch must be a whole number")
	visitor.Post(path+"/back", "index", "7").Want(refused, "has no word 7")
	visitor.Post(path+"/resume", "branch", "0", "index", "1").Want(refused, "no branch 0")
	if after := visitor.Get(path).HTML; after != before {
		t.Errorf("the board changed from\n%s\nto\n%s", before, after)
	}
}

func TestANameIsKeptIfRefusedAndConfirmedOnceIfSaved(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	path, visitor := ui.PuzzlePath(daily), sitetest.NewFormClient(t, server)
	visitor.Post(path + "/start")
	for _, word := range server.Solution(t, daily)[1:] {
		visitor.Post(path+"/steps", "word", word)
	}
	name := strings.Repeat("n", 25)
	visitor.Post(path+"/name", "name", name).Want(http.StatusUnprocessableEntity, `value="`+name+`"`, "24 characters")
	visitor.Post(path+"/name", "name", "Zoë; A").Want(http.StatusOK, "Your name is now Zoë; A.")
	visitor.Get(path).Want(http.StatusOK, "Zoë; A").Without("Your name is now")
}

func TestTheCoverSaysWhenAPuzzleIsNotTodays(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	visitor := sitetest.NewFormClient(t, server)
	tomorrow := apptest.Must(server.Schedule.Daily(t.Context(), "", "", "", "Pacific/Auckland"))
	visitor.Get(ui.PuzzlePath(tomorrow)).Want(http.StatusOK, "has not begun where you are").Without("/start")
	visitor.Post(ui.PuzzlePath(tomorrow)+"/start").Want(http.StatusNotFound, "not open yet")
	server.Clock.Advance(24 * time.Hour)
	visitor.Get(ui.PuzzlePath(daily)).Want(http.StatusOK, "day has passed", "/start")
}

func TestAVisitorBecomesAPlayerOnlyByPlaying(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	visitor := sitetest.NewFormClient(t, server)
	players := func() (n int) {
		if err := server.DB.Pool.QueryRow(t.Context(), "SELECT count(*) FROM players WHERE NOT admin").Scan(&n); err != nil {
			t.Fatal(err)
		}
		return n
	}
	visitor.Get("/?track=classic").Want(http.StatusOK)
	visitor.Post("/zone", "zone", "Europe/Paris").Want(http.StatusNoContent)
	visitor.Post("/puzzles/none/start").Want(http.StatusNotFound)
	if n := players(); n != 0 {
		t.Errorf("looking around made %d players", n)
	}
	for range 2 {
		visitor.Post(ui.PuzzlePath(daily) + "/start").Want(http.StatusOK)
	}
	if n := players(); n != 1 {
		t.Errorf("pressing Play twice made %d players", n)
	}
}

func TestTheTokenCookieIsSecureOnHTTPSOnly(t *testing.T) {
	for baseURL, secure := range map[string]bool{"": false, "https://wordlink.example": true} {
		server := servertest.New(t, func(cfg *handlers.Config) { cfg.BaseURL = baseURL })
		visitor := sitetest.NewFormClient(t, server)
		visitor.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		cookies := visitor.Post(ui.PuzzlePath(server.SetDaily(t, "en-us", "cold", "warm")) + "/start").Cookies()
		if len(cookies) != 1 || !cookies[0].HttpOnly || cookies[0].SameSite != http.SameSiteLaxMode || cookies[0].Secure != secure {
			t.Errorf("with the base URL %q, the cookies are %v", baseURL, cookies)
		}
	}
}

func TestAPageLeftOpenOverMidnightStartsNoUnrankedGameUnannounced(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	path, visitor := ui.PuzzlePath(daily), sitetest.NewFormClient(t, server)
	for _, page := range []string{"/", path} {
		visitor.Get(page).Want(http.StatusOK, `name="ranked" value="on"`)
	}
	early := sitetest.NewFormClient(t, server)
	early.Post(path+"/start", "ranked", "on").Want(http.StatusOK, `id="game"`)
	server.Clock.Advance(12*time.Hour + time.Minute)
	early.Post(path+"/start", "ranked", "on").Want(http.StatusOK, `id="game"`).Without("Unranked")
	visitor.Post(path+"/start", "ranked", "on").Want(http.StatusOK, "day has passed").Without(`id="game"`, `name="ranked"`)
	visitor.Post(path+"/start").Want(http.StatusOK, `id="game"`, "Unranked")
}

func TestBrowsingTheArchiveLeavesTodayAlone(t *testing.T) {
	visitor := sitetest.NewFormClient(t, servertest.New(t))
	visitor.Get("/?dictionary=en-gb&track=five")
	visitor.Get("/archive?dictionary=en-kids&track=mini").Want(http.StatusOK)
	visitor.Get("/").Want(http.StatusOK, "Five #68", `value="en-gb" selected`)
}

func TestOnlyADictionaryWithDefinitionsOffersThem(t *testing.T) {
	server := servertest.New(t)
	server.Publish(t, "es", "es", "pino piño paño baño")
	visitor := sitetest.NewFormClient(t, server)
	spanish, english := ui.PuzzlePath(server.SetDaily(t, "es", "pino", "baño")), ui.PuzzlePath(server.SetDaily(t, "en-us", "cold", "warm"))
	visitor.Post(spanish + "/start")
	visitor.Post(spanish+"/steps", "word", "piño").Want(http.StatusOK, "Your map").Without("Look up")
	visitor.Get(spanish+"/map").Want(http.StatusOK, "Your map").Without("for its meaning")
	visitor.Post(spanish + "/give-up")
	visitor.Get(spanish+"/map").Want(http.StatusOK, "Your map").Without("for its meaning")
	visitor.Post(english + "/start")
	visitor.Post(english+"/steps", "word", "cord").Want(http.StatusOK, "Look up")
	visitor.Get(english+"/map").Want(http.StatusOK, "for its meaning")
}
