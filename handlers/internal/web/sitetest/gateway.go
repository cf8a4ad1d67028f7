package sitetest

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// Gateway starts a proxy that hands each of the server's answers to meddle
// before it passes it on, and gives the proxy's origin.
func Gateway(t *testing.T, server *servertest.Server, meddle func(*http.Response)) string {
	t.Helper()
	proxy := httputil.NewSingleHostReverseProxy(apptest.Must(url.Parse(server.URL)))
	proxy.ModifyResponse = func(answer *http.Response) error {
		meddle(answer)
		return nil
	}
	gateway := httptest.NewServer(proxy)
	t.Cleanup(gateway.Close)
	return gateway.URL
}
