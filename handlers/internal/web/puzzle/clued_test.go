package puzzle_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/ui"
)

func TestNoPageShowsACluedPuzzlesLastWordDuringTheGame(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	clued := server.SetCluedDaily(t, "cold cord card ward warm")
	path, visitor := ui.PuzzlePath(clued), sitetest.NewFormClient(t, server)
	visitor.Post(path+"/start").Want(http.StatusOK, "Clue for rung 1", "Clue for rung 4", "change a letter")
	visitor.Post(path+"/steps", "word", "bold").Want(refused, "‘bold’ is a good word")
	for _, word := range []string{"cord", "card", "ward"} {
		visitor.Post(path+"/steps", "word", word).Want(http.StatusOK)
	}
	visitor.Post(path+"/hints").Want(http.StatusOK, "The 4th letter is ‘m’.")
	for _, page := range []string{path, path + "/leaderboard", path + "/invite", path + "/map", path + "/review", "/?track=clued", "/archive?track=clued", "/stats"} {
		visitor.Get(page).Without("warm")
	}
	visitor.Get("/solver?from=ward&to=word").Want(http.StatusOK, "This could spoil your game").Without("‘warm’")
	visitor.Post(path+"/give-up").Want(http.StatusOK, "warm")
	visitor.Get("/?track=clued").Want(http.StatusOK, `aria-label="warm"`)
}

func TestAChallengeKeepsBackACluedPuzzlesLastWordUntilTheReaderHasFinished(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	path := ui.PuzzlePath(server.SetCluedDaily(t, "cold cord card ward warm"))
	_, solved := played(t, server, path, "cord", "card", "ward", "warm")
	// This sender's ladder lacks the last word, and only their name tells it.
	quitter, _ := played(t, server, path, "cord")
	gaveUp := quitter.Post(path + "/give-up")
	quitter.Post(path+"/name", "name", "Try warm").Want(http.StatusOK, "Try warm")

	for _, link := range []string{shared(solved), shared(gaveUp)} {
		friend := sitetest.NewFormClient(t, server)
		keepsBack(friend.Get(link).Want(http.StatusOK, "A hidden target word of 4 letters"), "warm")
		friend.Post(path + "/start")
		for _, word := range []string{"cord", "card", "ward"} {
			keepsBack(friend.Post(path+"/steps", "word", word).Without(`id="duel"`), "warm")
		}
		keepsBack(friend.Get(link).Want(http.StatusOK, "Continue").Without(`id="duel"`), "warm")
		friend.Post(path+"/steps", "word", "warm").Want(http.StatusOK, `id="duel"`)
		friend.Get(link).Want(http.StatusOK, `id="duel"`, `aria-label="warm"`)
	}
}

func TestACluedDailyIsPlayedToItsEnd(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	daily := apptest.Must(server.Schedule.Daily(t.Context(), "", "clued", "2026-03-07", player.UTC))
	words := server.Solution(t, daily)
	board := daily.Board(apptest.Must(server.Schedule.Maze(t.Context(), daily)))
	others := slices.DeleteFunc(board.Choices(words[2]), func(word string) bool { return word == words[3] })
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	for step, word := range words[1:] {
		page.WaitText("#clue", daily.Clues()[step][1:]) // its first letter shows as a capital
		page.Settle()
		if step == 2 {
			page.Click("#hint button")
			page.WaitText("#message", "letter is")
			page.Submit("#word", others[0])
			page.WaitText("#message", "is a good word")
			page.Audit("clued-midway")
		}
		page.Submit("#word", word)
	}
	page.WaitFor("#verdict")
	page.WaitFor(`#result [aria-label="` + words[daily.Par] + `"]`)
}
