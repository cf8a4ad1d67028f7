package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// contentTypes overrides the system's table, which may lack these or, on
// Windows, be wrong about them.
var contentTypes = map[string]string{
	"":             "text/plain; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".webmanifest": "application/manifest+json",
	".woff2":       "font/woff2",
}

var hashInName = regexp.MustCompile(`\.[0-9a-f]{12}(\.\w+)?$`)

func withoutHash(name string) string { return hashInName.ReplaceAllString(name, "$1") }

type file struct {
	url, hash, contentType string
	content                []byte
	// gzipped is made at the first request, to keep start-up quick.
	gzipped func() []byte
}

func newFile(name string, content []byte) *file {
	sum := sha256.Sum256(content)
	hash, ext := hex.EncodeToString(sum[:6]), path.Ext(name)
	contentType, ok := contentTypes[ext]
	if !ok {
		contentType = mime.TypeByExtension(ext)
	}
	return &file{
		url:         Prefix + strings.TrimSuffix(name, ext) + "." + hash + ext,
		hash:        hash,
		contentType: contentType,
		content:     content,
		gzipped:     sync.OnceValue(func() []byte { return compress(content) }),
	}
}

func (f *file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Type", f.contentType)
	header.Set("ETag", `W/"`+f.hash+`"`)
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if r.URL.Path == f.url {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	body := f.content
	if acceptsGzip(r) && len(f.gzipped()) < len(body) {
		body = f.gzipped()
		header.Set("Content-Encoding", "gzip")
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if coding, params, _ := mime.ParseMediaType(offer); coding == "gzip" {
			weight, err := strconv.ParseFloat(params["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}

func compress(content []byte) []byte {
	var packed bytes.Buffer
	// The level is valid, and writing to a buffer cannot fail.
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(content)
	_ = w.Close()
	return packed.Bytes()
}
