package race_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/ladder"
)

func TestAContestantRacesByTouch(t *testing.T) {
	t.Parallel()
	c := openContest(t)
	al := c.join("Al")
	al.UseTouch()
	al.Resize(browsertest.Narrow)
	c.startColdToWarm()
	al.Wait(`document.getElementById("word")?.inputMode === "none"`)
	words := []string{"cold", "cord", "card", "ward", "wart", "warm"}
	for i, word := range words[1:] {
		sitetest.TapStep(al, ladder.Rules{Set: ladder.Link}, words[i], word)
		if word == "wart" {
			c.host.Press("Declare a wildcard")
			c.host.Submit("#letter", "e")
			al.WaitText("#wild", "is wild!")
			al.Audit("race-touch")
		}
		al.Tap(sitetest.EnterKey)
		sitetest.WaitAtWord(al, word)
	}
	wantDraft(t, al, "cold cord card ward wart warm")
	al.WaitGone(".keys")
}
