// Package web mounts the site's pages: a package for each feature, over the
// shared kit. A handler reads a form, calls a use case and renders a view.
package web

import (
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/web/about"
	"github.com/wordlink/wordlink/handlers/internal/web/account"
	"github.com/wordlink/wordlink/handlers/internal/web/admin"
	"github.com/wordlink/wordlink/handlers/internal/web/classes"
	"github.com/wordlink/wordlink/handlers/internal/web/device"
	"github.com/wordlink/wordlink/handlers/internal/web/explore"
	"github.com/wordlink/wordlink/handlers/internal/web/feed"
	"github.com/wordlink/wordlink/handlers/internal/web/groups"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/handlers/internal/web/progress"
	"github.com/wordlink/wordlink/handlers/internal/web/puzzle"
	"github.com/wordlink/wordlink/handlers/internal/web/rooms"
	"github.com/wordlink/wordlink/handlers/internal/web/rooms/ghost"
	"github.com/wordlink/wordlink/handlers/internal/web/rooms/grid"
	"github.com/wordlink/wordlink/handlers/internal/web/rooms/race"
	"github.com/wordlink/wordlink/handlers/internal/web/rooms/turns"
	"github.com/wordlink/wordlink/handlers/internal/web/worksheets"
)

// Mount adds the pages and the static files to a server.
func Mount(e *echo.Echo, site *kit.Site) {
	r := site.Routes(e)
	about.Mount(site, r)
	account.Mount(site, r)
	admin.Mount(site, r)
	classes.Mount(site, r)
	device.Mount(site, r)
	explore.Mount(site, r)
	feed.Mount(site, r)
	groups.Mount(site, r)
	progress.Mount(site, r)
	puzzle.Mount(site, r)

	hosted := rooms.Mount(site, r)
	race.Mount(hosted, r)
	inTurns := turns.Mount(hosted, r)
	ghost.Mount(inTurns, r)
	grid.Mount(inTurns, r)
	worksheets.Mount(hosted, r)
}
