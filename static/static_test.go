package static

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func get(t *testing.T, url, encoding string) *httptest.ResponseRecorder {
	t.Helper()
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	request.Header.Set("Accept-Encoding", encoding)
	answer := httptest.NewRecorder()
	Handler().ServeHTTP(answer, request)
	return answer
}

func TestOnlyTheCurrentHashIsKeptForEver(t *testing.T) {
	for url, want := range map[string]string{
		URL("css/site.css"):                 "public, max-age=31536000, immutable",
		URL("lib/htmx/LICENSE"):             "public, max-age=31536000, immutable",
		"/static/css/site.css":              "no-cache",
		"/static/css/site.0123456789ab.css": "no-cache",
	} {
		answer := get(t, url, "")
		if got := answer.Header().Get("Cache-Control"); answer.Code != http.StatusOK || got != want {
			t.Errorf("%s: %d with %q, want 200 with %q", url, answer.Code, got, want)
		}
	}
}

func TestFoldersAndUnknownFilesAreNotFound(t *testing.T) {
	for _, url := range []string{"/static/", "/static/css", "/static/static.go", "/static/css/none.css"} {
		if code := get(t, url, "").Code; code != http.StatusNotFound {
			t.Errorf("%s: %d, want 404", url, code)
		}
	}
}

func TestFilesAreCompressedForThoseWhoAcceptIt(t *testing.T) {
	plain := get(t, URL("css/site.css"), "gzip;q=0, br").Body.Bytes()
	reader, err := gzip.NewReader(get(t, URL("css/site.css"), "br, gzip").Body)
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, err := io.ReadAll(reader); err != nil || !bytes.Equal(unpacked, plain) {
		t.Errorf("the compressed file differs from the plain one (error: %v)", err)
	}
}

func TestAStylesheetChangesItsNameWithWhatItRefersTo(t *testing.T) {
	with := func(font string) *collection {
		return collect(fstest.MapFS{
			"css/all.css":       {Data: []byte(`@import "base/type.css";`)},
			"css/base/type.css": {Data: []byte(`src: url("../../font.woff2"), url("data:,")`)},
			"font.woff2":        {Data: []byte(font)},
		})
	}
	before, after := with("old"), with("new")
	want := `src: url("` + after.named("font.woff2").url + `"), url("data:,")`
	if got := string(after.named("css/all.css").content); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if url := after.named("css/all.css").url; url == before.named("css/all.css").url || !strings.HasPrefix(url, "/static/css/all.") {
		t.Errorf("after the font changed, the stylesheet is at %s", url)
	}
}
