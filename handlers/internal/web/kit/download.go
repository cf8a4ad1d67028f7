package kit

import (
	"mime"
	"net/http"

	"github.com/labstack/echo/v4"
)

// SendCSV answers with a file to save under the name, which may be a user's text.
func SendCSV(c echo.Context, name string, file []byte) error {
	offer(c, name+".csv")
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", file)
}

// SendJSON is [SendCSV] for an export.
func SendJSON(c echo.Context, name string, content any) error {
	offer(c, name+".json")
	return c.JSONPretty(http.StatusOK, content, "  ")
}

func offer(c echo.Context, filename string) {
	header := c.Response().Header()
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": filename}))
	header.Set("Cache-Control", "no-store")
}
