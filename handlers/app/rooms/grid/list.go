package grid

import (
	"slices"
	"strings"

	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
)

// The most words of a host's list that a room carries with it, and that are worth printing.
const (
	shortList   = 200
	printedList = 1000
)

// ownWords is a host's list, or nil for a dictionary and for more than most words.
func ownWords(words wordset.Set, most int) []string {
	if !words.IsOwn() || words.Words.Len() > most {
		return nil
	}
	return slices.DeleteFunc(words.All(), words.Hides)
}

// Words pages through the words of a room's own list that start with a prefix.
func Words(room rooms.Room, prefix string, page paging.Request) (paging.List[string], error) {
	view := ViewOf(room)
	if view == nil || !view.words.IsOwn() {
		return paging.List[string]{}, fault.New(fault.NotFound, "This room is not playing Do Dot Hot with a list of its own.")
	}
	prefix = room.Language.Normalize(prefix)
	return paging.Slice(page, slices.DeleteFunc(view.words.All(), func(word string) bool {
		return !strings.HasPrefix(word, prefix) || view.words.Hides(word)
	}))
}
