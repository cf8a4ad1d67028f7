package api_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/api"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/views/locale"
)

func TestEveryRefusalIsInTheReadersLanguage(t *testing.T) {
	t.Parallel()
	e := echo.New()
	api.Mount(e, &route.Router{App: apptest.New(t).App})
	for _, c := range []struct {
		path, body string
		status     int
		detail     string
	}{
		{"/check", `{"ladder": []}`, 200, "⟦A ladder needs a first word.⟧"},
		{"/check", `{"ladder": ["cald"]}`, 200, "⟦‘cald’ is not in"},
		{"/check", `{"ladder": ["cold", "card"]}`, 200, "⟦cold → card changes"},
		{"/solve/batch", `{"pairs": [{"from": "cold"}]}`, 200, "⟦A pair needs a word for both from and to.⟧"},
		{"/solve/batch", `{"pairs": [{"from": "cald", "to": "warm"}]}`, 200, "⟦‘cald’ is not in"},
		{"/check", ``, 422, "⟦This request needs a JSON body.⟧"},
		{"/check", `{"ladder": 1}`, 422, "⟦The request is not right:"},
		{"/check", `{`, 400, "⟦The request could not be read:"},
	} {
		answer := httptest.NewRecorder()
		e.ServeHTTP(answer, httptest.NewRequestWithContext(locale.With(t.Context(), locale.Pseudo), http.MethodPost, api.Prefix+c.path, strings.NewReader(c.body)))
		if answer.Code != c.status || !strings.Contains(answer.Body.String(), c.detail) {
			t.Errorf("%s %s: %d %s, want %s", c.path, c.body, answer.Code, answer.Body, c.detail)
		}
	}
}
