package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// speaker is a visitor on the narrowest phone, whose browser asks for a language.
type speaker struct {
	*browsertest.Page
	t        *testing.T
	language *locale.Language
}

func (s speaker) presses(label phrase.Key) {
	s.t.Helper()
	s.Press(locale.T(locale.With(s.t.Context(), s.language), label))
}

func (s speaker) sees(name string) {
	s.t.Helper()
	s.Wait(fmt.Sprintf(`document.documentElement.lang === %q`, s.language.Code))
	s.WantAllToFit(s.language.Code + "-" + name)
}

func (s speaker) opens(paths ...string) {
	s.t.Helper()
	for _, path := range paths {
		s.Go(path)
		s.sees(path[strings.LastIndex(path, "/")+1:])
	}
}

func TestADailyIsPlayedInEachLanguageAndThePagesFitANarrowPhone(t *testing.T) {
	server := servertest.New(t)
	for code, dictionary := range map[string]string{"es": "es-es", "fr": "fr-fr", "de": "de-de", "pt": "pt-br"} {
		t.Run(code, func(t *testing.T) {
			page := speaker{browsertest.Open(t, server.URL, browsertest.Options{Size: browsertest.Narrow, Language: code}), t, locale.Find(code)}
			page.UseTouch()
			page.Go("/")
			page.sees("today")
			if opened := page.Value("#dictionary"); opened != dictionary {
				t.Fatalf("a first visit opens on %s", opened)
			}
			daily := apptest.Must(server.Schedule.Daily(t.Context(), dictionary, "classic", "", player.UTC))
			game, words := ui.PuzzlePath(daily), server.Solution(t, daily)
			page.Go(game)
			page.presses("Play")
			// A made-up name is random, and a long one may be cut short.
			page.WaitFor("#word")
			page.Go("/account")
			page.Submit("#name", "Ada")
			page.WaitFor(".flash")
			page.Go(game)
			page.Click("#hint button")
			page.sees("board")
			page.Tap("[data-keyboard=system]")
			sitetest.Climb(page.Page, words[1:]...)
			page.WaitFor("#puzzle[data-won]")
			page.sees("result")

			page.opens(game+"/review", game+"/map", game+"/everyone", game+"/leaderboard", "/leaderboards", "/stats", "/archive",
				"/practice", "/make", "/more", "/teachers", "/how-to-play", "/explore", "/solver", "/account", "/sign-up", "/join", "/worksheets")
			for _, setup := range []string{"/host", "/ghost", "/grid", "/duel"} {
				page.opens(setup)
				page.Click("main form .button.primary")
				page.WaitFor("#room")
				page.sees(setup[1:] + "-room")
			}
			page.presses("Easy")
			page.WaitFor(".duel-countdown")
			page.sees("duel-countdown")
			server.Clock.Advance(10 * time.Second)
			page.WaitFor("#word")
			page.sees("duel-board")
		})
	}
}

func TestAVisitorsChoiceOfLanguageOutranksTheBrowsers(t *testing.T) {
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{Language: "fr"})
	page.Go("/archive")
	page.Click(`footer a[href="/language"]`)
	page.Audit("language")
	page.Press("Deutsch")
	page.Wait(`document.documentElement.lang === "de" && location.pathname === "/archive"`)
}
