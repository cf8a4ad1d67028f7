package route

import (
	"cmp"
	"reflect"

	"github.com/danielgtaylor/huma/v2"
)

// Name sets T's name in the OpenAPI document, which is otherwise its Go name
// without the package. Generated clients use these names, so a type that is
// renamed keeps its released one this way. Call it before adding a route with T.
func Name[T any](r *Router, name string) {
	if r.names == nil {
		r.names = map[reflect.Type]string{}
	}
	r.names[reflect.TypeFor[T]()] = name
}

// SchemaName is a type's name in the OpenAPI document.
func (r *Router) SchemaName(t reflect.Type, hint string) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return cmp.Or(r.names[t], huma.DefaultSchemaNamer(t, hint))
}
