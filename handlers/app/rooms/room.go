package rooms

import (
	"time"

	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Game names a game that a room can hold.
type Game string

// Phase is how far a room's game has come.
type Phase string

// The phases. A game of rounds is Finished between them.
const (
	Lobby    Phase = "lobby"
	Playing  Phase = "playing"
	Finished Phase = "finished"
)

// Role decides what somebody may see of a room.
type Role string

// The roles. A host who also has a seat is a Host.
const (
	Host   Role = "host"
	Member Role = "member"
	Screen Role = "screen"
)

// Room is a room as one caller may see it. Its slices are shared, and must not
// be written to.
type Room struct {
	Code     string `json:"code" example:"KTW47M"`
	Game     Game   `json:"game" example:"race"`
	Phase    Phase  `json:"phase" enum:"lobby,playing,finished" example:"playing"`
	Revision int    `json:"revision" example:"7" doc:"Rises with every change, except a race's draft."`
	Role     Role   `json:"role" enum:"host,member,screen" example:"member" doc:"Whose view this is."`
	Locked   bool   `json:"locked" example:"false"`
	ForClass bool   `json:"for_class,omitempty" example:"true" doc:"Only the members of a class may join, under their own names."`

	Dictionary     string           `json:"dictionary,omitempty" example:"en-kids" doc:"Absent if the room has a list of its own."`
	DictionaryName phrase.Phrase    `json:"dictionary_name" example:"Kids' English"`
	Language       lexicon.Language `json:"language" example:"en"`
	// Kids says that the words are a children's.
	Kids bool `json:"-"`
	// Alphabet lists the letters that the words use.
	Alphabet []string `json:"-"`

	PlayerCount int    `json:"player_count" example:"28"`
	Players     []Seat `json:"players" doc:"In joining order. Unless the host plays, a contestant in a race gets only themselves and, after a round, its first three finishers."`
	Me          *Seat  `json:"me,omitempty" doc:"The caller's own seat."`
	MyTurn      bool   `json:"my_turn,omitempty" example:"true" doc:"Whether the caller is to act, for their own seat or for one on the device that they share."`

	ScreenKey string `json:"screen_key,omitempty" example:"q4n7c2x6k3v5t2wb" doc:"For the host alone. A race in which the host plays has none."`
	Removed   int    `json:"removed,omitempty" example:"1" doc:"For the host alone: how many are kept out until a readmit."`
	Absent    []Seat `json:"absent,omitempty" doc:"For the host and the screen: seats that a race keeps without their players."`

	// View is the game's own part, of a type that its package gives.
	View any `json:"-"`
	// Now is the server's clock when the room was read.
	Now time.Time `json:"-"`
	// Wording is the caller's, for seats that a game reads by itself.
	Wording Wording `json:"-"`
}

// Seat is a player in a room.
type Seat struct {
	ID      string         `json:"id" example:"k3v7q2m5x6c4b2zt"`
	Name    string         `json:"name" example:"Brave Otter"`
	Bot     bool           `json:"bot" example:"false"`
	Level   computer.Level `json:"level,omitempty" enum:"easy,medium,hard" example:"easy" doc:"A computer player's strength."`
	Local   bool           `json:"local,omitempty" example:"true" doc:"The host acts for this player, who shares their device or plays on paper."`
	Absence Absence        `json:"absence,omitempty" enum:"removed,aside,left" example:"removed" doc:"Why the seat's player is not in the race: the host removed them, they handed their device over, or they left or deleted themselves."`
	Blanked bool           `json:"blanked,omitempty" example:"true" doc:"For the host alone: the screen shows this name as blanks, until approve_name."`

	// Number is the seat's key, which outlasts a change of ID.
	Number int `json:"-"`
	// Approved says that the host has approved the name.
	Approved bool `json:"-"`
}

// Absence is why a crowd's seat is kept, with its results, but not played.
type Absence string

// The absences. A seat is put Aside when its device is handed over.
const (
	Removed Absence = "removed"
	Aside   Absence = "aside"
	Gone    Absence = "left"
)

// Door is what anyone who has a room's code may know of it.
type Door struct {
	Code   string         `json:"code" example:"KTW47M"`
	Game   Game           `json:"game" example:"race"`
	Role   Role           `json:"role,omitempty" enum:"host,member,screen" example:"member" doc:"Absent for a stranger."`
	Seated bool           `json:"seated" example:"false"`
	Name   string         `json:"name,omitempty" example:"Ada" doc:"The name on the caller's seat."`
	Closed *phrase.Phrase `json:"closed,omitempty" example:"The host has locked this room." doc:"Why the caller cannot join, if they have no seat and cannot get one."`

	ForClass  bool `json:"for_class,omitempty" example:"true" doc:"Only the members of a class may join, under their own names."`
	HostPlays bool `json:"host_plays,omitempty" example:"true" doc:"This is a race in which the host plays, such as a duel."`
}

// Listed is a room that a player hosts or sits in.
type Listed struct {
	Code        string    `json:"code" example:"KTW47M"`
	Game        Game      `json:"game" example:"race"`
	Phase       Phase     `json:"phase" enum:"lobby,playing,finished" example:"playing"`
	Hosting     bool      `json:"hosting" example:"true"`
	PlayerCount int       `json:"player_count" example:"28"`
	ActedAt     time.Time `json:"acted_at" example:"2026-03-15T09:30:00Z"`
}

// BySeat gives each seat's number under its player's id, or 0 if it has none yet.
func BySeat(seats []Seat, numbers []int) map[string]int {
	byID := make(map[string]int, len(seats))
	for i, seat := range seats {
		byID[seat.ID] = 0
		if i < len(numbers) {
			byID[seat.ID] = numbers[i]
		}
	}
	return byID
}
