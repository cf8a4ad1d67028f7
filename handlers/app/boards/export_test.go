package boards

import "github.com/wordlink/wordlink/handlers/app/paging"

// CursorAfter reaches a deep page without reading those before it.
func CursorAfter(value int32, tiebreak int64, playerID string) string {
	fetch := func(place, int) ([]int, error) { return []int{1, 2}, nil }
	page, _ := paging.Seek(paging.Request{Limit: 1}, top, fetch, func(int) place { return place{value, tiebreak, playerID} })
	return page.NextCursor
}
