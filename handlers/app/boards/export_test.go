package boards

import "github.com/wordlink/wordlink/handlers/app/internal/cursor"

// CursorAfter reaches a deep page without reading those before it.
func CursorAfter(value int32, tiebreak int64, playerID string) string {
	return cursor.Encode(place{Value: value, Tiebreak: tiebreak, PlayerID: playerID})
}
