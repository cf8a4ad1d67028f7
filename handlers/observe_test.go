package handlers_test

import (
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func TestMetricsCountByRouteAndCallersCannotMakeUpLabels(t *testing.T) {
	t.Parallel()
	s := servertest.New(t)
	visitor := s.Visitor(t)
	visitor.Get("/dictionaries/en-us").OK()
	visitor.Get("/dictionaries/en-gb").OK()
	visitor.Get("/dictionaries/madeup").WantStatus(http.StatusNotFound)
	visitor.Get("/madeup").WantStatus(http.StatusNotFound)
	visitor.Do("MADEUP", "/dictionaries", nil).WantStatus(http.StatusMethodNotAllowed)

	metrics := string(send(t, "GET", s.URL+"/metrics", nil, "Authorization", "Bearer "+apptest.AdminToken).OK().Body)
	for _, line := range []string{
		`wordlink_http_requests_total{route="GET /api/v1/dictionaries/:slug",status="200"} 2`,
		`wordlink_http_requests_total{route="GET /api/v1/dictionaries/:slug",status="404"} 1`,
		`wordlink_http_requests_total{route="unmatched",status="405"} 1`,
		`wordlink_http_request_duration_seconds_count{route="GET /api/v1/dictionaries/:slug"} 3`,
		`wordlink_db_connections_max 20`,
	} {
		if !strings.Contains(metrics, line+"\n") {
			t.Errorf("no line %s", line)
		}
	}
	if strings.Contains(strings.ToLower(metrics), "madeup") {
		t.Errorf("a caller's text is a label:\n%s", metrics)
	}
}

func TestTheLogTiesAFailureToItsRequestAndHoldsNoSecret(t *testing.T) {
	t.Parallel()
	file := apptest.Must(os.Create(filepath.Join(t.TempDir(), "log")))
	defer file.Close()
	s := servertest.New(t, func(cfg *handlers.Config) {
		cfg.Log = slog.New(slog.NewTextHandler(file, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	guest := s.Guest(t, "Private Name")
	group := guest.Post("/groups", map[string]string{"name": "Friends"}).WantStatus(http.StatusCreated).Text("id")
	send(t, "GET", s.URL+"/groups/"+group, nil, "Cookie", "wordlink_token="+guest.Token).OK()
	send(t, "GET", s.URL+"/setup?key=private-key", nil)
	send(t, "POST", s.URL+"/sign-in", strings.NewReader("username=ada&password=private-password"), "Content-Type", "application/x-www-form-urlencoded")

	apptest.Must(s.DB.Pool.Exec(t.Context(), "ALTER TABLE tokens RENAME TO mislaid"))
	failure := guest.Get("/me").WantProblem(500, "internal")
	s.Stop()

	log, id := string(apptest.Must(os.ReadFile(file.Name()))), failure.Header.Get("X-Request-Id")
	for _, want := range []string{
		`msg="request failed" request_id=` + id + ` route=/api/v1/me error="ERROR: relation \"tokens\" does not exist`,
		`msg=request request_id=` + id + ` route="GET /api/v1/me" status=500`,
		`route="POST /sign-in"`,
	} {
		if !strings.Contains(log, want) {
			t.Errorf("the log lacks %s:\n%s", want, log)
		}
	}
	if strings.Contains(string(failure.Body), "tokens") {
		t.Errorf("the caller is told the cause: %s", failure.Body)
	}
	for _, secret := range []string{guest.Token, guest.ID, group, "rivate", "127.0.0.1"} {
		if strings.Contains(log, secret) {
			t.Errorf("the log holds %q:\n%s", secret, log)
		}
	}
}
