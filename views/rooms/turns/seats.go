package turns

import (
	"slices"
	"strings"

	"github.com/wordlink/wordlink/handlers/app/rooms"
)

func sharesDevice(room rooms.Room) bool {
	return room.Role == rooms.Host && slices.ContainsFunc(room.Players, func(s rooms.Seat) bool { return s.Local })
}

// takesTurns reports whether the visitor plays, for their own seat or a shared one.
func takesTurns(room rooms.Room) bool { return room.Me != nil || sharesDevice(room) }

// isYou is false on a shared device, where several people are reading.
func isYou[Seat ~int](room rooms.Room, seat Seat) bool {
	return room.Me != nil && room.Me.ID == room.Players[seat].ID && !sharesDevice(room)
}

// subject names a player at the start of a sentence.
func subject[Seat ~int](room rooms.Room, seat Seat) string {
	if isYou(room, seat) {
		return "You"
	}
	return room.Players[seat].Name
}

func turnLine[Seat ~int](room rooms.Room, seat Seat) string {
	if isYou(room, seat) {
		return "Your turn"
	}
	return room.Players[seat].Name + "’s turn"
}

// winLine says who won something, or who share it.
func winLine[Seat ~int](room rooms.Room, prize string, winners ...Seat) string {
	var names []string
	for _, seat := range winners {
		if isYou(room, seat) {
			names = slices.Insert(names, 0, "You")
		} else {
			names = append(names, room.Players[seat].Name)
		}
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last] + " tied " + prize
	}
	return names[0] + " won " + prize
}
