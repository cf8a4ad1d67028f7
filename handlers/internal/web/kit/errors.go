package kit

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/problem"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views/trouble"
)

// Error answers a request that failed: with a page or, for htmx, with a line
// of text that the page shows without losing anything typed into it.
func (s *Site) Error(c echo.Context, err error) error {
	if code := fault.CodeOf(err); IsHTMX(c) && sessionEnded(c) && (code == fault.Unauthorized || code == fault.Forbidden) {
		err = fault.New(code, "Your session on this device has ended. Reload the page to sign in again.")
	}
	p := problem.Report(c, s.log, err)
	if IsHTMX(c) {
		c.Response().Header().Set("HX-Reswap", "none")
		return c.String(p.Status, p.Detail)
	}
	return s.Render(c, p.Status, trouble.ErrorPage(p.Status, p.Detail))
}

// StatusOf is the status of an answer that shows the refusal, which may be nil.
func StatusOf(refusal error) int {
	if refusal == nil {
		return http.StatusOK
	}
	return problem.From(refusal).Status
}

// IsRefusal reports whether err is something for the player to put right, and
// so belongs beside their form instead of on an error page.
func IsRefusal(err error) bool {
	status := StatusOf(err)
	return status == http.StatusConflict || status == http.StatusUnprocessableEntity
}

// keepsForm reports whether a form should come back as it
// was filled in, with err beside it. Besides a refusal, that is so for a list
// that is too large, and for being told to wait, unless htmx's banner says that.
func (s *Site) keepsForm(c echo.Context, err error) bool {
	if code := fault.CodeOf(err); (code == fault.RateLimited || code == fault.Unavailable) && !IsHTMX(c) {
		_ = problem.Report(c, s.log, err) // for the Retry-After that it sets
		return true
	}
	return IsRefusal(err) || StatusOf(err) == http.StatusRequestEntityTooLarge
}
