package admin_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	ics "github.com/arran4/golang-ical"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/settings"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/card"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

func setSite(t *testing.T, server *servertest.Server, field, value string) {
	t.Helper()
	server.Admin(t).Do("PATCH", "/admin/site", map[string]string{field: value}).OK()
}

func TestANewSiteGetsItsOwnNameDictionaryAndThemedWeek(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	admin := browsertest.Open(t, server.URL, browsertest.Options{})
	admin.Go(apptest.Must(server.Players.SetupPath(t.Context())))
	admin.Fill("#username", "root")
	admin.Submit("#password", "lantern gravel moss")
	admin.WaitText("main", "You are this site’s first admin.")
	pressFor(admin, "I have saved it", "Make the site your own")
	admin.Audit("site-welcome")
	admin.Fill("#name", "Ladder Club")
	admin.Choose("#dictionary", "en-gb")
	admin.Fill("#about", "Run by the library.\nOpen on Mondays.\n\nWrite to games@example.org.")
	pressFor(admin, "Save", "The site is yours.")

	titles := []string{"Thaw", "Anatomy", "Cliff edge", "Porridge", "Two of a kind", "In the forest", "Nightfall"}
	var week strings.Builder
	for i, pair := range []string{"cold warm", "head tail", "dare fear", "stir boil", "twin pair", "pine bark", "dawn dark"} {
		fmt.Fprintln(&week, apptest.Start.AddDate(0, 0, i).Format(time.DateOnly), pair, titles[i])
	}
	admin.Go("/admin/dictionaries/en-gb/calendar")
	admin.Fill("#lines", week.String())
	pressFor(admin, "Set these days", "7 days are set")

	player := browsertest.Open(t, server.URL, browsertest.Options{})
	for i, title := range titles {
		server.Clock.Set(apptest.Start.AddDate(0, 0, i))
		player.Go("/")
		player.WaitText(".today-card", title)
		if heading, want := player.Text(".today-card h2"), fmt.Sprint("Classic #", i+1); !strings.EqualFold(heading, want) {
			t.Errorf("%s is %s, not %s", title, heading, want)
		}
	}
	if name, dictionary := player.Text(".brand"), player.Value("#dictionary"); name != "Ladder Club" || dictionary != "en-gb" {
		t.Errorf("a newcomer sees %s, on %s", name, dictionary)
	}
	pressFor(player, "About", "About Ladder Club")
	sitetest.WantTexts(t, player, "main p", "Run by the library. Open on Mondays.", "Write to games@example.org.")
	player.Audit("about")
	player.Go("/archive/2026-03-09")
	player.Press("Play")
	sitetest.WaitAtWord(player, "cold")
	sitetest.WantTexts(t, player, ".game-title", "Thaw")
	player.Audit("titled-board")

	admin.Go("/admin/site")
	admin.WaitText("main", "A daily puzzle has been played")
	pressFor(admin, "Save", "The settings are saved.")
	admin.Audit("site-settings")
}

func TestAnyNameLeavesTheMenuInThePhonesHeader(t *testing.T) {
	t.Parallel()
	server, _ := sitetest.ColdToWarm(t)
	page := browsertest.Open(t, server.URL, browsertest.Options{Size: browsertest.Size{Width: 320, Height: 568}})
	height := func() float64 {
		page.Go("/")
		return browsertest.Eval[float64](page, `{
			const [brand, menu] = [".brand", ".menu summary"].map(part => document.querySelector(part).getBoundingClientRect());
			brand.right <= menu.left + 1 && menu.right <= innerWidth ? document.querySelector(".masthead").offsetHeight : -1 }`)
	}
	usual := height()
	for _, name := range []string{
		strings.Repeat("W", settings.MaxName), strings.Repeat("W", 12), "ことばのはしごクラブ東京", "نادي سلالم الكلمات في مكتبة الإسكندرية", "St Mary’s Primary Word Ladder Club",
	} {
		setSite(t, server, "name", name)
		if got := height(); got != usual {
			t.Errorf("with %q the header is %v high, not %v", name, got, usual)
		}
	}
	page.Audit("long-name")
	page.Go("/worksheets?count=6")
	page.PDF("named-sheet")
}

func TestWhatAnAdminTypesStaysText(t *testing.T) {
	t.Parallel()
	const typed = `</title><img src=x>"'&amp;]]>%s;a,\n`
	server := servertest.New(t)
	setSite(t, server, "name", typed)
	setSite(t, server, "about", typed)
	id := server.Admin(t).Post("/admin/dictionaries/en-us/calendar/classic/2026-03-09", map[string]string{"from": "cold", "to": "warm", "title": typed}).OK().Text("id")
	game := "/puzzles/" + id

	visitor := sitetest.NewFormClient(t, server)
	isText := func(reply sitetest.Reply, status int) {
		t.Helper()
		reply.Want(status, html.EscapeString(typed)).Without("<img src=x", "%!", "Wordlink")
	}
	for _, path := range []string{"/", "/about", game, game + "/invite", "/how-to-play", "/worksheets?count=6", "/ghost/print", "/reminder", "/teachers", "/api/docs"} {
		isText(visitor.Get(path), http.StatusOK)
	}
	// The licences there rightly name the program.
	visitor.Get("/credits").Want(http.StatusOK, html.EscapeString(typed)+" also stands on").Without("<img src=x")
	isText(visitor.Get("/nowhere"), http.StatusNotFound)
	visitor.Post(game+"/start").Want(http.StatusOK, `dir="auto">`+html.EscapeString(typed))
	isText(visitor.Post(game+"/give-up").Want(http.StatusOK, html.EscapeString(typed+" #68")), http.StatusOK)
	isText(visitor.Post("/groups", "name", "Family"), http.StatusOK)
	newAdmin(t, server)
	visitor.Post("/sign-in", "username", "ada", "password", "lantern gravel moss")
	for _, path := range []string{"/admin/site", "/admin/audit", "/admin/dictionaries/en-us/calendar"} {
		isText(visitor.Get(path), http.StatusOK)
	}

	var manifest, shell struct{ Name, Page string }
	apptest.Must(0, json.Unmarshal([]byte(visitor.Get("/manifest.webmanifest").HTML), &manifest))
	script := strings.TrimPrefix(visitor.Get("/service-worker.js").HTML, "self.shell = ")
	apptest.Must(0, json.NewDecoder(strings.NewReader(script)).Decode(&shell))
	if manifest.Name != typed || strings.Count(shell.Page, html.EscapeString(typed)) != 3 {
		t.Errorf("the manifest has %q, and the offline page is %s", manifest.Name, shell.Page)
	}
	calendar := apptest.Must(ics.ParseCalendar(strings.NewReader(visitor.Get("/calendar.ics").HTML)))
	if got := calendar.Events()[0].GetProperty(ics.ComponentPropertySummary).Value; got != "Today’s "+typed+": Classic" {
		t.Errorf("the calendar file has %q", got)
	}
	var feed struct {
		Author string   `xml:"author>name"`
		Titles []string `xml:"entry>title"`
	}
	apptest.Must(0, xml.Unmarshal([]byte(visitor.Get(ui.FeedPath).HTML), &feed))
	if feed.Author != typed || feed.Titles[0] != "Classic #68 · "+typed {
		t.Errorf("the feed has %q", feed)
	}
	want := card.Card{Site: typed, Title: "Classic #68", Theme: typed, Badge: "Par 4", StartLetters: 4, TargetLetters: 4}
	if visitor.Get(game+"/card.png").HTML != string(apptest.Must(want.PNG())) {
		t.Error("the card does not draw the name and the title as they were typed")
	}
}

var previewOf = regexp.MustCompile(`og:image" content="[^"]*(/card.png[^"]*)"`)

func TestARenameReachesEveryServerAndNoCacheKeepsTheOldCard(t *testing.T) {
	t.Parallel()
	server, _ := sitetest.ColdToWarm(t)
	visitor := sitetest.NewFormClient(t, server.Another(t))
	preview := func() string { return previewOf.FindStringSubmatch(visitor.Get("/").HTML)[1] }
	oldCard, oldWorker := visitor.Get(preview()), visitor.Get("/service-worker.js")
	visitor.Get("/").Without(`href="/about"`, "sheet-brand")
	visitor.Get("/about").Want(http.StatusNotFound)

	setSite(t, server, "name", "Ladder Club")
	for deadline := time.Now().Add(time.Minute); preview() == "/card.png"; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the other server never heard of the name")
		}
	}
	newCard := visitor.Get(preview())
	if newCard.HTML == oldCard.HTML || visitor.Get("/service-worker.js").HTML == oldWorker.HTML {
		t.Error("the card or the offline page is as it was")
	}
	if kept, stale := newCard.Header.Get("Cache-Control"), visitor.Get("/card.png").Header.Get("Cache-Control"); !strings.Contains(kept, "max-age") || stale != "no-cache" {
		t.Errorf("the new address is %q, and the old one %q", kept, stale)
	}
}

func TestTheDefaultDictionaryIsThatOfEveryPageAndRoute(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	regular := sitetest.NewFormClient(t, server)
	regular.Get("/?dictionary=en-us")
	setSite(t, server, "dictionary", "en-gb")
	regular.Get("/").Want(http.StatusOK, `value="en-us" selected`)
	server.Admin(t).Do("PATCH", "/admin/dictionaries/en-us", `{"retired":true}`).OK()
	for _, path := range []string{"/", "/archive", "/leaderboards", "/practice", "/make", "/duel", "/solver"} {
		regular.Get(path).Want(http.StatusOK, `value="en-gb" selected`)
	}
	regular.Get("/worksheets").Want(http.StatusOK, `value="en-kids-gb" selected`)

	ada := server.Guest(t, "Ada")
	ada.Get("/site").Want("dictionary", "en-gb").Want("dictionary_chosen", true)
	ada.Post("/rooms", `{"game":"grid"}`).Want("dictionary", "en-gb")
	ada.Post("/rooms", `{"game":"race","options":{"preset":"young_class"}}`).Want("dictionary", "en-kids-gb")
	if caching := ada.Get("/neighbors?word=colour&version=1").OK().Header.Get("Cache-Control"); caching != "no-cache" {
		t.Errorf("an answer that rests on the default is %q", caching)
	}
	attempt := "/puzzles/" + ada.Get("/daily").Want("dictionary", "en-gb").Text("id") + "/attempt"
	ada.Post(attempt, nil).OK()
	if share := ada.Post(attempt+"/give-up", nil).Text("share_text"); !strings.HasPrefix(share, "Wordlink #68\n") {
		t.Errorf("the share text is %q", share)
	}
}

func TestALanguageChoosesANewcomersDictionaryAndNeverMovesAPlayer(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	for _, language := range locale.Languages() {
		opening := `value="` + server.Catalog.OpeningDictionary(language.Code) + `" selected`
		player, newcomer := sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server)
		setSite(t, server, "language", "en")
		player.Post("/account/name", "name", "Ada").Want(http.StatusOK)

		setSite(t, server, "language", language.Code)
		player.Get("/practice").Want(http.StatusOK, `<html lang="`+language.Code, `value="en-us" selected`)
		newcomer.Get("/practice").Want(http.StatusOK, opening)
		newcomer.Post("/account/name", "name", "Bob").Want(http.StatusOK)
		newcomer.Get("/practice?lang=en").Want(http.StatusOK, opening)
		server.Visitor(t).Get("/daily").Want("dictionary", "en-us")
	}
}

func TestASiteThatHasNotBegunSaysWhenItWill(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	setSite(t, server, "first_day", "2026-03-14")
	visitor := sitetest.NewFormClient(t, server)
	visitor.Get("/").Want(http.StatusOK, "The first puzzle opens on 14 March 2026.").Without("Next puzzle in")
	visitor.Get("/archive").Want(http.StatusOK, "The first puzzle opens on 14 March 2026.")
	server.Admin(t).Get("/admin/dictionaries/en-us/partners?word=cold").OK()
	server.Clock.Set(apptest.Start.AddDate(0, 0, 4))
	visitor.Get("/").Want(http.StatusOK, "14 March 2026", "Next puzzle in")
	server.Clock.Set(apptest.Start.AddDate(0, 0, 5))
	visitor.Get("/").Want(http.StatusOK, "Classic #1<")
	server.Visitor(t).Get("/leaderboards?period=all").Want("first_date", "2026-03-14")
}

func TestARefusedFormComesBackAsTypedAndSkippingSetsNothing(t *testing.T) {
	t.Parallel()
	server, daily := sitetest.ColdToWarm(t)
	newAdmin(t, server)
	admin := sitetest.NewFormClient(t, server)
	admin.Post("/sign-in", "username", "ada", "password", "lantern gravel moss")
	admin.Get("/admin/site?welcome=1").Want(http.StatusOK, "Skip", `value="2026-03-09"`)
	server.Admin(t).Get("/admin/site").Want("name", "Wordlink").Want("first_day", "2026-01-01").Want("dictionary_chosen", false)

	// A first player comes while the page is open.
	server.Guest(t, "Bob").Post("/puzzles/"+daily.ID+"/attempt", nil).OK()
	fields := []string{"do", "save", "name", "Ladder Club", "language", "en", "about", "Run by Ada.", "first_day", "2026-03-09"}
	admin.Post("/admin/site?welcome=1", fields...).Want(http.StatusConflict, "the first day stays 2026-01-01", `value="Ladder Club"`, "Run by Ada.").Without(`name="first_day"`)
	admin.Post("/admin/site?welcome=1", fields[:8]...).Want(http.StatusOK, "The site is yours.")
	admin.Get("/admin/audit").Want(http.StatusOK, "Set the site’s name to “Ladder Club”, About page.")
}
