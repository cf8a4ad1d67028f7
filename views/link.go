package views

import (
	"maps"
	"net/url"
)

// link is an address whose query is built up a value at a time.
type link struct {
	path  string
	query url.Values
}

// with sets a value or, if it is empty, removes it.
func (l link) with(name, value string) link {
	query := url.Values{}
	maps.Copy(query, l.query)
	if query.Set(name, value); value == "" {
		query.Del(name)
	}
	return link{path: l.path, query: query}
}

func (l link) String() string {
	if len(l.query) == 0 {
		return l.path
	}
	return l.path + "?" + l.query.Encode()
}
