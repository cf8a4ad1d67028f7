// Package ghost serves the pages of Ghost.
package ghost

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	ghostroom "github.com/wordlink/wordlink/handlers/app/rooms/ghost"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/handlers/internal/web/rooms/turns"
	"github.com/wordlink/wordlink/rules/fault"
	views "github.com/wordlink/wordlink/views/rooms/ghost"
	turnviews "github.com/wordlink/wordlink/views/rooms/turns"
)

type site struct{ *turns.Site }

// Mount offers the game, and adds its routes.
func Mount(shared *turns.Site, r kit.Routes) {
	s := site{shared}
	turns.Game[views.Fields, ghostroom.Options]{
		Pages: views.Pages, Setup: views.SetupPage, Replay: views.ReplayPage, Sheets: s.sheets, Options: options,
		List:          turns.List{Words: ghostroom.Words, Page: views.WordsPage},
		FewestPlayers: 2, Miscounted: fault.New(fault.InvalidRequest, "Ghost takes two players. Type two names, with a comma between them."),
	}.Mount(shared, r)
}

// options passes over the fields that the form hides, which a browser still sends.
func options(f views.Fields) (o ghostroom.Options) {
	o.NameWitness = bool(f.NameWitness) && (f.With == turnviews.WithDevice || f.With == turnviews.WithLink)
	if f.List != turnviews.StarterList && f.List != turnviews.OwnList {
		o.MinLength = f.MinLength
	}
	return o
}

func (s site) sheets(c echo.Context, paper turnviews.Paper, choice wordset.Choice, o ghostroom.Options) (templ.Component, error) {
	key, err := s.App.Ghost.Solve(c.Request().Context(), choice, o)
	return views.Sheets(paper, key), err
}
