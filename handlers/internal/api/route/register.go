package route

import (
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"
	"github.com/labstack/echo/v4"
)

// registry puts off huma's reading of every route's types until the API is
// first called, since that is about a third of a start's work. Echo knows the
// routes from the beginning, and huma's handlers are looked up behind them.
type registry struct {
	group    *echo.Group
	api      huma.API
	waiting  []func(huma.API)
	once     sync.Once
	handlers map[string]echo.HandlerFunc
}

var echoPath = strings.NewReplacer("{", ":", "}", "")

// Open readies the router to add routes to group, and adds those of the OpenAPI document.
func (r *Router) Open(group *echo.Group, config huma.Config) {
	g := &registry{group: group, handlers: map[string]echo.HandlerFunc{}}
	// humaecho gives its handlers only to an Echo, so this one collects them. It serves nothing.
	collector := echo.New()
	collector.OnAddRouteHandler = func(_ string, route echo.Route, handler echo.HandlerFunc, _ []echo.MiddlewareFunc) {
		g.handlers[route.Method+" "+route.Path] = handler
	}
	g.api = humaecho.NewV4(collector, config)
	for _, document := range collector.Routes() {
		g.route(document.Method, document.Path)
	}
	r.registry = g
}

// Outline is the OpenAPI document as far as it has been written. Until the API
// is first called, it has no operations.
func (r *Router) Outline() *huma.OpenAPI { return r.registry.api.OpenAPI() }

// Document is the whole OpenAPI document. No route may be added after it.
func (r *Router) Document() *huma.OpenAPI {
	r.registry.complete()
	return r.Outline()
}

// add routes a method and a path to the handler that register will give huma.
func (g *registry) add(method, path string, register func(huma.API)) {
	g.waiting = append(g.waiting, register)
	g.route(method, echoPath.Replace(path))
}

func (g *registry) route(method, path string) {
	key := method + " " + path
	g.group.Add(method, path, func(c echo.Context) error {
		g.complete()
		return g.handlers[key](c)
	})
}

func (g *registry) complete() {
	g.once.Do(func() {
		for _, register := range g.waiting {
			register(g.api)
		}
		g.waiting = nil
	})
}
