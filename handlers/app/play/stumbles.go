package play

import (
	"context"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// mostStumbles is how many different refused words are kept of one piece of homework.
const mostStumbles = 30

// noteStumble keeps a refused word for whoever set the puzzle as homework.
func (p *Play) noteStumble(ctx context.Context, turn Turn, g game, from puzzle.Attempt, typed string, refusal error) error {
	code := fault.CodeOf(refusal)
	if !turn.Player.HasHomework || code != fault.UnknownWord && code != fault.IllegalMove {
		return nil
	}
	word := g.maze.Language.Normalize(typed)
	isWord := lexicon.Validate(word) == nil
	if !isWord || g.maze.Blocklist.Blocks(word) {
		return nil
	}
	after := from.Word()
	if turn.End == puzzle.AtTarget {
		after = append(from.Tail(), g.board.To)[0]
	}
	return p.db.NoteStumble(ctx, query.NoteStumbleParams{
		PlayerID: turn.Player.ID, PuzzleID: g.puzzle.ID, Word: word, AfterWord: after, Code: string(code), FirstAt: g.now, Most: mostStumbles,
	})
}
