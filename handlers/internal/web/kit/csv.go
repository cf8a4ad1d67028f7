package kit

import (
	"mime"
	"net/http"

	"github.com/labstack/echo/v4"
)

// SendCSV answers with a file to save under the name, which may be a user's text.
func SendCSV(c echo.Context, name string, file []byte) error {
	header := c.Response().Header()
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name + ".csv"}))
	header.Set("Cache-Control", "no-store")
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", file)
}
