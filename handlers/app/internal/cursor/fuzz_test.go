package cursor_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/internal/cursor"
	"github.com/wordlink/wordlink/rules/fault"
)

func FuzzSlice(f *testing.F) {
	f.Add("", 2)
	f.Add(cursor.Encode(3), 200)
	f.Add(cursor.Encode(1<<32-1), 1)
	f.Add(cursor.Encode(-1), -1)
	items := []int{0, 1, 2, 3, 4}
	f.Fuzz(func(t *testing.T, from string, limit int) {
		page, next, err := cursor.Slice(items, limit, from)
		if err != nil && fault.CodeOf(err) != fault.InvalidRequest {
			t.Fatalf("the refusal is %v", err)
		}
		if next == "" {
			return
		}
		if following, _, err := cursor.Slice(items, limit, next); err != nil || following[0] != page[len(page)-1]+1 {
			t.Errorf("after %v comes %v, %v", page, following, err)
		}
	})
}
