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

func TestARefusalInsideAnAnswerIsInTheReadersLanguage(t *testing.T) {
	t.Parallel()
	e := echo.New()
	api.Mount(e, &route.Router{App: apptest.New(t).App})
	for _, c := range []struct{ path, body, detail string }{
		{"/check", `{"ladder": []}`, "⟦A ladder needs a first word.⟧"},
		{"/check", `{"ladder": ["cald"]}`, "⟦‘cald’ is not in"},
		{"/check", `{"ladder": ["cold", "card"]}`, "⟦cold → card changes"},
		{"/solve/batch", `{"pairs": [{"from": "cold"}]}`, "⟦A pair needs a word for both from and to.⟧"},
		{"/solve/batch", `{"pairs": [{"from": "cald", "to": "warm"}]}`, "⟦‘cald’ is not in"},
	} {
		answer := httptest.NewRecorder()
		e.ServeHTTP(answer, httptest.NewRequestWithContext(locale.With(t.Context(), locale.Pseudo), http.MethodPost, api.Prefix+c.path, strings.NewReader(c.body)))
		if answer.Code != http.StatusOK || !strings.Contains(answer.Body.String(), c.detail) {
			t.Errorf("%s %s: %d %s, want %s", c.path, c.body, answer.Code, answer.Body, c.detail)
		}
	}
}
