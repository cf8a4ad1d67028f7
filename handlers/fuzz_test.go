package handlers_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// fields has a good value for each field of the forms and queries.
var fields = map[string]string{
	"word": "cot", "words": "cat cot", "from": "cat", "to": "dog", "ladder": "cat cot dot dog", "dictionary": "tiny",
	"rules": "link", "wildcard": "", "version": "1", "name": "Ada", "tz": "UTC", "date": "2026-03-09", "month": "2026-03",
	"period": "week", "track": "classic", "cursor": "", "limit": "5", "group": "", "index": "0", "branch": "0",
	"revision": "", "type": "start", "letter": "e", "player": "", "seconds": "60", "code": "", "screen": "", "page": "1",
	"q": "c?t", "next": "/", "seed": "1", "length": "3", "par": "3", "count": "2", "column": "", "language": "en", "label": "Bot",
}

// FuzzRequest sends any text as one field to a route of the access table. It
// covers what the handlers parse: whatever comes, the fault is not the server's.
func FuzzRequest(f *testing.F) {
	s := servertest.New(f)
	s.Publish(f, "tiny", "en", "cat cot dot dog")
	puzzle := s.SetDaily(f, "en-us", "cold", "warm")
	entries := slices.DeleteFunc(readAccessTable(), func(e entry) bool { return strings.HasSuffix(e.route, "/withdraw") })
	names := slices.Sorted(maps.Keys(fields))
	for i, text := range []string{"", "\x00", "\xff", "-1", "4294967296", "0000-01-01", "%", "'\"<\r\n", strings.Repeat("é", 3000)} {
		f.Add(uint16(30*i), uint8(4*i), text)
	}
	f.Fuzz(func(t *testing.T, route uint16, field uint8, text string) {
		e, name := entries[int(route)%len(entries)], names[int(field)%len(names)]
		form := url.Values{}
		for name, value := range fields {
			form.Set(name, value)
		}
		form.Set(name, text)
		e.query, e.body = form.Encode(), form.Encode()
		if strings.HasPrefix(e.route, "/api/") {
			e.body = string(apptest.Must(json.Marshal(map[string]string{name: text})))
		}
		if got := newScene(t, s, e, puzzle.ID).call(e.allowed[len(e.allowed)-1]); got.status >= http.StatusInternalServerError {
			t.Errorf("%s %s with %s=%q: %d", e.method, e.route, name, text, got.status)
		}
	})
}
