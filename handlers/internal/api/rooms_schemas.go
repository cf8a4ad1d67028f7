package api

import (
	"path"
	"reflect"
	"regexp"

	"github.com/danielgtaylor/huma/v2"
)

var (
	// schemaPrefixes has the packages whose types have names that others use too,
	// such as Puzzle and Entry.
	schemaPrefixes = map[string]string{"rooms": "Room", "race": "Race", "ghost": "Ghost", "grid": "Grid"}
	prefixed       = regexp.MustCompile(`^(Room|Race|Ghost|Grid)`)
)

// schemaName names a type in the OpenAPI document, which has no packages.
func schemaName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if prefixed.MatchString(name) {
		return name
	}
	return schemaPrefixes[path.Base(t.PkgPath())] + name
}
