package puzzle_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

func TestAWordBesideTheTargetHangsFromItWithoutScripts(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	path, visitor := ui.PuzzlePath(daily), sitetest.NewFormClient(t, server)
	visitor.Post(path + "/start")
	visitor.Post(path+"/steps", "word", "ward", "end", "start").Want(refused, "cold → ward changes three letters.")
	visitor.Post(path+"/steps", "word", "ward", "end", "middle").Want(refused, "is not an end")
	for range 2 {
		visitor.Post(path+"/steps", "word", "ward", "revision", "1").Want(http.StatusOK, "1 step", "Join ‘cold’ to ‘ward’")
	}
	visitor.Post(path+"/steps", "word", "warm").Want(refused, "cold → warm changes four letters.", `id="tail-1-ward"`)
	visitor.Post(path+"/hints").Want(http.StatusOK, "3 steps from ‘cold’ to ‘ward’.")
	visitor.Post(path+"/back", "index", "0", "end", "either").Want(refused, "which end")
	visitor.Post(path + "/give-up")
	visitor.Get(path+"/map").Want(http.StatusOK, `id="map-ward"`)
}

func TestTheBoardIsPlayedFromBothEnds(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	between := func(last, head string) {
		t.Helper()
		page.WaitFor(`[data-end=start] [aria-label="` + last + `"]`)
		page.WaitFor(`[data-end=target] [aria-label="` + head + `"]`)
		page.Settle()
	}
	sitetest.Climb(page, "bold")
	for _, word := range []string{"wart", "tart"} {
		page.Submit("#word", word)
		between("bold", word)
	}
	page.WaitText("#announcer", "Back from the target, tart: changed w to t")
	page.Press("Undo")
	between("bold", "wart")
	page.Click("#target")
	between("bold", "warm")
	page.Press("tart")
	between("bold", "tart")
	page.Submit("#word", "warp")
	page.WaitText("#message", "bold → warp changes four letters, and warp → tart changes two letters.")
	page.Submit("#word", "wart")
	between("bold", "wart")
	page.Submit("#word", "ward")
	between("bold", "ward")
	page.Audit("both-ends")
	page.Press("Pick from a list")
	page.Press("Use the picker")
	page.Click("#tail-choice-bard")
	between("bold", "bard")
	page.Audit("both-ends-picker")
	page.Click("#choice-bald")
	page.WaitFor("#verdict")
	page.Audit("both-ends-result")
}
