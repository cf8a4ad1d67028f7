package race_test

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestAStepWhoseAnswerIsLostStillShowsBelowTheTimerAndTheWildcard(t *testing.T) {
	t.Parallel()
	c := openContest(t)
	al := c.join("Al")
	c.host.Fill("#wildcard", "e")
	c.host.Press("Timer and checking")
	c.host.Choose("#seconds", "300")
	c.startColdToWarm()
	al.WaitFor("#word")
	al.AllowErrors("htmx:sendError", "htmx:afterRequest")
	browsertest.Eval[int](al, `addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => { xhr.onload = xhr.onerror; }, { once: true }); 0`)
	raceUp(al, "cord")

	al.Resize(browsertest.Size{Width: 390, Height: 400})
	raceUp(al, "card", "cart", "wart", "ward")
	al.Wait(`["[role=timer]", "#wild", "#word", ".rung.last"].every(part =>
		(box => box.top >= -1 && box.bottom <= innerHeight)(document.querySelector(part).getBoundingClientRect()))`)
	al.Screenshot("race-keyboard")
}

func TestAChildIsToldOfBeingOutAndBackInAndALockedWallInvitesNobody(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	host, child := sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server)
	room, console := hostRace(host, "preset", "contest")
	wall, actions := room+"?"+regexp.MustCompile(`screen=\w+`).FindString(console.HTML), room+"/actions"
	child.Post("/join", "code", room[len("/rooms/"):])
	seat := regexp.MustCompile(`id="seat-(\w+)"`).FindStringSubmatch(host.Post(actions, "type", "lock").HTML)[1]
	host.Get(wall).Want(http.StatusOK, "This room is locked.").Without("qr.svg", "/join")
	host.Post(actions, "type", "start", "from", "cold", "to", "warm")
	host.Get(wall).Without("qr.svg", "/join")
	child.Post(actions, "type", "submit", "ladder", "cold", "ladder", "warm").Want(http.StatusOK, "You are out of this round")
	host.Get(wall).Without("/join")
	host.Post(actions, "type", "reinstate", "player", seat)
	child.Get(room).Want(http.StatusOK, "The host has let you back in.")
	host.Get(room+"/report").Want(http.StatusOK, "Reinstated after: cold → warm")
}
