// Package sitetest has what the tests of the pages share.
package sitetest

import (
	"bytes"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/ui"
)

// Main runs the tests of a package of pages.
func Main(m *testing.M) {
	defer browsertest.Close()
	dbtest.Main(m)
}

// ColdToWarm starts a server whose daily puzzle is cold → warm, par 4.
func ColdToWarm(t *testing.T) (*servertest.Server, schedule.Puzzle) {
	t.Helper()
	server := servertest.New(t)
	return server, server.SetDaily(t, "en-us", "cold", "warm")
}

// AtTheBoard is a new visitor who has just pressed Play.
func AtTheBoard(t *testing.T, server *servertest.Server, p schedule.Puzzle, options browsertest.Options) *browsertest.Page {
	t.Helper()
	page := browsertest.Open(t, server.URL, options)
	page.Go(ui.PuzzlePath(p))
	page.Press("Play")
	page.WaitFor("#word")
	return page
}

// Climb plays words on the board, and waits for each to be taken.
func Climb(page *browsertest.Page, words ...string) {
	for _, word := range words {
		page.Submit("#word", word)
		WaitAtWord(page, word)
	}
}

// WaitAtWord waits until the player stands on the word, or has won with it.
func WaitAtWord(page *browsertest.Page, word string) {
	page.WaitFor(`#ladder div.rung [aria-label="` + word + `"], .verdict [aria-label="` + word + `"]`)
	page.Settle()
}

// SubmitTwice taps the page's first form twice, and checks that it is sent once.
func SubmitTwice(t *testing.T, page *browsertest.Page) {
	t.Helper()
	page.Leave(`{
		let sent = 0;
		addEventListener("submit", (event) => { sent += !event.defaultPrevented; });
		for (const form of Array(2).fill(document.querySelector("main form"))) form.requestSubmit();
		sessionStorage.timesSent = sent;
	}`)
	page.Wait(`sessionStorage.timesSent === "1"`)
}

// FormClient is a browser with cookies and nothing else, for tests that need no screen.
type FormClient struct {
	T      *testing.T
	Origin string
	Client *http.Client
}

// Reply is the page that a request ended on, after any redirects.
type Reply struct {
	T *testing.T
	*http.Response
	HTML string
}

func NewFormClient(t *testing.T, server *servertest.Server) FormClient {
	return FormClient{T: t, Origin: server.URL, Client: &http.Client{Jar: apptest.Must(cookiejar.New(nil))}}
}

func (f FormClient) Get(path string) Reply {
	f.T.Helper()
	return f.read(f.Client.Get(f.Origin + path))
}

// Post sends a form whose fields are given as a name, a value, a name, and so on.
func (f FormClient) Post(path string, fields ...string) Reply {
	f.T.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	return f.read(f.Client.PostForm(f.Origin+path, form))
}

func (f FormClient) read(response *http.Response, err error) Reply {
	f.T.Helper()
	if err != nil {
		f.T.Fatal(err)
	}
	defer response.Body.Close()
	return Reply{T: f.T, Response: response, HTML: string(apptest.Must(io.ReadAll(response.Body)))}
}

// Want checks the status, and that the page holds each of the texts.
func (r Reply) Want(status int, texts ...string) Reply {
	r.T.Helper()
	if r.StatusCode != status {
		r.T.Errorf("%s: status %d, want %d", r.Request.URL, r.StatusCode, status)
	}
	for _, text := range texts {
		if !strings.Contains(r.HTML, text) {
			_, body, _ := strings.Cut(r.HTML, "<main")
			r.T.Errorf("%s lacks %q: %.2000s", r.Request.URL, text, body)
		}
	}
	return r
}

// Without checks that the page holds none of the texts.
func (r Reply) Without(texts ...string) Reply {
	r.T.Helper()
	for _, text := range texts {
		if strings.Contains(r.HTML, text) {
			r.T.Errorf("%s holds %q", r.Request.URL, text)
		}
	}
	return r
}

// Regular is a guest whose past a test can set up, and then see in a browser.
type Regular struct {
	player.Player
	Token string
}

func NewRegular(t *testing.T, server *servertest.Server, name string) Regular {
	t.Helper()
	token := server.Guest(t, name).Token
	return Regular{apptest.Must(server.Players.ByToken(t.Context(), token)), token}
}

// Tab opens another tab of the regular's.
func (r Regular) Tab(t *testing.T, origin string, options browsertest.Options) *browsertest.Page {
	t.Helper()
	page := browsertest.Open(t, origin, options)
	page.SetCookie("wordlink_token", r.Token)
	return page
}

func WantTexts(t *testing.T, page *browsertest.Page, selector string, want ...string) {
	t.Helper()
	if got := page.Texts(selector); !slices.Equal(got, want) {
		t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

// WantTyped waits until the input and its tiles both hold the text.
func WantTyped(t *testing.T, page *browsertest.Page, want string) {
	t.Helper()
	page.Wait(`[
		document.querySelector("#word").value,
		[...document.querySelectorAll(".entry-tiles .tile")].filter(e => e.checkVisibility()).map(e => e.textContent.trim()).join(""),
	].every(text => text === ` + strconv.Quote(want) + `)`)
}

// WantSheets prints the page on both sizes of paper.
func WantSheets(t *testing.T, page *browsertest.Page, name string, want int) {
	t.Helper()
	page.Wait(`document.fonts.status === "loaded"`)
	for paper, size := range map[string]chromedp.PaperSize{"a4": chromedp.PaperA4, "letter": chromedp.PaperLetter} {
		document := page.PDF(name+"-"+paper, chromedp.PDFPaper(size))
		if got := bytes.Count(document, []byte("/Type /Page\n")); got != want {
			t.Errorf("%s takes %d sheets of %s, want %d", name, got, paper, want)
		}
	}
}

// Once is the value of [ui.Once] in the form that has this action.
func (r Reply) Once(action string) string {
	r.T.Helper()
	_, form, _ := strings.Cut(r.HTML, `method="post" action="`+action+`"`)
	form, _, _ = strings.Cut(form, "</form>")
	_, value, found := strings.Cut(form, `name="`+ui.OnceField+`" value="`)
	if !found {
		r.T.Fatalf("the form for %s on %s could act twice", action, r.Request.URL)
	}
	value, _, _ = strings.Cut(value, `"`)
	return value
}
