package web_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/views"
)

func TestMain(m *testing.M) {
	defer browsertest.Close()
	dbtest.Main(m)
}

// coldToWarm starts a server whose daily puzzle is cold → warm, par 4.
func coldToWarm(t *testing.T) (*servertest.Server, schedule.Puzzle) {
	t.Helper()
	server := servertest.New(t)
	return server, server.SetDaily(t, "en-us", "cold", "warm")
}

// atTheBoard is a new visitor who has just pressed Play.
func atTheBoard(t *testing.T, server *servertest.Server, p schedule.Puzzle, options browsertest.Options) *browsertest.Page {
	t.Helper()
	page := browsertest.Open(t, server.URL, options)
	page.Go(views.PuzzlePath(p))
	page.Press("Play")
	page.WaitFor("#word")
	return page
}

// climb plays words on the board, and waits for each to be taken.
func climb(page *browsertest.Page, words ...string) {
	for _, word := range words {
		page.Submit("#word", word)
		waitAtWord(page, word)
	}
}

// waitAtWord waits until the player stands on the word, or has won with it.
func waitAtWord(page *browsertest.Page, word string) {
	page.WaitFor(`#ladder div.rung [aria-label="` + word + `"], .verdict [aria-label="` + word + `"]`)
	page.Settle()
}

// submitTwice taps the page's first form twice, and checks that it is sent once.
func submitTwice(t *testing.T, page *browsertest.Page) {
	t.Helper()
	if sent := browsertest.Eval[int](page, `{
		let sent = 0;
		addEventListener("submit", (event) => { sent += !event.defaultPrevented; });
		for (const form of Array(2).fill(document.querySelector("main form"))) form.requestSubmit();
		sent }`); sent != 1 {
		t.Errorf("a double tap sent the form %d times", sent)
	}
}

// formClient is a browser with cookies and nothing else, for tests that need no screen.
type formClient struct {
	t      *testing.T
	origin string
	client *http.Client
}

// reply is the page that a request ended on, after any redirects.
type reply struct {
	t *testing.T
	*http.Response
	html string
}

func newFormClient(t *testing.T, server *servertest.Server) formClient {
	return formClient{t: t, origin: server.URL, client: &http.Client{Jar: apptest.Must(cookiejar.New(nil))}}
}

func (f formClient) get(path string) reply {
	f.t.Helper()
	return f.read(f.client.Get(f.origin + path))
}

// post sends a form whose fields are given as a name, a value, a name, and so on.
func (f formClient) post(path string, fields ...string) reply {
	f.t.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	return f.read(f.client.PostForm(f.origin+path, form))
}

func (f formClient) read(response *http.Response, err error) reply {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
	defer response.Body.Close()
	return reply{t: f.t, Response: response, html: string(apptest.Must(io.ReadAll(response.Body)))}
}

// want checks the status, and that the page holds each of the texts.
func (r reply) want(status int, texts ...string) reply {
	r.t.Helper()
	if r.StatusCode != status {
		r.t.Errorf("%s: status %d, want %d", r.Request.URL, r.StatusCode, status)
	}
	for _, text := range texts {
		if !strings.Contains(r.html, text) {
			_, body, _ := strings.Cut(r.html, "<main")
			r.t.Errorf("%s lacks %q: %.2000s", r.Request.URL, text, body)
		}
	}
	return r
}

// without checks that the page holds none of the texts.
func (r reply) without(texts ...string) reply {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.html, text) {
			r.t.Errorf("%s holds %q", r.Request.URL, text)
		}
	}
	return r
}
