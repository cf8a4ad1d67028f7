// Package ghost serves the pages of Ghost.
package ghost

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/paging"
	ghostroom "github.com/wordlink/wordlink/handlers/app/rooms/ghost"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/handlers/internal/web/rooms/turns"
	views "github.com/wordlink/wordlink/views/rooms/ghost"
	turnviews "github.com/wordlink/wordlink/views/rooms/turns"
)

// pageSize is how many of a long list's words a page shows.
const pageSize = 200

type site struct{ *turns.Site }

// Mount offers the game, and adds its routes.
func Mount(shared *turns.Site, r kit.Routes) {
	s := site{shared}
	turns.Game[views.Fields, ghostroom.Options]{Pages: views.Pages, Setup: views.SetupPage, Replay: views.ReplayPage, Sheets: s.sheets, Options: options}.Mount(shared, r)
	r.GET("/rooms/:code/words", kit.Takes(s.words))
}

// options passes over the fields that the form hides, which a browser still sends.
func options(f views.Fields) (o ghostroom.Options) {
	o.NameWitness = bool(f.NameWitness) && (f.With == turnviews.WithDevice || f.With == turnviews.WithLink)
	if f.List != turnviews.StarterList && f.List != turnviews.OwnList {
		o.MinLength = f.MinLength
	}
	return o
}

func (s site) sheets(c echo.Context, choice wordset.Choice, o ghostroom.Options) (templ.Component, error) {
	if err := s.Charge(c, limit.Making); err != nil {
		return nil, err
	}
	key, err := s.App.Ghost.Solve(c.Request().Context(), choice, o)
	return views.Sheets(key), err
}

type wordsQuery struct {
	Prefix string `form:"prefix"`
	Cursor string `form:"cursor"`
}

func (s site) words(c echo.Context, q wordsQuery) error {
	view, err := s.LoadRoom(c)
	if err != nil {
		return err
	}
	prefix := strings.TrimSpace(q.Prefix)
	page, err := ghostroom.Words(view.Room, prefix, paging.Request{Limit: pageSize, Cursor: q.Cursor})
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.WordsPage(view, prefix, page.Items, page.NextCursor))
}
