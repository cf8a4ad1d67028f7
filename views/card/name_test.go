package card

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
)

// inked is the box in which a card with the name differs from one with none.
func inked(t *testing.T, name string) image.Rectangle {
	t.Helper()
	return differing(t, Card{Title: "Classic #1"}, Card{Site: name, Title: "Classic #1"})
}

func differing(t *testing.T, a, b Card) (box image.Rectangle) {
	t.Helper()
	var cards [2]image.Image
	for i, card := range []Card{a, b} {
		file, err := card.PNG()
		if err != nil {
			t.Fatal(err)
		}
		if cards[i], err = png.Decode(bytes.NewReader(file)); err != nil {
			t.Fatal(err)
		}
	}
	for y := range height {
		for x := range width {
			if cards[0].At(x, y) != cards[1].At(x, y) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestANameStaysBetweenTheLogoTheTitleAndThePanelsEdge(t *testing.T) {
	room := image.Rect(margin+80, margin/2, panel-margin/4, 320)
	for _, name := range []string{
		"Wordlink", "St Mary’s Primary School Word Ladder Club of Upper Slaughter", strings.Repeat("W", 60), strings.Repeat("Щ ", 30),
		"Λεξοσκάλα", "<b>Club</b> %s", "Club 🪜",
	} {
		if box := inked(t, name); box.Empty() || !box.In(room) {
			t.Errorf("%q takes %v, of %v", name, box, room)
		}
	}
}

func TestWhatTheTypefaceLacksIsNeverDrawnAsBoxes(t *testing.T) {
	if box := inked(t, "ことばのはしご"); !box.Empty() {
		t.Errorf("letters that it lacks take %v", box)
	}
	if with, without := inked(t, "🪜 Club 🪜"), inked(t, "Club"); with != without {
		t.Errorf("with symbols that it lacks the name takes %v, not %v", with, without)
	}
}
