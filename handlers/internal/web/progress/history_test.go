package progress_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/ui"
)

const refused = http.StatusUnprocessableEntity

// classicOf is the classic puzzle of a date, or of today if that is empty.
func classicOf(t *testing.T, server *servertest.Server, date string) schedule.Puzzle {
	t.Helper()
	return apptest.Must(server.Schedule.Daily(t.Context(), "", "", date, player.UTC))
}

func TestStatsStartEmpty(t *testing.T) {
	server := servertest.New(t)
	page := sitetest.NewRegular(t, server, "Ada").Tab(t, server.URL, browsertest.Options{})
	page.Go("/stats")
	page.WaitText(".empty", "Nothing to count yet")
	page.Screenshot("stats-empty")
}

// threeDaysIn opens a tab on 12 March, for a player who has solved the three
// days before it, and has begun one older puzzle and given up another.
func threeDaysIn(t *testing.T) (*servertest.Server, player.Player, *browsertest.Page) {
	t.Helper()
	server := servertest.New(t)
	ada := sitetest.NewRegular(t, server, "Ada")
	for _, hints := range []int{0, 2, 1} {
		server.Solve(t, ada.Player, classicOf(t, server, ""), hints)
		server.Clock.Advance(24 * time.Hour)
	}
	begun, lost := classicOf(t, server, "2026-03-03"), classicOf(t, server, "2026-03-05")
	apptest.Must(server.Play.Start(t.Context(), ada.Player, begun.ID))
	apptest.Must(server.Play.Start(t.Context(), ada.Player, lost.ID))
	apptest.Must(server.Play.GiveUp(t.Context(), play.Turn{Player: ada.Player, PuzzleID: lost.ID}))
	return server, ada.Player, ada.Tab(t, server.URL, browsertest.Options{})
}

func TestAStreakGrowsByTheDayAndNotByTheArchive(t *testing.T) {
	server, _, page := threeDaysIn(t)
	page.Go("/")
	page.WaitText(".habit", "3-day streak")
	page.Press("Play")
	sitetest.Climb(page, server.Solution(t, classicOf(t, server, ""))[1:]...)
	page.WaitText("#streak", "4-day streak")
	page.WaitText("#streak", "Next puzzle in 12 hours")
	page.Screenshot("result-streak")
	page.Click("#naming summary")
	page.WaitText(`#standing a[href="/account"]`, "Keep your results on another device")

	page.Go("/archive")
	page.Press("Earlier")
	page.WaitText("#shown", "February 2026")
	page.Press("Later")
	page.Click(`a[href^="/archive/2026-03-08"]`)
	page.WaitText(".cover", "just for fun")
	page.Press("Play")
	sitetest.Climb(page, server.Solution(t, classicOf(t, server, "2026-03-08"))[1:]...)
	page.WaitText("#streak", "4-day streak")
	page.Press("More from the archive")
	page.WaitFor(".calendar")
	page.WaitText("#shown", "March 2026")
	page.WaitFor("td .late")
}

func TestTheArchiveMarksHowEachDayOfATrackWent(t *testing.T) {
	server, ada, page := threeDaysIn(t)
	server.Solve(t, ada, classicOf(t, server, ""), 0)
	server.Solve(t, ada, classicOf(t, server, "2026-03-08"), 0)
	page.Go("/archive")
	sitetest.WantTexts(t, page, "td :is(.begun, .lost, .late, .ranked) .visually-hidden",
		"March, in progress", "March, given up", "March, solved unranked, score 0", "March, solved on the day, score 0",
		"March, solved on the day, score 2", "March, solved on the day, score 1", "March, solved on the day, score 0")
	if days := len(page.Texts("a.day")); days != 12 {
		t.Errorf("on 12 March, %d days can be played", days)
	}
	page.Audit("archive")
	page.Press("Mini")
	page.WaitGone("td .ranked")
}

func TestStatsCountEveryGameButOnlyRankedPoints(t *testing.T) {
	server, ada, page := threeDaysIn(t)
	server.Solve(t, ada, classicOf(t, server, ""), 0)
	server.Solve(t, ada, classicOf(t, server, "2026-03-08"), 0)
	page.Go("/stats")
	page.WaitText(".streak", "4-day streak")
	sitetest.WantTexts(t, page, ".figures dd", "7", "5", "4", "37")
	sitetest.WantTexts(t, page, ".score-bars dd", "3", "1", "1", "0", "0", "0")
	page.Audit("stats")
}

func TestAGameAcrossMidnightIsStillOfferedAndCounts(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	server.Clock.Set(time.Date(2026, time.March, 9, 23, 58, 0, 0, time.UTC))
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	sitetest.Climb(page, "cord", "card")
	server.Clock.Advance(119 * time.Second)
	page.Go("/")
	page.WaitText("#today h2", "Classic #68")

	// Nobody touches the page.
	server.Clock.Advance(time.Minute)
	page.WaitText("#today h2", "Classic #69")
	page.WaitText("#today .notice", "Your game from Monday still counts.")
	page.Audit("today-unfinished")
	page.Press("Finish Classic #68")
	sitetest.Climb(page, "ward", "warm")
	page.WaitText("#standing", "only you so far")
	page.WaitText("#streak", "1-day streak")
	page.Go("/")
	sitetest.WantTexts(t, page, "#today .notice")
}

func TestTheDevicesClockOpensNothing(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	page := browsertest.Open(t, server.URL, browsertest.Options{Prelude: `{
		const tomorrow = Date.parse("2026-03-10T12:00:00Z");
		Date = class extends Date {
			constructor(...args) { super(...(args.length ? args : [tomorrow])); }
			static now() { return tomorrow; }
		};
	}`})
	page.Go("/")
	if day := browsertest.Eval[int](page, "new Date().getDate()"); day != 10 {
		t.Fatalf("the device's day is %d", day)
	}
	page.WaitText("#today h2", "Classic #68")
	page.Go("/archive")
	sitetest.WantTexts(t, page, `a[href^="/archive/2026-03-10"]`)
	page.Go("/archive/2026-03-10")
	page.WaitText("main", "not open yet")
}

func TestASharedLinkIsJudgedByTheNewcomersOwnDay(t *testing.T) {
	server, monday := sitetest.ColdToWarm(t)
	tuesday := apptest.Must(server.Schedule.Daily(t.Context(), "", "", "", "Pacific/Auckland"))
	ahead := browsertest.Open(t, server.URL, browsertest.Options{Zone: "Pacific/Auckland"})
	ahead.Go(ui.PuzzlePath(tuesday))
	ahead.Press("Play")
	ahead.WaitFor("#word")

	server.Clock.Advance(14 * time.Hour)
	behind := browsertest.Open(t, server.URL, browsertest.Options{Zone: "America/Los_Angeles"})
	behind.Go(ui.PuzzlePath(monday))
	behind.WaitGone(".cover .notice")
	behind.Audit("cover-today")
}

func TestATravellerKeepsTheirDayAndIsToldOfTheMove(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	ada := sitetest.NewRegular(t, server, "Ada")
	server.Solve(t, ada.Player, daily, 0)
	page := ada.Tab(t, server.URL, browsertest.Options{Zone: "Pacific/Auckland"})
	page.Go("/")
	page.WaitText("#today .notice", "You are moving to Pacific/Auckland time")
	page.WaitText("#today h2", "Classic #68")
	page.Screenshot("today-moving")

	server.Clock.Advance(20 * time.Hour)
	server.Solve(t, ada.Player, classicOf(t, server, ""), 0)
	server.Clock.Advance(4 * time.Hour)
	page.Reload()
	page.WaitText("#today h2", "Classic #70")
	page.WaitText(".habit", "2-day streak")
	sitetest.WantTexts(t, page, "#today .notice")
}

func TestTheArchiveExplainsABadAddress(t *testing.T) {
	visitor := sitetest.NewFormClient(t, servertest.New(t))
	visitor.Get("/archive?month=March").Want(refused, "is not a month")
	visitor.Get("/archive?month=2026-04").Want(http.StatusNotFound, "not open yet")
	visitor.Get("/archive/2025-12-31").Want(http.StatusNotFound, "The first is for 2026-01-01")
}

func TestTheBoardsExplainABadAddress(t *testing.T) {
	visitor := sitetest.NewFormClient(t, servertest.New(t))
	visitor.Get("/leaderboards?period=year").Want(refused, "is not a period")
	visitor.Get("/leaderboards?period=week&date=soon").Want(refused, "soon")
	visitor.Get("/leaderboards?date=2026-03-10").Want(http.StatusOK, "not open yet")
}

func TestGroupsExplainABadAddressOrName(t *testing.T) {
	visitor := sitetest.NewFormClient(t, servertest.New(t))
	visitor.Get("/groups/none").Want(http.StatusNotFound, "no such group")
	visitor.Post("/groups/none/join").Want(http.StatusNotFound, "no such group")
	visitor.Post("/groups", "name", " ", "player", "Ada").Want(refused, `value="Ada"`)
}
