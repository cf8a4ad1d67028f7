package rooms

import (
	"context"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	views "github.com/wordlink/wordlink/views/rooms"
)

// These stand in until the games in turns use what has replaced them.

func (s *Site) Offer(id rooms.Game, act Action) {
	pages := views.GameOf(id)
	pages.Say = func(_ context.Context, v views.View) string { return pages.Spoken(v) }
	s.AddGame(pages, act)
}

func (s *Site) OwnWords(c echo.Context, dictionary string) (wordlist.List, error) {
	return s.ReadWords(c, SentWords(c, nil), dictionary)
}

func SentWords(c echo.Context, refusal error) views.OwnWords {
	return views.OwnWords{Text: c.FormValue("words"), Column: c.FormValue("column"), Refusal: refusal}
}

func LeftOut(list wordlist.List) string { return Skipped(context.Background(), list) }
