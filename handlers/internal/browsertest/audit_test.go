package browsertest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	defer Close()
	m.Run()
}

// witness notes failures instead of failing.
type witness struct {
	*testing.T
	complaints *strings.Builder
}

func (w witness) Errorf(format string, args ...any) { fmt.Fprintf(w.complaints, format+"\n", args...) }

func TestAFaultyPageFailsItsTest(t *testing.T) {
	t.Setenv("WORDLINK_SCREENSHOTS", "")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'")
		_, _ = io.WriteString(w, `<!DOCTYPE html><p style="color: red"><button></button><canvas width="900"></canvas>`)
	}))
	defer server.Close()
	browser(t)

	var complaints strings.Builder
	t.Run("visit", func(t *testing.T) {
		page := Open(witness{t, &complaints}, server.URL, Options{})
		page.Go("/")
		page.Audit("faulty")
	})
	for _, want := range []string{"light: button-name", "dark: button-name", "pixels wide", "Content Security Policy"} {
		if !strings.Contains(complaints.String(), want) {
			t.Errorf("no complaint of %q among:\n%s", want, &complaints)
		}
	}
}

func TestTextWithNoRoomIsFound(t *testing.T) {
	page := Open(t, "", Options{})
	page.Go(`data:text/html,<p style="width:3em;overflow:hidden;white-space:nowrap">all Rangliste</p>
		<p style="width:3em;overflow-wrap:anywhere">Spielregeln</p><button style="width:3em">Weiterspielen</button><p>fits</p>
		<select style="width:3em"><option>Einstiegsliste</select>`)
	if got := strings.Join(page.Misfits(), " "); got != "Rangliste Spielregeln Weiterspielen Einstiegsliste" {
		t.Errorf("found %q", got)
	}
}
