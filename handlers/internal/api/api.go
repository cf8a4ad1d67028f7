// Package api serves the JSON routes: each decodes a request, calls a use case
// and encodes its result. The OpenAPI document is generated from them.
package api

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/api/admin"
	"github.com/wordlink/wordlink/handlers/internal/api/classes"
	"github.com/wordlink/wordlink/handlers/internal/api/rooms"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

// Prefix is the path that every route is under.
const Prefix = "/api/v1"

const description = `Word ladders for programs: look words up, solve and check ladders, and play the daily puzzle.

Reading needs no token. To play, create a player and send its token as ` + "`Authorization: Bearer TOKEN`" + `.
Words are taken in any case or Unicode form, and come back in lower case. Positions and indexes count from 0.
An error is a problem document with a stable ` + "`code`" + `, and a ` + "`detail`" + ` that a player could read.`

// API has the handlers.
type API struct{ *route.Router }

// Mount adds the routes, and the OpenAPI document that describes them.
func Mount(e *echo.Echo, r *route.Router) {
	a := &API{r}
	e.Use(answerPreflight)
	a.Open(e.Group(Prefix), a.humaConfig())
	a.mountSite()
	a.mountDictionaries()
	a.mountLadders()
	a.mountPlayers()
	a.mountAccounts()
	a.mountPuzzles()
	a.mountAttempts()
	a.mountChallenges()
	a.mountBoards()
	a.mountGroups()
	classes.Mount(a.Router)
	rooms.Mount(a.Router)
	admin.Mount(a.Router)
}

func (a *API) humaConfig() huma.Config {
	config := huma.DefaultConfig("Wordlink", "1")
	config.Info.Description = description
	config.Servers = []*huma.Server{{URL: Prefix}}
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		route.Bearer: {Type: "http", Scheme: "bearer", Description: "A player's token from POST /players, or an admin's."},
	}
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", a.SchemaName)
	config.CreateHooks = nil // or every answer would carry $schema
	config.DocsPath = ""     // its page loads from a CDN
	config.SchemasPath = ""
	format := huma.Format{Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: readJSON}
	config.Formats = map[string]huma.Format{"application/json": format, "json": format}
	return config
}

// readJSON refuses text in another encoding, whose letters [json.Unmarshal]
// would silently turn into U+FFFD.
func readJSON(data []byte, into any) error {
	if !utf8.Valid(data) {
		return errors.New("JSON must be in UTF-8")
	}
	return json.Unmarshal(data, into)
}

// answerPreflight lets a page on any origin send a token and JSON.
func answerPreflight(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.Request().Method != http.MethodOptions || !strings.HasPrefix(c.Request().URL.Path, Prefix) {
			return next(c)
		}
		header := c.Response().Header()
		header.Set(echo.HeaderAccessControlAllowMethods, "GET, POST, PUT, PATCH, DELETE")
		header.Set(echo.HeaderAccessControlAllowHeaders, "Authorization, Content-Type, If-None-Match, Last-Event-ID")
		header.Set(echo.HeaderAccessControlMaxAge, "86400")
		return c.NoContent(http.StatusNoContent)
	}
}
