// Package observe tells the operator what a server is doing: it gives each
// request an id, and counts, times and logs it.
//
// Only a request's route is recorded. Its path and query may hold a key, and
// its address and headers would track a player.
package observe

import (
	"log/slog"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
)

// slow is the time past which a request is worth a line in the log.
const slow = 2 * time.Second

// Requests records the requests of one server.
type Requests struct {
	log       *slog.Logger
	metrics   *metrics
	routes    map[pattern]*route
	unmatched *route
}

type pattern struct{ method, path string }

// New makes a recorder, whose metrics also cover the pool of connections.
func New(log *slog.Logger, pool PoolStats) *Requests {
	m := newMetrics(pool)
	return &Requests{log: log, metrics: m, routes: map[pattern]*route{}, unmatched: &route{name: "unmatched", metrics: m}}
}

// Learn takes note of the routes, before any request comes. All other requests
// count as one route, so that callers cannot make up labels.
func (r *Requests) Learn(routes []*echo.Route, isStream func(path string) bool) {
	for _, known := range routes {
		r.routes[pattern{known.Method, known.Path}] = &route{
			name: known.Method + " " + known.Path, stream: isStream(known.Path), metrics: r.metrics,
		}
	}
}

// Record is the outermost middleware. It answers errors itself, to learn their
// status.
func (r *Requests) Record(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began, id := time.Now(), strconv.FormatUint(rand.Uint64()|1<<63, 16)
		c.Response().Header()[echo.HeaderXRequestID] = []string{id}
		matched, ok := r.routes[pattern{c.Request().Method, c.Path()}]
		if !ok {
			matched = r.unmatched
		}
		if matched.stream {
			r.metrics.streams.Inc()
			defer r.metrics.streams.Dec()
		}
		if err := next(c); err != nil {
			c.Error(err)
		}
		status, took := c.Response().Status, time.Since(began)
		matched.record(status, took)

		level := slog.LevelDebug
		if status == http.StatusInternalServerError || took > slow && !matched.stream {
			level = slog.LevelWarn
		}
		if ctx := c.Request().Context(); r.log.Enabled(ctx, level) {
			r.log.Log(ctx, level, "request", "request_id", id, "route", matched.name, "status", status, "ms", took.Milliseconds())
		}
		return nil
	}
}
