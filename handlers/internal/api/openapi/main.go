// Openapi prints the API's OpenAPI document, as a server would give it. It
// needs no database, since no handler runs.
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"net/http"
	"net/http/httptest"
	"os"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app"
	"github.com/wordlink/wordlink/handlers/internal/api"
)

func main() {
	e, answer := echo.New(), httptest.NewRecorder()
	api.New(&app.App{}, api.Config{}).Mount(e)
	e.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, api.Prefix+"/openapi.json", nil))
	if answer.Code != http.StatusOK {
		log.Fatalf("status %d: %s", answer.Code, answer.Body)
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, answer.Body.Bytes(), "", " "); err != nil {
		log.Fatal(err)
	}
	if _, err := os.Stdout.WriteString(indented.String() + "\n"); err != nil {
		log.Fatal(err)
	}
}
