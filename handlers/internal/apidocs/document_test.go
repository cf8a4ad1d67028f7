package apidocs_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// document is the part of OpenAPI that a reader of the reference sees.
type document struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

type operation struct {
	Summary     string
	Parameters  []parameter
	RequestBody content
	Responses   map[string]content
}

type parameter struct {
	Name, In string
	Required bool
	Schema   *schema
}

type content struct {
	Content map[string]struct {
		Schema  *schema
		Example any
	}
}

type schema struct {
	Ref            string `json:"$ref"`
	Type           any
	Format         string
	Examples, Enum []any
	Properties     map[string]*schema
	Items          *schema
	OneOf, AnyOf   []*schema
}

func readDocument(t *testing.T, server *servertest.Server) (doc document) {
	t.Helper()
	server.Visitor(t).Get("/openapi.json").OK().Decode(&doc)
	if len(doc.Paths) == 0 {
		t.Fatal("the document has no routes")
	}
	return doc
}

// lacking adds to gaps each place in s where the viewer would show "string" or 0
// for want of an example. A shared schema goes by its own name, and is visited once.
func (d document) lacking(s *schema, place string, gaps map[string]bool) {
	switch {
	case s == nil || len(s.Examples) > 0 || len(s.Enum) > 0 || s.Type == "boolean" || s.Format == "binary" || s.Format == "date-time":
	case s.Ref != "":
		name := path.Base(s.Ref)
		if _, visited := gaps[name]; !visited {
			gaps[name] = false
			d.lacking(d.Components.Schemas[name], name, gaps)
		}
	case len(s.OneOf)+len(s.AnyOf) > 0:
		for _, choice := range slices.Concat(s.OneOf, s.AnyOf) {
			d.lacking(choice, place, gaps)
		}
	case s.Items != nil:
		d.lacking(s.Items, place, gaps)
	case len(s.Properties) > 0:
		for name, property := range s.Properties {
			d.lacking(property, place+"."+name, gaps)
		}
	default:
		gaps[place] = true
	}
}

func (d document) lackingIn(c content, place string, gaps map[string]bool) {
	for _, media := range c.Content {
		if media.Example == nil {
			d.lacking(media.Schema, place, gaps)
		}
	}
}

func TestEveryRouteHasASummaryAndExamples(t *testing.T) {
	t.Parallel()
	doc := readDocument(t, servertest.New(t))
	gaps := map[string]bool{}
	for route, methods := range doc.Paths {
		for method, op := range methods {
			name := strings.ToUpper(method) + " " + route
			if op.Summary == "" {
				t.Errorf("%s has no summary", name)
			}
			// Some optional parameters, such as a cursor, can have no true example.
			for _, p := range op.Parameters {
				if p.Required {
					doc.lacking(p.Schema, name+" parameter "+p.Name, gaps)
				}
			}
			doc.lackingIn(op.RequestBody, name+" body", gaps)
			for status, response := range op.Responses {
				doc.lackingIn(response, name+" answer "+status, gaps)
			}
		}
	}
	for place, lacks := range gaps {
		if lacks {
			t.Errorf(`%s has no example: give it an example:"…" tag`, place)
		}
	}
}

// A route with an id or a code in its path cannot have an example that exists,
// and nor can a group.
func TestTheExamplesOfEveryPublicReadWorkOnANewSite(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	server.Clock.Advance(365 * 24 * time.Hour) // past any date in an example
	player, tried := server.Guest(t, "Ada"), 0
	for route, methods := range readDocument(t, server).Paths {
		op, readable := methods["get"]
		if !readable || strings.HasPrefix(route, "/admin") || strings.Contains(route, "{id}") || strings.Contains(route, "{code}") {
			continue
		}
		address := exampleAddress(route, op)
		if answer := player.Get(address); answer.Status != http.StatusOK {
			t.Errorf("GET %s: %d %s", address, answer.Status, answer.Body)
		}
		tried++
	}
	if tried == 0 {
		t.Error("no route was tried")
	}
}

func exampleAddress(route string, op operation) string {
	query := url.Values{}
	for _, p := range op.Parameters {
		if len(p.Schema.Examples) == 0 || p.Name == "group" {
			continue
		}
		example := fmt.Sprint(p.Schema.Examples[0])
		if _, list := p.Schema.Examples[0].([]any); list {
			example = strings.ReplaceAll(strings.Trim(example, "[]"), " ", ",")
		}
		switch p.In {
		case "path":
			route = strings.Replace(route, "{"+p.Name+"}", url.PathEscape(example), 1)
		case "query":
			query.Set(p.Name, example)
		}
	}
	return route + "?" + query.Encode()
}
