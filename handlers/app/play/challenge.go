package play

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/names"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// ErrNoChallenge does not tell a wrong link from one whose sender is deleted or hidden.
var ErrNoChallenge = fault.New(fault.NotFound, "The result that this link shared is no longer here, but you can still play the puzzle.")

// Challenge is an ended attempt, as someone who holds its link may see it.
type Challenge struct {
	// Path is the challenge's address on the site.
	Path string `json:"-"`

	Name    string        `json:"name,omitempty" example:"Brave Otter" doc:"The sender's. Absent while it would give away a word, and for a private player."`
	Private bool          `json:"private,omitempty" example:"false" doc:"Whether the sender is a private player."`
	Mine    bool          `json:"mine" example:"false" doc:"Whether the caller is the sender."`
	Status  puzzle.Status `json:"status" enum:"solved,gave_up" example:"solved"`
	Steps   int           `json:"steps" example:"4"`
	Hints   int           `json:"hints" example:"0"`
	Score   *int          `json:"score" example:"0"`
	Picked  bool          `json:"picker" example:"false" doc:"Whether the sender used the picker."`
	Ladder  []string      `json:"ladder,omitempty" example:"[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]" doc:"Only once the caller's own attempt has ended. Blocked and sensitive words are blanks."`
}

func challengePath(puzzleID, key string) string { return "/puzzles/" + puzzleID + "/challenges/" + key }

// Challenge reads the attempt that a link shares, or returns [ErrNoChallenge].
func (p *Play) Challenge(ctx context.Context, who player.Player, puzzleID, key string) (Challenge, error) {
	g, err := p.game(ctx, puzzleID)
	if err != nil {
		return Challenge{}, err
	}
	row, err := p.db.SharedAttempt(ctx, puzzleID, key)
	if db.IsMissing(err) || db.IsBadText(err) {
		return Challenge{}, ErrNoChallenge
	}
	sent, err := load(row.Attempt, err)
	if err != nil {
		return Challenge{}, err
	}
	challenge := Challenge{
		Path: challengePath(puzzleID, key), Name: row.Name, Private: row.Private, Mine: row.Attempt.PlayerID == who.ID,
		Status: sent.Status, Steps: sent.Steps(), Hints: sent.Hints(), Score: row.Attempt.Score, Picked: sent.Picked,
	}
	ended, err := p.hasEnded(ctx, who, puzzleID)
	if err != nil {
		return Challenge{}, err
	}
	if ended {
		challenge.Ladder = g.blanked(sent.Ladder())
	} else if g.givesAway(row.Name, sent.Ladder()) {
		challenge.Name = ""
	}
	return challenge, nil
}

func (p *Play) hasEnded(ctx context.Context, who player.Player, puzzleID string) (bool, error) {
	if !who.Known() {
		return false, nil
	}
	state, err := load(p.db.GetAttempt(ctx, who.ID, puzzleID))
	if errors.Is(err, ErrNotStarted) {
		return false, nil
	}
	return err == nil && state.Status != puzzle.Playing, err
}

func (g game) blanked(ladder []string) []string {
	shown := slices.Clone(ladder)
	for i, word := range shown {
		if g.withholds(word) {
			shown[i] = puzzle.Blanks(word)
		}
	}
	return shown
}

// givesAway reports whether a name spells a step, or holds a word of the
// sender's ladder or of the solution.
func (g game) givesAway(name string, ladder []string) bool {
	language := g.maze.Language
	if len(names.Steps(name, language)) > 0 {
		return true
	}
	secret := slices.Concat(ladder, g.board.Solution())
	parts := strings.FieldsFunc(language.Normalize(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	return slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(secret, part) })
}
