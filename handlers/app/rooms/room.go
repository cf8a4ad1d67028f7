package rooms

import (
	"time"

	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

// Game names a game that a room can hold.
type Game string

// The games.
const (
	Race  Game = "race"
	Ghost Game = "ghost"
	Grid  Game = "grid"
)

// Phase is how far a room's game has come.
type Phase string

// The phases. A race is Finished between rounds.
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

// Caller is whoever asks for a room.
type Caller struct {
	player.Player
	// ScreenKey, if it is not empty, asks for the big screen's view.
	ScreenKey string
	// Guesses throttles wrong codes. It may be nil.
	Guesses Throttle
}

// Throttle counts one caller's wrong guesses at a code or a screen's key.
type Throttle interface {
	// Check refuses a caller who has missed too often.
	Check() error
	Miss()
}

// Room is a room as one caller may see it. Its slices are shared, and must not
// be written to.
type Room struct {
	Code     string `json:"code" example:"KTW47M"`
	Game     Game   `json:"game" enum:"race,ghost,grid" example:"race"`
	Phase    Phase  `json:"phase" enum:"lobby,playing,finished" example:"playing"`
	Revision int    `json:"revision" example:"7" doc:"Rises with every change, except a race's draft."`
	Role     Role   `json:"role" enum:"host,member,screen" example:"member" doc:"Whose view this is."`
	Locked   bool   `json:"locked" example:"false"`

	Dictionary     string           `json:"dictionary,omitempty" example:"en-kids" doc:"Absent if the room has a list of its own."`
	DictionaryName string           `json:"dictionary_name" example:"Kids' English"`
	Language       lexicon.Language `json:"language" example:"en"`
	// Alphabet lists the letters that the words use.
	Alphabet []string `json:"-"`

	PlayerCount int    `json:"player_count" example:"28"`
	Players     []Seat `json:"players" doc:"In joining order. A contestant in a race gets only themselves and, after a round, its first three finishers."`
	Me          *Seat  `json:"me,omitempty" doc:"The caller's own seat."`
	MyTurn      bool   `json:"my_turn,omitempty" example:"true" doc:"Whether the caller is to act, for their own seat or for one on the device that they share."`

	ScreenKey string `json:"screen_key,omitempty" example:"q4n7c2x6k3v5t2wb" doc:"For the host alone."`
	Removed   int    `json:"removed,omitempty" example:"1" doc:"For the host alone: how many are kept out until a readmit."`

	Race *RaceView `json:"race,omitempty"`
	TurnViews

	// Now is the server's clock when the room was read.
	Now time.Time `json:"-"`
}

// Seat is a player in a room.
type Seat struct {
	ID    string         `json:"id" example:"k3v7q2m5x6c4b2zt"`
	Name  string         `json:"name" example:"Brave Otter"`
	Bot   bool           `json:"bot" example:"false"`
	Level computer.Level `json:"level,omitempty" enum:"easy,medium,hard" example:"easy" doc:"A computer player's strength."`
	Local bool           `json:"local,omitempty" example:"true" doc:"The host acts for this player, who shares their device or plays on paper."`

	// number is the seat's key, which outlasts a change of ID.
	number int
}

// Door is what anyone who has a room's code may know of it.
type Door struct {
	Code   string `json:"code" example:"KTW47M"`
	Game   Game   `json:"game" enum:"race,ghost,grid" example:"race"`
	Role   Role   `json:"role,omitempty" enum:"host,member,screen" example:"member" doc:"Absent for a stranger."`
	Seated bool   `json:"seated" example:"false"`
	Closed string `json:"closed,omitempty" example:"The host has locked this room." doc:"Why the caller cannot join, if they have no seat and cannot get one."`
}

// Listed is a room that a player hosts or sits in.
type Listed struct {
	Code        string    `json:"code" example:"KTW47M"`
	Game        Game      `json:"game" enum:"race,ghost,grid" example:"race"`
	Phase       Phase     `json:"phase" enum:"lobby,playing,finished" example:"playing"`
	Hosting     bool      `json:"hosting" example:"true"`
	PlayerCount int       `json:"player_count" example:"28"`
	ActedAt     time.Time `json:"acted_at" example:"2026-03-15T09:30:00Z"`
}

// Plan describes a room to be opened.
type Plan struct {
	Game       Game     `json:"game" enum:"race,ghost,grid" example:"race"`
	Dictionary string   `json:"dictionary,omitempty" example:"en-kids"`
	Words      []string `json:"words,omitempty" maxItems:"20000" example:"[\"cat\",\"cot\",\"dot\",\"dog\"]" doc:"A list of the room's own, in place of the dictionary, which then gives only the language."`
	Options    Options  `json:"options,omitzero" required:"false"`
}

// Options holds every game's options. Each game reads its own.
type Options struct {
	RaceOptions
	TurnOptions
}

// Action is something done in a room. Its type says which fields count.
type Action struct {
	Type     string `json:"type" maxLength:"32" example:"draft"`
	Revision *int   `json:"revision,omitempty" example:"7" doc:"If the room has changed since this revision, the action is refused."`
	Player   string `json:"player,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"For kick, rename and reinstate."`
	Name     string `json:"name,omitempty" example:"Sam" doc:"For rename, add_player and judge."`
	Level    string `json:"level,omitempty" example:"easy" doc:"For add_bot: easy, medium or hard."`
	Letter   string `json:"letter,omitempty" example:"e" doc:"For a race's wildcard, and Ghost's letter."`
	RaceAction
	TurnAction
}
