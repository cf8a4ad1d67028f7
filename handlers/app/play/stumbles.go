package play

import (
	"context"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// mostStumbles is how many different refused words are kept of one piece of homework.
const mostStumbles = 30

// noteStumble keeps a refused word for whoever set the puzzle as homework.
func (p *Play) noteStumble(ctx context.Context, who player.Player, g game, from puzzle.Attempt, typed string, refusal error) error {
	code := fault.CodeOf(refusal)
	if !who.HasHomework || code != fault.UnknownWord && code != fault.IllegalMove {
		return nil
	}
	word := g.maze.Language.Normalize(typed)
	isWord := lexicon.Validate(word) == nil
	if !isWord || g.maze.Blocklist.Blocks(word) {
		return nil
	}
	return p.db.NoteStumble(ctx, query.NoteStumbleParams{
		PlayerID: who.ID, PuzzleID: g.puzzle.ID, Word: word, AfterWord: from.Word(), Code: string(code), FirstAt: g.now, Most: mostStumbles,
	})
}
