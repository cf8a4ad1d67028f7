// Package cursor pages through lists: it checks a page's size, and turns the
// place where a page ended into an opaque string and back.
package cursor

import (
	"encoding/base64"
	"encoding/json"

	"github.com/wordlink/wordlink/rules/fault"
)

// Sizes of a page.
const (
	defaultLimit = 50
	MaxLimit     = 200
)

// Limit checks the size of a page. 0 stands for the default.
func Limit(limit int) (int, error) {
	if limit == 0 {
		return defaultLimit, nil
	}
	if limit < 0 || limit > MaxLimit {
		return 0, fault.New(fault.InvalidRequest, "A page holds from 1 to %d items.", MaxLimit)
	}
	return limit, nil
}

// Encode writes a place in a list, which must be plain data.
func Encode[Place any](place Place) string {
	data, _ := json.Marshal(place) // plain data always encodes
	return base64.RawURLEncoding.EncodeToString(data)
}

// Decode reads what Encode wrote. The empty cursor stands for first.
func Decode[Place any](cursor string, first Place) (Place, error) {
	if cursor == "" {
		return first, nil
	}
	var place Place
	data, err := base64.RawURLEncoding.DecodeString(cursor)
	if err != nil || json.Unmarshal(data, &place) != nil || Encode(place) != cursor {
		return first, fault.New(fault.InvalidRequest, "That cursor is malformed. Use the next_cursor of the page before.")
	}
	return place, nil
}

// Slice pages through a list that is held in memory.
func Slice[Item any](items []Item, limit int, cursor string) (page []Item, next string, err error) {
	if limit, err = Limit(limit); err != nil {
		return nil, "", err
	}
	start, err := Decode(cursor, uint32(0))
	if err != nil {
		return nil, "", err
	}
	page = items[min(int(start), len(items)):]
	if len(page) > limit {
		page, next = page[:limit], Encode(start+uint32(limit))
	}
	return page, next, nil
}
