package servertest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/handlers/app/apptest"
)

// Client calls the API as one caller.
type Client struct {
	t     testing.TB
	base  string
	Token string
	// ID is the player's, if the client is one.
	ID string
}

// Visitor calls the API without a token.
func (s *Server) Visitor(t testing.TB) *Client { return &Client{t: t, base: s.URL + "/api/v1"} }

// Admin calls the API with the admin's token.
func (s *Server) Admin(t testing.TB) *Client { return s.As(t, apptest.AdminToken) }

// As calls the API with a token.
func (s *Server) As(t testing.TB, token string) *Client {
	c := s.Visitor(t)
	c.Token = token
	return c
}

// Guest creates a player with this name, and calls the API as them.
func (s *Server) Guest(t testing.TB, name string) *Client {
	t.Helper()
	created := s.Visitor(t).Post("/players", map[string]string{"name": name}).WantStatus(http.StatusCreated)
	c := s.As(t, created.Text("token"))
	c.ID = created.Text("id")
	return c
}

// Get calls a route under /api/v1.
func (c *Client) Get(path string) Answer {
	c.t.Helper()
	return c.Do(http.MethodGet, path, nil)
}

// Post calls a route under /api/v1; see [Client.Do] for the body.
func (c *Client) Post(path string, body any) Answer {
	c.t.Helper()
	return c.Do(http.MethodPost, path, body)
}

// Do calls a route under /api/v1. A string or []byte body goes as it is, nil
// sends none, and anything else goes as JSON.
func (c *Client) Do(method, path string, body any) Answer {
	c.t.Helper()
	request := apptest.Must(http.NewRequest(method, c.base+path, bytes.NewReader(encode(body))))
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	return Send(c.t, request)
}

func encode(body any) []byte {
	switch body := body.(type) {
	case nil:
		return nil
	case string:
		return []byte(body)
	case []byte:
		return body
	default:
		return apptest.Must(json.Marshal(body))
	}
}

// Send makes any request, and reads the whole answer.
func Send(t testing.TB, request *http.Request) Answer {
	t.Helper()
	// A kept connection could outlive a server that the test restarts.
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return Answer{
		t: t, request: request.Method + " " + request.URL.RequestURI(),
		Status: response.StatusCode, Header: response.Header, Body: apptest.Must(io.ReadAll(response.Body)),
	}
}

// Answer is what a server said.
type Answer struct {
	t       testing.TB
	request string
	Status  int
	Header  http.Header
	Body    []byte
}

// WantStatus ends the test unless the answer has this status.
func (a Answer) WantStatus(status int) Answer {
	a.t.Helper()
	if a.Status != status {
		a.t.Fatalf("%.200s: status %d, want %d: %.500s", a.request, a.Status, status, a.Body)
	}
	return a
}

// OK ends the test unless the status is 200.
func (a Answer) OK() Answer {
	a.t.Helper()
	return a.WantStatus(http.StatusOK)
}

// WantProblem checks that the answer is a whole problem with this status and code.
func (a Answer) WantProblem(status int, code string) Answer {
	a.t.Helper()
	if a.Status != status || a.Field("code") != code || a.Field("status") != float64(status) ||
		a.Text("title") == "" || a.Text("detail") == "" || a.Header.Get("Content-Type") != "application/problem+json" {
		a.t.Errorf("%.200s: got %d (%s) %.500s, want the problem %d %s", a.request, a.Status, a.Header.Get("Content-Type"), a.Body, status, code)
	}
	return a
}

// Want checks the value at a path such as "items.0.name". Nil stands for null
// or absent.
func (a Answer) Want(path string, want any) Answer {
	a.t.Helper()
	var asJSON any
	if err := json.Unmarshal(apptest.Must(json.Marshal(want)), &asJSON); err != nil {
		a.t.Fatal(err)
	}
	if diff := cmp.Diff(asJSON, a.Field(path)); diff != "" {
		a.t.Errorf("%.200s: %s (-want +got):\n%s\nin %.500s", a.request, path, diff, a.Body)
	}
	return a
}

// Field is the value at a path such as "items.0.name", or nil.
func (a Answer) Field(path string) any {
	var value any
	if json.Unmarshal(a.Body, &value) != nil {
		return nil
	}
	for key := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		array, _ := value.([]any)
		value = object[key]
		if i, err := strconv.Atoi(key); err == nil && i < len(array) {
			value = array[i]
		}
	}
	return value
}

// Text is the string at a path, or "".
func (a Answer) Text(path string) string {
	text, _ := a.Field(path).(string)
	return text
}

// Decode reads the body into a value.
func (a Answer) Decode(into any) {
	a.t.Helper()
	if err := json.Unmarshal(a.Body, into); err != nil {
		a.t.Fatalf("%.200s: %v in %.500s", a.request, err, a.Body)
	}
}
