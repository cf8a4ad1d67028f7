// Openapi prints the API's OpenAPI document, as a server would give it. It
// needs no database, since no handler runs.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app"
	"github.com/wordlink/wordlink/handlers/internal/api"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

func main() {
	routes := &route.Router{App: &app.App{}}
	api.Mount(echo.New(), routes)
	out := json.NewEncoder(os.Stdout)
	out.SetIndent("", " ")
	if err := out.Encode(routes.Document()); err != nil {
		log.Fatal(err)
	}
}
