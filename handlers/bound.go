package handlers

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/problem"
)

// allowance is what a request may send, and how long it may take.
type allowance struct {
	body int64
	time time.Duration
}

var (
	ordinary = allowance{body: 1 << 20, time: 15 * time.Second}
	// An upload is a list of 64 MiB, with room for a form around it.
	upload = allowance{body: 65 << 20, time: 5 * time.Minute}
)

// The end of a route's path says whether it is a stream or takes an upload.
func isStream(route string) bool { return strings.HasSuffix(route, "/events") }
func isUpload(route string) bool { return strings.HasSuffix(route, "/import") }

// bound limits a request's body and time. A stream has no end, and sets its
// own deadline on each write.
func bound(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if isStream(c.Path()) {
			return next(c)
		}
		allowed, request := ordinary, c.Request()
		if isUpload(c.Path()) {
			allowed = upload
		}
		if request.ContentLength > allowed.body {
			drainBody(c)
			return problem.TooLarge(allowed.body)
		}
		ctx, cancel := context.WithTimeout(request.Context(), allowed.time)
		defer cancel()
		request = request.WithContext(ctx)
		if request.ContentLength != 0 {
			request.Body = http.MaxBytesReader(c.Response().Writer, request.Body, allowed.body)
		}
		if allowed == upload {
			request.Body = newUploadBody(request.Body, c.Response().Writer)
		}
		c.SetRequest(request)
		return next(c)
	}
}

// drainBody discards a refused body for a moment. Many clients read nothing until
// they have sent it all, and would see a broken connection and not the reason.
func drainBody(c echo.Context) {
	const moment = 2 * time.Second
	awaitsConsent := c.Request().Header.Get("Expect") != ""
	if !awaitsConsent && http.NewResponseController(c.Response()).SetReadDeadline(time.Now().Add(moment)) == nil {
		_, _ = io.Copy(io.Discard, c.Request().Body) // the answer is the same either way
	}
}

// uploadBody gives its connection an upload's time only once a handler reads
// it, so that a caller who is turned away cannot stay so long.
type uploadBody struct {
	io.ReadCloser
	extend func() error
}

func newUploadBody(body io.ReadCloser, w http.ResponseWriter) uploadBody {
	return uploadBody{body, sync.OnceValue(func() error {
		control, deadline := http.NewResponseController(w), time.Now().Add(upload.time)
		return errors.Join(control.SetReadDeadline(deadline), control.SetWriteDeadline(deadline))
	})}
}

func (b uploadBody) Read(p []byte) (int, error) {
	if err := b.extend(); err != nil {
		return 0, err
	}
	return b.ReadCloser.Read(p)
}
