// Package cursor is package paging for callers that take a page's parts one by one.
package cursor

import "github.com/wordlink/wordlink/handlers/app/paging"

// Slice is [paging.Slice].
func Slice[Item any](items []Item, limit int, cursor string) (page []Item, next string, err error) {
	list, err := paging.Slice(paging.Request{Limit: limit, Cursor: cursor}, items)
	return list.Items, list.NextCursor, err
}
