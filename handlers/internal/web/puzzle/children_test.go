package puzzle_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

const letterCase = `getComputedStyle(document.querySelector(".board .tile")).textTransform`

// withVoice gives the browser one English voice, since a headless one has none, and keeps what it says.
func withVoice(local string) browsertest.Options {
	return browsertest.Options{Prelude: `
		window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
		Object.defineProperty(window, "speechSynthesis", { value: {
			getVoices: () => [{ lang: "en-US", localService: ` + local + ` }], cancel() {}, speak({ text }) { window.said = text; } } });`}
}

func TestAChildsBoardIsInLowerCaseAndReadsItsWordAloud(t *testing.T) {
	server := servertest.New(t)
	page := sitetest.AtTheBoard(t, server, server.SetDaily(t, "en-kids", "cold", "warm"), withVoice("true"))
	if got := browsertest.Eval[string](page, letterCase); got != "none" {
		t.Errorf("the tiles are in %s", got)
	}
	sitetest.Climb(page, "cord")
	page.Click("#aloud")
	page.Wait(`window.said === "cord"`)
	page.Audit("childrens-board")

	adult := sitetest.AtTheBoard(t, server, server.SetDaily(t, "en-us", "cold", "warm"), withVoice("true"))
	if got := browsertest.Eval[string](adult, letterCase+` + " " + document.getElementById("aloud")`); got != "uppercase null" {
		t.Errorf("an adult's board has %s", got)
	}
}

func TestAVoiceThatIsNotOnTheDeviceIsNotOffered(t *testing.T) {
	server := servertest.New(t)
	page := sitetest.AtTheBoard(t, server, server.SetDaily(t, "en-kids", "cold", "warm"), withVoice("false"))
	sitetest.Climb(page, "cord")
	if browsertest.Eval[bool](page, `document.getElementById("aloud").offsetWidth > 0`) {
		t.Error("the button shows")
	}
}
