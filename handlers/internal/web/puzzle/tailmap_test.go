package puzzle_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

func TestTheMapShowsTheTailAndTheOnesLeft(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	path, visitor := ui.PuzzlePath(daily), sitetest.NewFormClient(t, server)
	visitor.Post(path + "/start")
	visitor.Post(path+"/steps", "word", "farm")
	visitor.Post(path+"/back", "index", "1", "end", "target")
	visitor.Post(path+"/steps", "word", "wart").Want(http.StatusOK, path+"/map")
	visitor.Get(path+"/map").
		Want(http.StatusOK, `id="map-wart"`, `id="map-farm"`, "(your ladder) leads to warm", "(a path you left) leads to warm").
		Without("(start) leads to")
}
