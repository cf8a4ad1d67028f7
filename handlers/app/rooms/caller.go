package rooms

import (
	"crypto/subtle"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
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

func (c Caller) roleIn(room query.Room, seated bool) Role {
	switch {
	case c.ScreenKey != "":
		if subtle.ConstantTimeCompare([]byte(c.ScreenKey), []byte(room.ScreenKey)) == 1 {
			return Screen
		}
	case c.ID == room.HostID:
		return Host
	case seated:
		return Member
	}
	return ""
}

func (c Caller) mayGuess() error {
	if c.Guesses == nil {
		return nil
	}
	return c.Guesses.Check()
}

// missed counts a refusal as a wrong guess.
func (c Caller) missed(err error) error {
	if c.Guesses == nil || fault.CodeOf(err) == fault.Internal {
		return err
	}
	if refusal := c.Guesses.Check(); refusal != nil {
		return refusal
	}
	c.Guesses.Miss()
	return err
}
