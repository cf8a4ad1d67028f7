package route

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/problem"
	"github.com/wordlink/wordlink/rules/fault"
)

const (
	maxBody = 1 << 20
	// maxFaults is how many of a request's faults are spelled out.
	maxFaults = 3
)

// huma takes these settings only as package variables.
func init() {
	huma.NewError = func(status int, message string, faults ...error) huma.StatusError {
		return describe(status, message, faults)
	}
	huma.NewErrorWithContext = func(ctx huma.Context, status int, message string, faults ...error) huma.StatusError {
		return describe(status, message, faults).Worded(ctx.Context())
	}
	huma.DefaultArrayNullable = false
}

// Error answers a request that failed outside any route's handler.
func (r *Router) Error(c echo.Context, err error) error {
	p := problem.Report(c, r.Log, err)
	c.Response().Header().Set(echo.HeaderContentType, problem.ContentType)
	return c.JSON(p.Status, p)
}

// describe turns what huma found wrong with a request into a problem.
func describe(status int, message string, faults []error) *problem.Problem {
	switch {
	case status == http.StatusRequestEntityTooLarge:
		return problem.TooLarge(maxBody)
	case status == http.StatusRequestTimeout:
		return problem.From(echo.ErrRequestTimeout)
	case message == "request body is required":
		return problem.New(http.StatusUnprocessableEntity, fault.InvalidRequest, "This request needs a JSON body.")
	case status == http.StatusUnprocessableEntity:
		return problem.New(status, fault.InvalidRequest, "The request is not right: %s.", spellOut(message, faults))
	default:
		return problem.New(http.StatusBadRequest, fault.InvalidRequest, "The request could not be read: %s.", spellOut(message, faults))
	}
}

func spellOut(message string, faults []error) string {
	var parts []string
	for _, err := range faults[:min(len(faults), maxFaults)] {
		if detail, ok := errors.AsType[*huma.ErrorDetail](err); ok {
			parts = append(parts, fmt.Sprintf("%.200s (at %.100s)", detail.Message, detail.Location))
		}
	}
	if len(parts) == 0 {
		return message
	}
	return strings.Join(parts, "; ")
}
