// Package feed serves the daily puzzles as an Atom feed.
package feed

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/ui"
)

// Mount adds the route.
func Mount(s *kit.Site, r kit.Routes) {
	r.GET(ui.FeedPath, func(c echo.Context) error { return send(s, c) })
}

// send goes by the address alone, and not by the visitor's choices, since a feed's address is passed on.
func send(s *kit.Site, c echo.Context) error {
	ctx := c.Request().Context()
	zone, err := player.ParseZone(cmp.Or(c.QueryParam("tz"), string(player.UTC)))
	if err != nil {
		return err
	}
	days, err := s.App.Feeds.Read(ctx, c.QueryParam("dictionary"), c.QueryParam("track"), zone)
	if err != nil {
		return err
	}
	document := bytes.NewBufferString(xml.Header)
	if err := xml.NewEncoder(document).Encode(atomOf(ctx, days, s.Origin(c))); err != nil {
		return err
	}
	sum := sha256.Sum256(document.Bytes())
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "application/atom+xml; charset=utf-8")
	header.Set(echo.HeaderCacheControl, "no-cache")
	// A rename or a withdrawal changes the feed and none of its dates, so there is no Last-Modified.
	header.Set("ETag", fmt.Sprintf(`W/"%x"`, sum[:12]))
	http.ServeContent(c.Response(), c.Request(), "", time.Time{}, bytes.NewReader(document.Bytes()))
	return nil
}
