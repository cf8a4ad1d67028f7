// Package apidocs serves the browsable API reference: Swagger UI, from the
// binary, showing the server's own OpenAPI document.
package apidocs

import (
	"bytes"
	"compress/gzip"
	"embed"
	"fmt"
	"hash/crc32"
	"html/template"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/static"
	"github.com/wordlink/wordlink/views/locale"
)

const root = "/api/docs"

//go:embed page lib
var files embed.FS

var page = template.Must(template.New("index.html").
	Funcs(template.FuncMap{"static": static.URL}).ParseFS(files, "page/index.html"))

// Mount adds the reference at /api/docs, and its files below that.
func Mount(e *echo.Echo) {
	e.GET(root, servePage)
	e.GET(root+"/", servePage)
	for _, pattern := range []string{"page/docs.*", "lib/*"} {
		names, _ := fs.Glob(files, pattern) // fails only on a bad pattern
		for _, name := range names {
			e.GET(root+"/"+strings.TrimSuffix(path.Base(name), ".gz"), func(c echo.Context) error { return serveFile(c, name) })
		}
	}
}

func servePage(c echo.Context) error {
	var html bytes.Buffer
	if err := page.Execute(&html, locale.SiteName(c.Request().Context())); err != nil {
		return err
	}
	return c.HTMLBlob(http.StatusOK, html.Bytes())
}

// serveFile sends a gzipped file as it is stored, unless the client cannot take that.
func serveFile(c echo.Context, name string) error {
	content, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", fmt.Sprintf(`W/"%x"`, crc32.ChecksumIEEE(content)))
	header.Set("Vary", "Accept-Encoding")
	name, gzipped := strings.CutSuffix(name, ".gz")
	if gzipped && strings.Contains(c.Request().Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
	} else if gzipped {
		if content, err = gunzip(content); err != nil {
			return err
		}
	}
	http.ServeContent(c.Response(), c.Request(), name, time.Time{}, bytes.NewReader(content))
	return nil
}

func gunzip(packed []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}
