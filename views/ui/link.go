package ui

import (
	"maps"
	"net/url"
)

// Link is an address whose query is built up a value at a time.
type Link struct {
	Path  string
	query url.Values
}

// With sets a value or, if it is empty, removes it.
func (l Link) With(name, value string) Link {
	query := url.Values{}
	maps.Copy(query, l.query)
	if query.Set(name, value); value == "" {
		query.Del(name)
	}
	return Link{Path: l.Path, query: query}
}

func (l Link) String() string {
	if len(l.query) == 0 {
		return l.Path
	}
	return l.Path + "?" + l.query.Encode()
}
