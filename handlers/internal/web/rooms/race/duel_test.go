package race_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/static"
)

// duel is a room that was opened from the front page.
type duel struct {
	t      *testing.T
	server *servertest.Server
	host   *browsertest.Page
	path   string
}

func phone(t *testing.T, server *servertest.Server) *browsertest.Page {
	page := browsertest.Open(t, server.URL, browsertest.Options{})
	page.UseTouch()
	page.AllowErrors("ERR_", "503")
	return page
}

func openDuel(t *testing.T) duel {
	t.Helper()
	server := servertest.New(t)
	host := phone(t, server)
	host.Go("/")
	host.Click(".directory button")
	host.WaitFor("#invite")
	return duel{t, server, host, host.Path()}
}

func (d duel) row() query.Room {
	return apptest.Must(d.server.DB.RoomByCode(d.t.Context(), strings.TrimPrefix(d.path, "/rooms/")))
}

// begin ends a countdown, and gives a ladder for the round without its first word.
func (d duel) begin(pages ...*browsertest.Page) []string {
	d.t.Helper()
	for _, page := range pages {
		page.WaitFor(".duel-countdown")
	}
	d.server.Clock.Set(*d.row().DueAt)
	row := d.row()
	room := apptest.Must(d.server.Rooms.Get(d.t.Context(), rooms.Caller{Player: player.Player{ID: row.HostID}}, row.Code))
	for _, page := range pages {
		page.WaitFor("#word")
	}
	return d.server.RaceLadder(d.t, room)[1:]
}

func TestTwoPhonesPlayADuelThroughARestart(t *testing.T) {
	d := openDuel(t)
	ada, bo := d.host, phone(t, d.server)
	ada.Click("#own-name summary")
	ada.Submit("#name", "Ada")
	ada.WaitText("#own-name summary", "Ada")
	ada.Audit("duel-invite")

	// Ada is still in the app that she sent the link from.
	ada.SetHidden(true)
	bo.Go(ada.Value("#room-link"))
	bo.Audit("duel-door")
	bo.Press("Join")
	bo.WaitText("#awaited", "Waiting for Ada")
	ada.SetHidden(false)
	ada.WaitFor(".duel-countdown")
	ada.Audit("duel-countdown")

	words := d.begin(ada, bo)
	raceUp(ada, words[0])
	bo.WaitText("#rivals", "1 step")
	if page := browsertest.Eval[string](bo, `document.getElementById("room").innerHTML`); strings.Contains(page, `"`+words[0]+`"`) {
		t.Errorf("Bo's page has Ada's word %q", words[0])
	}
	bo.Audit("duel-board")
	d.server.Restart(t)
	raceUp(ada, words[1:]...)
	ada.WaitText("#result", "You won the round")
	bo.WaitText("#result", "Ada won the round")
	bo.WaitFor(`#answers [aria-label="` + words[0] + `"]`)
	bo.Audit("duel-interval")

	words = d.begin(ada, bo)
	bo.Press("Give up")
	bo.Press("Yes, give up")
	ada.WaitText("#rivals", "Gave up")
	bo.WaitFor("#onlooking")
	bo.Audit("duel-gave-up")
	raceUp(ada, words...)
	ada.WaitText("#result", "You won the match")
	sitetest.WantTexts(t, ada, "#score dd", "2", "0")

	bo.Press("Rematch")
	ada.WaitText("#challenged", "wants a rematch")
	ada.Audit("duel-over")
	d.server.Clock.Advance(time.Hour)
	ada.Press("Rematch")
	for _, page := range []*browsertest.Page{ada, bo} {
		page.WaitText(".duel-countdown", "Round 1 of 3")
		sitetest.WantTexts(t, page, "#score dd", "0", "0")
	}

	ada.Press("Leave")
	ada.Press("Yes, leave")
	bo.WaitText("#duel", "Your rival has left.")
	bo.WaitFor("#add-bot")
}

func TestADuelBeginsThoughItsScriptIsSlowerThanTheStream(t *testing.T) {
	d := openDuel(t)
	gateway := sitetest.Gateway(t, d.server, func(answer *http.Response) {
		if answer.Request.URL.Path == static.URL("js/rooms/race/race.js") {
			time.Sleep(500 * time.Millisecond)
		}
	})

	bo := browsertest.Open(t, gateway, browsertest.Options{})
	d.host.SetHidden(true)
	bo.Go(strings.TrimPrefix(d.host.Value("#room-link"), d.server.URL))
	bo.Press("Join")
	bo.WaitText("#awaited", "Waiting for")
	d.host.SetHidden(false)
	d.begin(d.host, bo)
}

func TestADuelAgainstTheComputerGoesOnThroughARestart(t *testing.T) {
	d := openDuel(t)
	ada := d.host
	ada.Press("Medium")
	d.begin(ada)
	ada.WaitText("#rivals", "0 steps")
	d.server.Restart(t)
	d.server.Clock.Set(*d.row().DueAt)
	ada.WaitText("#rivals", "1 step")
	d.server.Clock.Advance(time.Hour)
	d.server.Restart(t)
	ada.WaitText("#result", "Computer won the round")

	raceUp(ada, d.begin(ada)...)
	raceUp(ada, d.begin(ada)...)
	ada.WaitText("#result", "You won the match")
	ada.Press("Rematch")
	ada.WaitText(".duel-countdown", "Round 1 of 3")
}

func TestAWordJoinsARacesLadderBeforeItsAnswer(t *testing.T) {
	d := openDuel(t)
	ada := d.host
	ada.Press("Easy")
	raceUp(ada, d.begin(ada)...)
	words := d.begin(ada)

	shown := browsertest.Eval[[]string](ada, `["zzzz", "`+words[0]+`", "`+words[1]+`"].map(word => {
		const input = document.getElementById("word");
		input.value = word;
		input.form.requestSubmit();
		return document.querySelector(".pending.nearest .word").textContent + input.value;
	})`)
	if want := "zzzz " + words[0] + " " + words[1]; strings.Join(shown, " ") != want {
		t.Errorf("before any answer the ladder showed %q, want %s", shown, want)
	}
	ada.WaitFor(`#ladder div.rung [aria-label="` + words[1] + `"]`)
	ada.WaitGone(".pending")
	sitetest.WantTyped(t, ada, "")

	ada.Submit("#word", "zzzz")
	ada.WaitText("#message", "is not in")
	ada.WaitGone(".pending")
	sitetest.WantTyped(t, ada, "zzzz")
}

func TestAStepWhoseAnswerAGatewayLosesStillShows(t *testing.T) {
	server := servertest.New(t)
	var loseNext atomic.Bool
	gateway := sitetest.Gateway(t, server, func(answer *http.Response) {
		if answer.Request.Method == http.MethodPost && loseNext.Swap(false) {
			answer.StatusCode = http.StatusBadGateway
		}
	})
	ada := browsertest.Open(t, gateway, browsertest.Options{})
	ada.Go("/")
	ada.Click(".directory button")
	ada.Press("Easy")
	words := duel{t, server, ada, ada.Path()}.begin(ada)
	ada.Settle()
	loseNext.Store(true)
	raceUp(ada, words[0])
	ada.WaitFor("#trouble")
	raceUp(ada, words[1:]...)
	ada.WaitText("#result", "You won the round")
}

func TestAThirdPersonIsOfferedADuelOfTheirOwn(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	ada, bo, cy := sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server)
	path := ada.Post("/duel").Want(200, "Share the link").Request.URL.Path
	code := strings.TrimPrefix(path, "/rooms/")
	bo.Post("/join", "code", code).Want(200, "Get ready")
	cy.Post("/join", "code", code).Want(200, "This room is full", `action="/duel"`)
	for range 2 {
		bo.Post(path + "/leave").Want(200)
	}
	cy.Post("/join", "code", code).Want(200, "Get ready")
}
