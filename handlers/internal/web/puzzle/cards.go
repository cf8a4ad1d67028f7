package puzzle

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/card"
	views "github.com/wordlink/wordlink/views/puzzle"
	"github.com/wordlink/wordlink/views/ui"
)

const cachedCardBytes = 8 << 20

func (s site) mountCards(r kit.Routes) {
	drawn := cache.Weighed[card.Card](cachedCardBytes, func(png []byte) int { return len(png) })
	send := func(c echo.Context, preview card.Card) error {
		site := s.App.Catalog.Site()
		preview.Site = site.Name
		png, err := drawn.Load(c.Request().Context(), preview, func(ctx context.Context) (png []byte, err error) {
			err = s.App.Catalog.Brief(ctx, func() error {
				png, err = preview.PNG()
				return err
			})
			return png, err
		})
		if err != nil {
			return err
		}
		caching := "public, max-age=86400"
		if c.QueryParam("v") != ui.CardVersion(site) {
			// The address is that of other settings, which may come back.
			caching = "no-cache"
		}
		c.Response().Header().Set("Cache-Control", caching)
		c.Response().Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
		return c.Blob(http.StatusOK, "image/png", png)
	}
	r.GET("/card.png", func(c echo.Context) error { return send(c, views.SiteCard(c.Request().Context())) })
	r.GET("/puzzles/:id/card.png", func(c echo.Context) error {
		found, _, err := s.FindPuzzle(c)
		if err != nil {
			return err
		}
		return send(c, views.PuzzleCard(c.Request().Context(), found))
	})
	r.GET("/puzzles/:id/challenges/:key/card.png", func(c echo.Context) error {
		found, _, err := s.FindPuzzle(c)
		if err != nil {
			return err
		}
		sent, err := s.App.Play.Challenge(c.Request().Context(), player.Player{}, found.ID, c.Param("key"))
		if err != nil {
			return err
		}
		return send(c, views.ChallengeCard(c.Request().Context(), found, sent))
	})
}
