package race_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestAHalfTypedPaperOutlastsTheRoundAndARemovedWinnerComesBack(t *testing.T) {
	t.Parallel()
	c := openContest(t)
	host, fanny := c.host, c.join("Fanny")
	c.join("Zoë")
	c.startColdToWarm()
	host.Press("Judge a ladder from paper")
	host.Fill("#judge-name", "zoë")
	host.Fill("#words", "1. cold 2. cord")
	raceUp(fanny, "cord", "card", "ward", "warm")
	handIn(fanny)
	host.WaitFor("#round-2")
	wantTyping(t, host, "words", "1. cold 2. cord")
	host.Keys(" 3. word 4. worm 5. warm.\r")
	host.WaitText("#judge-tools [role=status]", "Zoë’s ladder is valid, and comes 2nd")

	host.Press("Rename or remove Fanny")
	host.Press("Remove from the room")
	host.WaitText(".roster-panel", "The rounds keep their results")
	host.Audit("race-removal")
	host.Press("Yes, remove")
	host.WaitText("#roster", "Fanny was removed")
	host.WaitText("#last-round", "2 of 2 finished")
	host.Press("Let back in: Fanny")
	host.WaitText("#table", "Fanny")
	host.Press("Show this name")
	host.WaitGone("#roster .tone-warn")
}

func TestAnAnswerThatTheStreamOvertookKeepsWhatIsTyped(t *testing.T) {
	t.Parallel()
	c := openContest(t)
	host := c.host
	c.join("Al")
	browsertest.Eval[int](host, `addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
		const { onload } = xhr;
		xhr.onload = () => { window.answer = () => onload.call(xhr); };
	}, { once: true }); 0`)
	// The stream takes away the form that started the round.
	c.startColdToWarm()
	host.Press("Judge a ladder from paper")
	host.Fill("#words", "cold cord")
	host.Wait("window.answer")
	browsertest.Eval[int](host, "answer(), 0")
	if rooms := len(host.Texts("#room")); rooms != 1 {
		t.Fatalf("the page holds %d rooms", rooms)
	}
	wantTyping(t, host, "words", "cold cord")
}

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

func TestATargetWithAWildLetterTakesTheChosenTimer(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	host := browsertest.Open(t, server.URL, browsertest.Options{Size: browsertest.Desktop})
	host.Go("/host")
	host.Press("Use your own words")
	host.Fill("#words", "because")
	host.Press("Dictionary and moves")
	host.Choose("#rules", "link")
	host.Press("Open the room")
	host.Press("Timer and checking")
	host.Choose("#seconds", "300")
	host.Press("Play ‘because’ with ‘e’ wild")
	host.WaitFor("#running-round [role=timer]")
	server.Clock.Advance(5 * time.Minute)
	host.Reload()
	host.WaitText("#last-round", "Time is up!")
}

func TestAnotherDifficultyReplacesThePairThatWasPicked(t *testing.T) {
	t.Parallel()
	s := openSpelling(t)
	preview := func(fields ...string) sitetest.Reply {
		return s.host.Post(s.room+"/actions", append(fields, "type", "propose", "mode", "coached")...)
	}
	pair := regexp.MustCompile(`name="picked_pair" value="([^"]+)"`).FindStringSubmatch(preview("difficulty", "easy").HTML)[1]
	from, to, _ := strings.Cut(pair, " ")
	picked := []string{"from", from, "to", to, "picked_pair", pair, "picked_at", "easy", "difficulty"}
	preview(append(picked, "easy")...).Want(http.StatusOK, `value="`+pair+`"`)
	preview(append(picked, "hard")...).Want(http.StatusOK, `name="picked_at" value="hard"`).Without(`value="` + pair + `"`)
	preview("to", "children").Want(http.StatusUnprocessableEntity, "Give a start word too")
}

func TestASecondChildOnADeviceIsAskedWhoIsPlaying(t *testing.T) {
	t.Parallel()
	s := openSpelling(t)
	s.start()
	s.child.Get(s.room).Want(http.StatusOK, "Not <bdi>Ada</bdi>?")
	s.child.Get("/join?hand_over=on&code="+s.code).Want(http.StatusOK, "Go on as Ada")
	s.child.Post("/join", "code", s.code, "name", "ada").Want(http.StatusOK, "Not <bdi>Ada</bdi>?")
	s.child.Post("/join", "code", s.code, "name", "Bo").Want(http.StatusOK, "Go on as Ada", `value="Bo"`)
	s.child.Post("/join", "code", s.code, "name", "sh1t", "hand_over", "on").Want(http.StatusUnprocessableEntity, "Go on as Ada")
	s.child.Post("/join", "code", s.code, "name", "Bo", "hand_over", "on").Want(http.StatusOK, "Not <bdi>Bo</bdi>?")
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
