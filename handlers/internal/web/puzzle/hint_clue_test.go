package puzzle_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

func TestTheFirstHintShowsTheNextWordsClue(t *testing.T) {
	server := servertest.New(t)
	server.Publish(t, "pets", "en", "cat cot dot dog")
	visitor, path := sitetest.NewFormClient(t, server), ui.PuzzlePath(server.SetDaily(t, "pets", "cat", "dog"))
	visitor.Post(path + "/start")
	visitor.Post(path+"/hints").Want(http.StatusOK, "Clue: a small bed for a baby or a camper.")
	visitor.Post(path+"/hints").Want(http.StatusOK, "Try ‘cot’.").Without("Clue:")
}
