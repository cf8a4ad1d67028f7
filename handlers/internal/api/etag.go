package api

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"

	"github.com/wordlink/wordlink/handlers/internal/problem"
)

const pinnedCacheControl = "public, max-age=31536000, immutable"

// pinnable marks a GET whose answer depends only on its URL and a dictionary
// version. When the URL names the version, the answer may be kept for a year.
func (a *API) pinnable(operation *huma.Operation) {
	operation.Description = strings.TrimSpace(operation.Description +
		"\n\nWith `version`, the answer carries an ETag and may be cached for a year, unless it leaves out blocked and sensitive words.")
	if operation.Responses == nil {
		operation.Responses = map[string]*huma.Response{}
	}
	operation.Responses["304"] = &huma.Response{Description: "The version is pinned, and If-None-Match has the answer's ETag."}
	// huma documents errors by itself only where an operation has one answer.
	schema := a.Outline().Components.Schemas.Schema(reflect.TypeFor[problem.Problem](), true, "")
	operation.Responses["default"] = &huma.Response{Description: "Error", Content: map[string]*huma.MediaType{problem.ContentType: {Schema: schema}}}
	operation.Middlewares = append(operation.Middlewares, a.tagPinned)
}

// tagPinned tags an answer with a hash of its body, which stays true when a
// release of the program words an answer differently.
func (a *API) tagPinned(ctx huma.Context, next func(huma.Context)) {
	if ctx.Query("version") == "" {
		next(ctx)
		return
	}
	response := humaecho.UnwrapV4(ctx).Response()
	held := &heldAnswer{ResponseWriter: response.Writer, status: http.StatusOK}
	func() {
		response.Writer = held
		defer func() { response.Writer = held.ResponseWriter }()
		next(ctx)
	}()
	if held.status == http.StatusOK {
		sum := sha256.Sum256(held.body.Bytes())
		tag := `"` + hex.EncodeToString(sum[:12]) + `"`
		// The tag is weak, since the body may yet be compressed.
		response.Header().Set("ETag", "W/"+tag)
		response.Header().Set("Cache-Control", a.cacheControl(ctx))
		if known := ctx.Header("If-None-Match"); known == "*" || strings.Contains(known, tag) {
			response.Status = http.StatusNotModified
			response.Writer.WriteHeader(response.Status)
			return
		}
	}
	response.Writer.WriteHeader(held.status)
	_, _ = held.body.WriteTo(response.Writer) // it fails only when the client has gone
}

// cacheControl has a cache ask again about an answer that rests on the hidden
// words or on the admins' choice of dictionary, since those change while the version stays.
func (a *API) cacheControl(ctx huma.Context) string {
	if ctx.Query("dictionary") == "" && ctx.Param("slug") == "" && a.App.Catalog.Site().DictionaryChosen {
		return "no-cache"
	}
	if words := ctx.Query("words"); words != "" && words != "accepted" {
		return "no-cache"
	}
	return pinnedCacheControl
}

// heldAnswer keeps an answer back until its headers are complete.
type heldAnswer struct {
	http.ResponseWriter
	status int
	body   bytes.Buffer
}

func (h *heldAnswer) WriteHeader(status int)      { h.status = status }
func (h *heldAnswer) Write(p []byte) (int, error) { return h.body.Write(p) }
