// Package paging cuts a list into pages. A cursor is the place where a page
// ended, as an opaque string.
package paging

import (
	"encoding/base64"
	"encoding/json"
	"math"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/rules/fault"
)

// Sizes of a page.
const (
	defaultLimit = 50
	MaxLimit     = 200
)

// Request asks for a page. The zero Request is the first, at the usual size.
type Request struct {
	Limit  int
	Cursor string
}

// List is one page of a list.
type List[Item any] struct {
	Items      []Item `json:"items"`
	NextCursor string `json:"next_cursor,omitempty" example:"eyJzIjowfQ" doc:"Absent on the last page."`
}

// Seek pages through a list that is read from a place onwards. fetch reads up
// to limit items after a place, which is first at the start. placeOf gives the
// place, as plain data, of a page's last item.
func Seek[Item, Place any](r Request, first Place, fetch func(after Place, limit int) ([]Item, error), placeOf func(Item) Place) (List[Item], error) {
	if r.Limit == 0 {
		r.Limit = defaultLimit
	}
	if r.Limit < 0 || r.Limit > MaxLimit {
		return List[Item]{}, fault.New(fault.InvalidRequest, "A page holds from 1 to %d items.", MaxLimit)
	}
	after, err := decode(r.Cursor, first)
	if err != nil {
		return List[Item]{}, err
	}
	items, err := fetch(after, r.Limit+1)
	if err != nil || len(items) <= r.Limit {
		return List[Item]{Items: items}, err
	}
	return List[Item]{Items: items[:r.Limit], NextCursor: encode(placeOf(items[r.Limit-1]))}, nil
}

// Skip pages through a list that is read by offset.
func Skip[Item any](r Request, fetch func(offset, limit int) ([]Item, error)) (List[Item], error) {
	var end uint32
	return Seek(r, 0, func(offset uint32, limit int) ([]Item, error) {
		end = offset + uint32(limit-1)
		return fetch(int(min(offset, math.MaxInt32)), limit)
	}, func(Item) uint32 { return end })
}

// Slice pages through a list that is held in memory.
func Slice[Item any](r Request, items []Item) (List[Item], error) {
	return Skip(r, func(offset, _ int) ([]Item, error) { return items[min(offset, len(items)):], nil })
}

// Map converts a page's items.
func Map[From, To any](page List[From], convert func(From) To) List[To] {
	return List[To]{Items: db.Map(page.Items, convert), NextCursor: page.NextCursor}
}

var errMalformed = fault.New(fault.InvalidRequest, "That cursor is malformed. Use the next_cursor of the page before.")

func encode(place any) string {
	data, _ := json.Marshal(place) // plain data always encodes
	return base64.RawURLEncoding.EncodeToString(data)
}

func decode[Place any](cursor string, first Place) (place Place, err error) {
	if cursor == "" {
		return first, nil
	}
	data, err := base64.RawURLEncoding.DecodeString(cursor)
	if err != nil || json.Unmarshal(data, &place) != nil || encode(place) != cursor {
		return first, errMalformed
	}
	return place, nil
}
