package account_test

import (
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

const ended = "Your session on this device has ended"

func TestASessionThatEndsInTheMiddleOfAGameSaysSo(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	ada := sitetest.NewFormClient(t, server)
	ada.Post("/sign-up", "username", "ada", "password", firstPassword)
	page := sitetest.Regular{Token: sessionOf(ada)}.Tab(t, server.URL, browsertest.Options{})
	page.Go(ui.PuzzlePath(daily))
	page.Press("Play")
	sitetest.Climb(page, "cord")
	ada.Post("/account/password", "password", firstPassword, "new_password", secondPassword)

	page.Submit("#word", "card")
	page.WaitText("#session-ended", ended)
	page.Audit("session-ended")
	page.Press("Sign in to get back to your games.")
	enterAs(page, "ada", secondPassword)
	sitetest.WaitAtWord(page, "cord")
}

func TestOnlyASessionEndedFromElsewhereIsAnnounced(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	browser := sitetest.NewFormClient(t, server)
	browser.Post("/sign-up", "username", "ada", "password", firstPassword)
	browser.Get("/no-such-page").Without(ended)
	browser.Post("/sign-out").Without(ended)

	browser.Post("/sign-in", "username", "ada", "password", firstPassword)
	server.As(t, sessionOf(browser)).Do(http.MethodDelete, "/me/session", nil).OK()
	browser.Get("/").Want(http.StatusOK, ended)
	browser.Get("/stats").Want(http.StatusOK, ended)
	browser.Post(ui.PuzzlePath(daily)+"/start").Want(http.StatusOK, ended)
	browser.Get("/").Without(ended)
}

func TestAPagesStreamEndsWithItsSessionOnAnyServer(t *testing.T) {
	server := servertest.New(t)
	browser := sitetest.NewFormClient(t, server)
	room := browser.Post("/host").Request.URL.Path
	browser.Client.Timeout = time.Minute
	stream := apptest.Must(browser.Client.Get(server.URL + room + "/events"))
	defer stream.Body.Close()
	server.Another(t).As(t, sessionOf(browser)).Do(http.MethodDelete, "/me/session", nil).OK()
	if _, err := io.Copy(io.Discard, stream.Body); err != nil {
		t.Errorf("the stream outlived its session: %v", err)
	}
	browser.Get(room+"/events").Want(http.StatusOK, "event: gone")
}

func TestRevokingATokenEndsItsStreamAndNoOther(t *testing.T) {
	server := servertest.New(t)
	host := server.Guest(t, "Host")
	room := "/rooms/" + host.Post("/rooms", map[string]string{"game": "race"}).Text("code")
	issued := host.Post("/me/tokens", map[string]string{"label": "bot"})
	revoked, kept := server.Another(t).As(t, issued.Text("token")).Follow(room+"/events"), host.Follow(room+"/events")
	revoked.Next()
	host.Do(http.MethodDelete, "/me/tokens/"+issued.Text("id"), nil).OK()
	if event := revoked.Next(); event.Name != "" {
		t.Errorf("the revoked token got an event named %s", event.Name)
	}
	server.Guest(t, "Ada").Post(room+"/players", nil).OK()
	kept.Until("player_count", 1.0)
}
