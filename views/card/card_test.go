package card

import (
	"image"
	"strings"
	"testing"
)

func TestAThemeStaysUnderTheTitleOrLeavesTheQuestion(t *testing.T) {
	room := image.Rect(margin-4, 420, panel-margin/2, height-margin/4)
	for _, theme := range []string{"Thaw", "The night before the morning after the long winter’s party", strings.Repeat("W", 60), "<b>%s</b> 🎃"} {
		if box := differing(t, Card{}, Card{Theme: theme}); box.Empty() || !box.In(room) {
			t.Errorf("%q takes %v, of %v", theme, box, room)
		}
	}
	if box := differing(t, Card{Question: "Why?"}, Card{Question: "Why?", Theme: "ゆきどけ"}); !box.Empty() {
		t.Errorf("letters that the typeface lacks take %v", box)
	}
}
