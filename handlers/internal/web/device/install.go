package device

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/static"
	views "github.com/wordlink/wordlink/views/device"
	"github.com/wordlink/wordlink/views/locale"
)

func manifest(c echo.Context) error {
	name := locale.SiteName(c.Request().Context())
	icon := func(file, sizes, purpose string) echo.Map {
		return echo.Map{"src": static.URL(file), "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	c.Response().Header().Set("Content-Type", "application/manifest+json")
	c.Response().Header().Set("Cache-Control", "no-cache")
	return c.JSON(http.StatusOK, echo.Map{
		"id": "/", "start_url": "/", "scope": "/", "display": "standalone",
		"name": name, "short_name": name, "description": locale.T(c.Request().Context(), "The daily word ladder"),
		"background_color": "#f8f5ee", "theme_color": "#f8f5ee",
		"icons": []echo.Map{
			icon("icons/app-192.png", "192x192", "any"),
			icon("icons/app-512.png", "512x512", "any"),
			icon("icons/app-maskable.png", "512x512", "maskable"),
		},
	})
}

// serviceWorker carries the offline page within it. So the page and its files
// are always of one release, and a change to either makes browsers update.
func serviceWorker(c echo.Context) error {
	var page strings.Builder
	if err := views.OfflinePage().Render(c.Request().Context(), &page); err != nil {
		return err
	}
	sum := sha256.Sum256([]byte(page.String()))
	shell, err := json.Marshal(echo.Map{"version": fmt.Sprintf("%x", sum[:6]), "page": page.String(), "files": views.OfflineFiles()})
	if err != nil {
		return err
	}
	c.Response().Header().Set("Cache-Control", "no-cache")
	script := fmt.Appendf(nil, "self.shell = %s;\nimportScripts(%q);\n", shell, static.URL("js/device/worker.js"))
	return c.Blob(http.StatusOK, "text/javascript; charset=utf-8", script)
}
