package handlers

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

// Routes lists all that is mounted.
func (s *Server) Routes() []*echo.Route { return s.handler.Routes() }

// Handler answers requests without the background work of Serve.
func (s *Server) Handler() http.Handler { return s.handler }

// TimeLeft is what an address has left of its processor time.
func (s *Server) TimeLeft(address string) time.Duration { return s.limits.Account(address).Left() }

// Spend takes some of an address's processor time.
func (s *Server) Spend(address string, spent time.Duration) { s.limits.Account(address).Charge(spent) }

// CostedRoutes names the routes in costs.txt.
func CostedRoutes() (map[string]bool, error) {
	costs, err := parseCosts(costTable)
	names := map[string]bool{}
	for route := range costs {
		names[route.method+" "+route.path] = true
	}
	return names, err
}
