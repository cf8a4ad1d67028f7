package play

import (
	"context"
	"errors"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

var errStale = fault.New(fault.StaleRevision, "This game has moved on, perhaps in another tab. Here is where it stands.")

// Turn says whose attempt an action is on.
type Turn struct {
	Player   player.Player
	PuzzleID string
	// Revision, if set, is the one that the action was based on.
	Revision *int
	// End is where a step, a back-up or a branch is played.
	End puzzle.End
	// Unchecked is set if the Player is only presumed.
	Unchecked *Unchecked
}

// Unchecked is a token that has not been looked up. A move that leaves the game
// in play is stored only if the token is still the player's, which one statement
// can tell. Before anything else is stored or shown, Check is called.
type Unchecked struct {
	Token string
	// Check finds who really holds the token.
	Check func() (player.Player, error)
}

// check makes sure of the player, if they are only presumed.
func (t *Turn) check() (err error) {
	if t.Unchecked != nil {
		t.Player, err = t.Unchecked.Check()
		t.Unchecked = nil
	}
	return err
}

// Step plays a word. Like every action, when the rules refuse it, it returns
// the unchanged attempt together with the error.
func (p *Play) Step(ctx context.Context, turn Turn, word string) (Attempt, error) {
	// The rule may first be tried on a guess at the attempt, so only its last run counts.
	var played game
	var from puzzle.Attempt
	shown, err := p.act(ctx, &turn, func(g game, a puzzle.Attempt) (puzzle.Attempt, error) {
		played, from = g, a
		return a.StepAt(g.board, turn.End, word, g.now)
	})
	if failure := p.noteStumble(ctx, turn, played, from, word, err); failure != nil {
		return Attempt{}, failure
	}
	if fault.CodeOf(err) != fault.UnknownWord {
		return shown, err
	}
	if refused := played.maze.Language.Normalize(word); from.Reaches(played.board, turn.End, refused) {
		p.misses.Note(played.maze.Edition, turn.Player.ID, refused)
	}
	return shown, err
}

// Back makes the ladder's word at index its last, or the tail's its first.
func (p *Play) Back(ctx context.Context, turn Turn, index int) (Attempt, error) {
	return p.act(ctx, &turn, func(g game, a puzzle.Attempt) (puzzle.Attempt, error) {
		return a.BackAt(g.board, turn.End, index, g.now)
	})
}

// Resume takes up an abandoned branch again, as far as its word at index.
func (p *Play) Resume(ctx context.Context, turn Turn, branch, index int) (Attempt, error) {
	return p.act(ctx, &turn, func(g game, a puzzle.Attempt) (puzzle.Attempt, error) {
		return a.ResumeAt(g.board, turn.End, branch, index, g.now)
	})
}

// Hint buys the next hint at the present word.
func (p *Play) Hint(ctx context.Context, turn Turn) (Attempt, error) {
	return p.act(ctx, &turn, func(g game, a puzzle.Attempt) (puzzle.Attempt, error) { return a.TakeHint(g.board) })
}

// Pick opens the picker: from then on the attempt lists its choices.
func (p *Play) Pick(ctx context.Context, turn Turn) (Attempt, error) {
	return p.act(ctx, &turn, func(g game, a puzzle.Attempt) (puzzle.Attempt, error) { return a.PickOn(g.board) })
}

// GiveUp ends the attempt without a score.
func (p *Play) GiveUp(ctx context.Context, turn Turn) (Attempt, error) {
	return p.act(ctx, &turn, func(g game, a puzzle.Attempt) (puzzle.Attempt, error) { return a.GiveUp(g.now) })
}

// act reads the attempt, applies the rule, and stores the result in one
// transaction. If another request has changed the attempt meanwhile, it starts
// again. That is rare, and holding a lock would double the trips to the database.
// After a refusal, the turn's player is no longer presumed.
func (p *Play) act(ctx context.Context, turn *Turn, rule func(game, puzzle.Attempt) (puzzle.Attempt, error)) (Attempt, error) {
	g, err := p.game(ctx, turn.PuzzleID)
	if err != nil {
		return Attempt{}, err
	}
	// The attempt is most likely as this server left it, which saves the read.
	// Only a write that succeeds proves that, so nothing else is answered from it.
	state, guessed := p.recent.Get(attemptKey{turn.Player.ID, turn.PuzzleID})
	for ; ; guessed = false {
		if !guessed {
			if err := turn.check(); err != nil {
				return Attempt{}, err
			}
			if state, err = load(p.db.GetAttempt(ctx, turn.Player.ID, turn.PuzzleID)); err != nil {
				return Attempt{}, err
			}
		}
		next, refusal := state, error(errStale)
		if turn.follows(state) {
			next, refusal = rule(g, state)
		}
		if next.Revision == state.Revision {
			if guessed {
				continue
			}
			return g.show(next), refusal
		}
		if next.Status != puzzle.Playing {
			if err := turn.check(); err != nil {
				return Attempt{}, err
			}
		}
		switch err := p.save(ctx, *turn, g.puzzle, next); {
		case err == nil:
			p.recent.Set(attemptKey{turn.Player.ID, turn.PuzzleID}, next)
			return g.show(next), refusal
		case !errors.Is(err, errOvertaken):
			return Attempt{}, err
		}
	}
}

// follows reports whether the turn may be played on this state. An attempt that
// has ended cannot be harmed, and has its own answers.
func (t Turn) follows(state puzzle.Attempt) bool {
	return t.Revision == nil || *t.Revision == state.Revision || state.Status != puzzle.Playing
}
