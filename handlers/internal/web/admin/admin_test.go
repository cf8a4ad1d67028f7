package admin_test

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

// newAdmin makes an admin, ada.
func newAdmin(t *testing.T, server *servertest.Server) sitetest.Regular {
	t.Helper()
	session := apptest.Must(server.Players.CreateAdmin(t.Context(), players.Credentials{Username: "ada", Password: "lantern gravel moss"}))
	return sitetest.Regular{Player: session.Player, Token: session.Token}
}

// adminAt is a browser in which a new admin has opened the path.
func adminAt(t *testing.T, server *servertest.Server, path string) *browsertest.Page {
	t.Helper()
	page := newAdmin(t, server).Tab(t, server.URL, browsertest.Options{})
	page.Go(path)
	return page
}

// pressFor presses something, and waits for a page that says the text.
func pressFor(page *browsertest.Page, label, text string) {
	page.Press(label)
	page.WaitText("main", text)
}

func TestEveryAdminPageRefusesVisitorsAndPlayers(t *testing.T) {
	t.Parallel()
	server, daily := sitetest.ColdToWarm(t)
	stranger, player := sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server)
	player.Post("/dictionaries/en-us/appeals", "word", "coly").Want(200, "An admin will look at ‘coly’").Without(`href="/admin"`)

	e := echo.New()
	web.Mount(e, kit.New(server.App.App, kit.Config{}))
	walked := 0
	for _, route := range e.Routes() {
		if !strings.HasPrefix(route.Path, "/admin") || route.Method == http.MethodHead {
			continue
		}
		path := strings.NewReplacer(":slug", "en-us", ":id", daily.ID).Replace(route.Path)
		for _, who := range []sitetest.FormClient{stranger, player} {
			if route.Method == http.MethodGet {
				who.Get(path).Want(403, "Admins only")
			} else {
				who.Post(path, "do", "withdraw", "puzzle", daily.ID).Want(403, "Admins only")
			}
		}
		walked++
	}
	if walked < 30 {
		t.Errorf("walked only %d routes", walked)
	}
	server.Admin(t).Get("/admin/audit").Want("items", []any{})
}

func TestAnAppealBecomesAWordInANewPuzzle(t *testing.T) {
	t.Parallel()
	server, daily := sitetest.ColdToWarm(t)
	player := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	player.Submit("#word", "coly")
	pressFor(player, "This is a word", "An admin will look at ‘coly’")
	server.Guest(t, "Bob").Post("/dictionaries/en-us/reports", `{"word": "baud"}`).OK()

	admin := adminAt(t, server, "/")
	admin.Press("Menu")
	pressFor(admin, "Admin", "Players have asked about 2 words")
	admin.Audit("admin-home")
	pressFor(admin, "Open the queue", "1 appeal")
	admin.Audit("admin-queue")
	pressFor(admin, "Add to the draft: coly", "‘coly’ is in the draft")

	admin.Go("/admin/dictionaries/en-us/calendar")
	admin.Fill("#start", "mold")
	admin.Fill("#target", "wild")
	pressFor(admin, "Set the pair", "is now mold → wild, par 2")
	admin.Audit("admin-calendar")

	pressFor(admin, "Settings", "Daily puzzles")
	admin.Press("Daily puzzles")
	pressFor(admin, "Save", "would undo these puzzles")
	admin.Audit("admin-warning")

	pressFor(admin, "Words", "This is the draft")
	admin.Fill("#q", "mi?d")
	admin.Wait(`document.getElementById("found").textContent === "2 words"`)
	admin.Click("[data-tick-all]")
	admin.Audit("admin-words")
	pressFor(admin, "Removed", "Removed 2 words from the draft")

	pressFor(admin, "Review and publish", "What publishing would do")
	admin.WaitText(".word-cloud", "coly")
	admin.WaitText("tr", "mold → wild")
	admin.Audit("admin-draft")
	pressFor(admin, "Publish version 2", "Published version 2")
	admin.Audit("admin-versions")

	player.Reload()
	player.Submit("#word", "coly")
	player.WaitText("#message", "This is a word") // today's puzzle keeps its words
	player.Go(ui.PuzzlePath(apptest.Must(server.Schedule.MakeCustom(t.Context(), catalog.Ref{}, "cold", "cozy"))))
	player.Press("Play")
	sitetest.Climb(player, "coly", "cozy")
}

func TestAnAdminImportsAListAndSeesWhatWasUnderstood(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	file := filepath.Join(t.TempDir(), "tiere.csv")
	text := "Deutsch;English\nB\x8ar;bear\nBar;bar\nwar;was\nwer;who\nder;the\nE-Mail;mail\nWeg;way\nb\x8ar;bear\nTag;day\n"
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	admin := adminAt(t, server, "/admin/import")
	admin.Upload("#file", file)
	admin.Fill("#name", "Kleines Deutsch")
	admin.Choose("#language", "de")
	admin.Fill("#slug", "en-us")
	pressFor(admin, "Read the list", "is taken by American English")
	admin.Fill("#slug", "de")
	pressFor(admin, "Read the list", "could be the words")
	admin.Audit("admin-import")

	// The file is still chosen.
	admin.Fill("#column", "Deutsch")
	admin.Fill("#encoding", "macintosh")
	pressFor(admin, "Read the list", "What was understood")
	admin.WaitText("tr", "has a hyphen")
	admin.Audit("admin-upload")
	server.Admin(t).Get("/admin/dictionaries/de/draft").WantProblem(404, "not_found")
	pressFor(admin, "Put it in the draft", "What publishing would do")
	pressFor(admin, "Publish version 1", "Published version 1")

	admin.Go("/?dictionary=de")
	admin.Press("Play")
	admin.WaitFor("#word")
	if keys := strings.Join(admin.Texts("main button"), " "); !regexp.MustCompile(`(^| )[äÄ]( |$)`).MatchString(keys) {
		t.Errorf("the board has no key for ä among %q", keys)
	}
	server.Guest(t, "Bob").Post("/dictionaries/de/appeals", `{"word": "wag"}`).OK()
	admin.Go("/admin/dictionaries/de/health")
	admin.Audit("admin-health")
	pressFor(admin, "Add wag", "Added 1 word")
	admin.Go("/admin/lists")
	admin.Audit("admin-lists")
}

func TestAnAdminCuratesWithoutJavaScript(t *testing.T) {
	t.Parallel()
	server, daily := sitetest.ColdToWarm(t)
	server.Solve(t, server.Player(t, "Eve"), daily, 0)
	apptest.Must(server.Players.SignUp(t.Context(), players.Caller{}, players.Credentials{Username: "bob", Password: "lantern gravel moss"}))
	ada := newAdmin(t, server)
	admin, auditor := ada.Tab(t, server.URL, browsertest.Options{NoScript: true, Size: browsertest.Desktop}), ada.Tab(t, server.URL, browsertest.Options{})
	// axe needs JavaScript, so another tab checks the page that the first is on.
	audit := func(name string) {
		t.Helper()
		auditor.Go(admin.Path())
		auditor.Audit(name)
	}
	admin.Go("/admin/import")
	admin.Fill("#name", "Pets")
	admin.Fill("#pasted", "cat\ncot\ndot\ndog")
	admin.Fill("#slug", "my pets")
	pressFor(admin, "Read the list", "A short name has")
	admin.Fill("#slug", "pets")
	pressFor(admin, "Read the list", "What was understood")
	pressFor(admin, "Put it in the draft", "What publishing would do")
	pressFor(admin, "Publish version 1", "Published version 1")

	// Another admin gets in first. Nothing is overwritten, and nothing typed is lost.
	pressFor(admin, "Words", "Change many at once")
	server.Admin(t).Do(http.MethodPatch, "/admin/dictionaries/pets/draft", `{"add": ["hen"]}`).OK()
	admin.Fill("#words", "rat, bat, rat")
	admin.Choose("#change", "familiar")
	pressFor(admin, "Change the draft", "has changed since you last looked")
	pressFor(admin, "Change the draft", "Made 2 words familiar in the draft. 1 word needed no change.")
	admin.Submit("#q", "owl")
	admin.WaitText("main", "‘owl’ is not in the draft")
	pressFor(admin, "Add it", "Added 1 word")
	pressFor(admin, "Publish", "What publishing would do")
	pressFor(admin, "Publish version 2", "4 added")
	pressFor(admin, "Compare", "From version 1 to version 2")
	pressFor(admin, "Versions", "In use")
	admin.Press("Restore")
	pressFor(admin, "Restore version 1", "are back, as version 3")
	pressFor(admin, "Settings", "Daily puzzles")
	admin.Press("Daily puzzles")
	pressFor(admin, "Save", "Dailies off")
	audit("admin-settings")

	admin.Go("/admin/players?q=eve")
	audit("admin-players")
	pressFor(admin, "Eve", "Latest scores")
	admin.Press("Hide this score")
	audit("admin-player")
	pressFor(admin, "Yes, hide it", "They are on no leaderboard")
	audit("admin-hidden-score")
	pressFor(admin, "Hide this name", "They are now called")

	admin.Go("/admin")
	admin.Submit("#link", "Wordlink #68 "+server.URL+ui.PuzzlePath(daily))
	admin.WaitText("h2", "cold → warm")
	pressFor(admin, "Withdraw", "The puzzle is withdrawn")
	admin.Fill("#words", "cold")
	pressFor(admin, "Block", "Blocked 1 word")
	pressFor(admin, "Put back", "shows a blocked word")
	audit("admin-puzzle")

	admin.Go("/admin/admins")
	admin.Submit("#username", "bob")
	admin.WaitText("main", "bob is now an admin")
	audit("admin-admins")
	pressFor(admin, "Audit log", "Withdrew the classic puzzle of en-us for 2026-03-09")
	audit("admin-audit")
}
