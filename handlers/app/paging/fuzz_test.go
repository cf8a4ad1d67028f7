package paging

import (
	"testing"

	"github.com/wordlink/wordlink/rules/fault"
)

func TestACursorThatWasHandedOutStillLeadsToItsPage(t *testing.T) {
	page, err := Slice(Request{Limit: 2, Cursor: "NTA"}, make([]int, 53))
	if err != nil || len(page.Items) != 2 || page.NextCursor != "NTI" {
		t.Errorf("from the 50th item: got %v, %v", page, err)
	}
}

func FuzzSlice(f *testing.F) {
	f.Add("", 2)
	f.Add(encode(3), 200)
	f.Add(encode(1<<32-1), 1)
	f.Add(encode(-1), -1)
	items := []int{0, 1, 2, 3, 4}
	f.Fuzz(func(t *testing.T, from string, limit int) {
		page, err := Slice(Request{limit, from}, items)
		if err != nil && fault.CodeOf(err) != fault.InvalidRequest {
			t.Fatalf("the refusal is %v", err)
		}
		if page.NextCursor == "" {
			return
		}
		following, err := Slice(Request{limit, page.NextCursor}, items)
		if err != nil || following.Items[0] != page.Items[len(page.Items)-1]+1 {
			t.Errorf("after %v comes %v, %v", page, following, err)
		}
	})
}
