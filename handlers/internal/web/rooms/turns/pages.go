package turns

import (
	"errors"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	roomviews "github.com/wordlink/wordlink/views/rooms"
	views "github.com/wordlink/wordlink/views/rooms/turns"
)

type replayQuery struct {
	Step int `form:"step"`
}

func (s *Site) replay(c echo.Context, q replayQuery) error {
	played, err := s.PlayedGame(c)
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, s.replays[played.Game](played, max(q.Step, 0)))
}

// PlayedGame is the game in turns that the address names, or else the room's latest.
func (s *Site) PlayedGame(c echo.Context) (views.Played, error) {
	var q struct {
		Game int `form:"game"`
	}
	if err := kit.Bind(c, &q); err != nil {
		return views.Played{}, err
	}
	who := s.Onlooker(c)
	played, err := s.App.Rooms.Played(c.Request().Context(), who, c.Param("code"), q.Game)
	if errors.Is(err, rooms.ErrNothingPlayed) {
		err = fault.New(fault.NotFound, "No game of %s has been played in this room.", s.anyGame)
	}
	if err != nil {
		return views.Played{}, err
	}
	view := roomviews.View{Room: played.Room, Pages: s.Games.Of(played.Game), Secret: who.ScreenKey}
	return views.Played{View: view, Number: played.Number, Numbers: played.Numbers}, nil
}

// List is how a game shows a list that is too long to stand beside its board.
type List struct {
	Words func(room rooms.Room, prefix string, page paging.Request) (paging.List[string], error)
	Page  func(v roomviews.View, prefix string, words paging.List[string]) templ.Component
}

// pageSize is how many of a long list's words a page shows.
const pageSize = 200

type wordsQuery struct {
	Prefix string `form:"prefix"`
	Cursor string `form:"cursor"`
}

func (s *Site) words(c echo.Context, q wordsQuery) error {
	view, err := s.LoadRoom(c)
	if err != nil {
		return err
	}
	list, listed := s.lists[view.Game]
	if !listed {
		return fault.New(fault.NotFound, "This room is not playing %s.", s.anyGame)
	}
	prefix := strings.TrimSpace(q.Prefix)
	words, err := list.Words(view.Room, prefix, paging.Request{Limit: pageSize, Cursor: q.Cursor})
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, list.Page(view, prefix, words))
}
