package kit

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/views/ui"
)

type fields struct {
	Rows    int         `form:"rows"`
	Seconds ui.Optional `form:"seconds"`
	Series  ui.Tick     `form:"series"`
	Words   string      `form:"words"`
}

func TestABadNumberIsNamedAndLosesNoOtherField(t *testing.T) {
	var got fields
	request := &http.Request{Form: url.Values{"rows": {"ten"}, "seconds": {""}, "series": {"on"}, "words": {"ten"}}}
	err := Bind(echo.New().NewContext(request, nil), &got)
	if want := "The rows must be a whole number."; err == nil || err.Error() != want {
		t.Errorf("got %v, want %q", err, want)
	}
	if want := (fields{Series: true, Words: "ten"}); got != want {
		t.Errorf("bound %+v, want %+v", got, want)
	}
}
