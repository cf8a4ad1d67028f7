package handlers

import (
	_ "embed"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

// What a request is charged beside its route's cost, and beside the work that
// package cost measures.
const (
	perByteRead    = 100 * time.Nanosecond
	perByteWritten = 30 * time.Nanosecond
	perWrite       = 20 * time.Microsecond
	// unlistedCost is for an admin's routes, and for paths that are no route.
	unlistedCost = 500 * time.Microsecond
)

//go:embed costs.txt
var costTable string

type routeName struct{ method, path string }

// routeCosts has the fixed cost of each route.
type routeCosts map[routeName]time.Duration

func parseCosts(table string) (routeCosts, error) {
	costs := routeCosts{}
	for line := range strings.Lines(table) {
		fields := strings.Fields(line)
		if len(fields) == 0 || line[0] == '#' {
			continue
		}
		fixed, err := time.ParseDuration(fields[0] + "ms")
		if err != nil || len(fields) != 3 {
			return nil, fmt.Errorf("costs.txt: %q is not milliseconds, methods and a route", line)
		}
		for method := range strings.SplitSeq(fields[1], ",") {
			costs[routeName{method, fields[2]}] = fixed
		}
	}
	return costs, nil
}

func (r routeCosts) of(method, path string) time.Duration {
	if method == http.MethodHead {
		method = http.MethodGet
	}
	if fixed, ok := r[routeName{method, path}]; ok {
		return fixed
	}
	return unlistedCost
}

// charge makes a request's address pay for it in processor time: the route's
// cost before it is served, and the rest as it is spent.
func charge(limits *limit.Limits, costs routeCosts) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		if limits == nil {
			return next
		}
		return func(c echo.Context) error {
			request := c.Request()
			fixed := costs.of(request.Method, c.Path())
			if fixed == 0 {
				return next(c)
			}
			account := limits.Account(limit.Address(c.RealIP()))
			if err := account.Admit(fixed); err != nil {
				return err
			}
			request = request.WithContext(cost.With(request.Context(), account))
			if request.ContentLength != 0 {
				request.Body = chargedBody{request.Body, account}
			}
			c.SetRequest(request)
			chargeWrites(c.Response(), account)
			return next(c)
		}
	}
}

// chargeWrites charges an answer as it goes, since a stream has no end.
func chargeWrites(response *echo.Response, account limit.Account) {
	var charged int64
	response.After(func() {
		account.Charge(perWrite + perByteWritten*time.Duration(response.Size-charged))
		charged = response.Size
	})
}

type chargedBody struct {
	io.ReadCloser
	account limit.Account
}

func (b chargedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.account.Charge(perByteRead * time.Duration(n))
	return n, err
}
