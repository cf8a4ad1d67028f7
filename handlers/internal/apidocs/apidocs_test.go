package apidocs_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func TestMain(m *testing.M) {
	defer browsertest.Close()
	dbtest.Main(m)
}

// The page fails the test on any breach of the content security policy, and so
// on any request to another site.
func TestAReaderCanSolveALadderFromTheReference(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{})
	page.Go("/api/docs")
	page.Click(`.opblock-summary-path[data-path="/solve"]`)
	page.Press("Execute")
	page.WaitText(".live-responses-table", `"found": true`)
	page.Screenshot("api-reference")
	if browsertest.Eval[bool](page, "document.documentElement.scrollWidth > innerWidth") {
		t.Error("the page is wider than a phone")
	}
}

func TestTheViewerComesWithOrWithoutGzipAndIsSentOnce(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	get := func(header http.Header) servertest.Answer {
		request := apptest.Must(http.NewRequest(http.MethodGet, server.URL+"/api/docs/swagger-ui.css", nil))
		request.Header = header
		return servertest.Send(t, request)
	}
	// With no Accept-Encoding of ours, the client asks for gzip and unpacks it once.
	for _, header := range []http.Header{{}, {"Accept-Encoding": {"identity"}}} {
		answer := get(header).OK()
		if !strings.HasPrefix(string(answer.Body), ".swagger-ui") {
			t.Errorf("with %v the stylesheet begins %.20q", header, answer.Body)
		}
		get(http.Header{"If-None-Match": {answer.Header.Get("ETag")}}).WantStatus(http.StatusNotModified)
	}
}
