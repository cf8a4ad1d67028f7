package rooms

import (
	"github.com/wordlink/wordlink/handlers/app/catalog"
)

// wordSource is the words of a room: a dictionary version, or its own list.
type wordSource struct {
	catalog.Edition
	// key is the same for all rooms with the same words, and so suits a cache.
	key   string
	rooms *Rooms
}
