package race_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	raceroom "github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// wantLegible checks that so many lanes are wholly on the screen, each with its
// name and its last word in view and in large type.
func wantLegible(t *testing.T, screen *browsertest.Page, lanes int) {
	t.Helper()
	screen.Wait(fmt.Sprintf(`document.fonts.status === "loaded" && document.querySelectorAll(".lane").length === %d`, lanes))
	faults := browsertest.Eval[[]string](screen, `[...document.querySelectorAll(".lane")].filter(lane => {
		const within = (a, b) => a.top >= b.top && a.bottom <= b.bottom + 1 && a.left >= b.left && a.right <= b.right;
		const box = lane.getBoundingClientRect();
		const parts = [lane.querySelector("bdi"), [...lane.querySelectorAll(".lane-words li, .tile")].at(-1)];
		return !within(box, new DOMRect(0, 0, innerWidth, innerHeight)) ||
			parts.some(e => !within(e.getBoundingClientRect(), box) || parseFloat(getComputedStyle(e).fontSize) < 28);
	}).map(lane => lane.textContent)`)
	if len(faults) > 0 {
		t.Errorf("of %d lanes, these cannot be read: %q", lanes, faults)
	}
}

func TestTheBigScreenIsLegibleForTwoOrTwoHundred(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	host := rooms.Caller{Player: server.Player(t, "Teacher")}
	plan := rooms.Plan{Game: raceroom.Game}
	plan.Options = raceroom.Options{PlayOn: new(true), Seconds: 180}
	room := apptest.Must(server.Rooms.Create(t.Context(), host.Player, plan))
	act := func(who rooms.Caller, action string, details raceroom.Details) {
		apptest.Must(server.Rooms.Act(t.Context(), who, room.Code, rooms.Action{Type: action, Details: []any{details}}))
	}
	act(host, "start", raceroom.Details{Pairing: raceroom.Pairing{From: "cold", To: "warm"}})

	names := strings.Fields("Amara Ben Chloe Dev Elif Finn Grace Hugo Isla Jamal Kai Lena Mateo Nia Omar Priya Quinn Rosa Sam Tariq Uma Vera Wei Ximena Yusuf Zoe Aoife Bruno Cleo Maximilian-Wolfgangsson")
	ladders := []string{
		"cold cord card ward", "cold gold golf wolf", "cold cord", "cold cord word worm warm", "cold hold held herd hard harm", "cold", "cold bold bald",
		"cold colt coat boat beat bear wear", "cold card ward warm", "cold cord corn worn", "cold old", "cold cord card ward warm",
		"cold bold bolt belt bell ball tall tail sail said paid pair hair fair farm",
	}
	joined := 0
	fill := func(players int) {
		for ; joined < players; joined++ {
			who := rooms.Caller{Player: server.Player(t, names[joined%len(names)])}
			apptest.Must(server.Rooms.Join(t.Context(), who, room.Code, ""))
			words, action := strings.Fields(ladders[joined%len(ladders)]), "draft"
			if words[len(words)-1] == "warm" {
				action = "submit"
			}
			act(who, action, raceroom.Details{Ladder: words})
		}
	}
	screen := browsertest.Open(t, server.URL, browsertest.Options{Size: browsertest.Projector})
	screen.Go("/rooms/" + room.Code + "?screen=" + room.ScreenKey)
	for _, players := range []int{2, 5, 12, 20, 30} {
		fill(players)
		screen.WaitText(".screen-foot", fmt.Sprintf("of %d finished", players))
		wantLegible(t, screen, players)
		screen.Screenshot(fmt.Sprint("race-screen-", players))
	}

	fill(200)
	screen.Wait(`/Page [2-7] of 7/.test(document.querySelector("#pager")?.textContent)`) // by itself
	screen.WaitText(".screen-foot", "of 200 finished")
	screen.Press("Stay on this page")
	screen.Wait(`document.querySelector("#pause").ariaPressed === "true"`)
	screen.Settle()
	screen.Screenshot("race-screen-200")
	for _, violation := range screen.Violations() {
		t.Error(violation)
	}

	act(host, "end_round", raceroom.Details{})
	screen.WaitText("#pager", "Page 1 of 14")
	screen.WaitText("h1", "Dev wins!")
	wantLegible(t, screen, 15)
	screen.Screenshot("race-screen-200-finish")
	screen.Press("Previous page")
	screen.WaitText("#pager", "Page 14 of 14")
}
