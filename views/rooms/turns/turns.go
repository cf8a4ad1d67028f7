// Package turns has the parts that the pages of all games in turns share: the
// setup form, the seats, the result, the replay and the frame of the printables.
package turns

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
	roomviews "github.com/wordlink/wordlink/views/rooms"
)

func sharesDevice(room rooms.Room) bool {
	return room.Role == rooms.Host && slices.ContainsFunc(room.Players, func(s rooms.Seat) bool { return s.Local })
}

// Plays reports whether the visitor takes turns, for their own seat or a shared one.
func Plays(room rooms.Room) bool { return room.Me != nil || sharesDevice(room) }

// IsYou is false on a shared device, where several people are reading.
func IsYou[Seat ~int](room rooms.Room, seat Seat) bool {
	return room.Me != nil && room.Me.ID == room.Players[seat].ID && !sharesDevice(room)
}

// Say words a message about a player: you if it is the reader, and otherwise
// named, which takes their name before the other arguments.
func Say[Seat ~int](ctx context.Context, room rooms.Room, seat Seat, you, named phrase.Key, args ...any) string {
	if IsYou(room, seat) {
		return locale.T(ctx, you, args...)
	}
	return locale.T(ctx, named, append([]any{locale.AsTyped(room.Players[seat].Name)}, args...)...)
}

// Name stands for a player in a list or as a label.
func Name[Seat ~int](ctx context.Context, room rooms.Room, seat Seat) string {
	return Say(ctx, room, seat, "You", phrase.Verbatim)
}

// Spoken makes what a screen reader says as a game goes on.
func Spoken(news, status func(context.Context, rooms.Room) string) func(context.Context, roomviews.View) string {
	return func(ctx context.Context, v roomviews.View) string {
		if v.Phase == rooms.Lobby {
			return locale.T(ctx, "%d players in the room.", v.PlayerCount)
		}
		return news(ctx, v.Room) + " " + locale.T(ctx, "%s.", status(ctx, v.Room))
	}
}
