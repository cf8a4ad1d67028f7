package handlers_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func TestHEADAnswersAsGETDoesWithoutTheBody(t *testing.T) {
	t.Parallel()
	s := servertest.New(t)
	host := s.Guest(t, "Host")
	code := host.Post("/rooms", `{"game":"race"}`).WantStatus(http.StatusCreated).Text("code")
	for _, path := range []string{
		"/healthz", "/readyz", "/metrics", "/api/docs", "/api/v1/openapi.json", "/api/v1/dictionaries", "/api/v1/dictionaries/none", "/api/v1/me", "/join",
	} {
		get, head := send(t, "GET", s.URL+path, nil), send(t, "HEAD", s.URL+path, nil)
		head.WantStatus(get.Status)
		if got, want := head.Header.Get("Content-Type"), get.Header.Get("Content-Type"); got != want {
			t.Errorf("HEAD %s has the type %q, and GET %q", path, got, want)
		}
	}
	host.Do("HEAD", "/rooms/"+code+"/events", nil).OK()
	host.Do("HEAD", "/players", nil).WantStatus(http.StatusMethodNotAllowed)
}
