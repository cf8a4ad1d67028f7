package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func askIn(t *testing.T, address, browsers, chosen string) servertest.Answer {
	t.Helper()
	request := apptest.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil))
	request.Header.Set("Accept-Language", browsers)
	if chosen != "" {
		request.Header.Set("Cookie", "wordlink_language="+chosen)
	}
	return servertest.Send(t, request)
}

func TestAPageIsInTheChosenLanguageThenTheBrowsersThenTheSites(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	server.Admin(t).Do(http.MethodPatch, "/admin/site", map[string]string{"language": "pt"}).OK()
	for _, c := range []struct{ path, browsers, chosen, want string }{
		{"/more", "", "", "pt"},
		{"/more", "sw", "", "pt"},
		{"/more", ";;q=x", "", "pt"},
		{"/more", "en-GB", "", "en"},
		{"/more", "es-419,en;q=0.5", "", "es"},
		{"/more", "sw,de-CH;q=0.8,fr;q=0.9", "", "fr"},
		{"/more", "fr", "de", "de"},
		{"/more", "fr", "xx", "fr"},
		{"/more?lang=es", "fr", "de", "es"},
		{"/nowhere", "fr", "", "fr"},
	} {
		page := askIn(t, server.URL+c.path, c.browsers, c.chosen)
		if !strings.Contains(string(page.Body), `<html lang="`+c.want+`"`) {
			t.Errorf("%+v gave %.80s", c, page.Body)
		}
		if vary := strings.Join(page.Header.Values("Vary"), ", "); !strings.Contains(vary, "Accept-Language, Cookie") {
			t.Errorf("%s varies by %q", c.path, vary)
		}
	}
}

func TestTheAPITranslatesADetailAndNeverACode(t *testing.T) {
	t.Parallel()
	address := servertest.New(t).URL + "/api/v1/solve?from=zzzz&to=warm"
	for browsers, want := range map[string]string{"": "is not in", "de": "nicht", "fr-CA": "pas"} {
		answer := askIn(t, address, browsers, "es").WantProblem(http.StatusUnprocessableEntity, "unknown_word")
		if detail := answer.Text("detail"); !strings.Contains(detail, want) {
			t.Errorf("in %q the detail is %q", browsers, detail)
		}
		if vary := strings.Join(answer.Header.Values("Vary"), ", "); !strings.Contains(vary, "Accept-Language") {
			t.Errorf("the answer varies by %q", vary)
		}
	}
}
