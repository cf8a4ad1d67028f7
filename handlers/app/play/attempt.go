package play

import (
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Attempt is an attempt as its player may see it.
type Attempt struct {
	Puzzle schedule.Puzzle `json:"-"`
	// Dictionary is the puzzle's dictionary, at the puzzle's version.
	Dictionary catalog.Dictionary `json:"-"`
	// Tried is every word entered, in order, with the one that it came from.
	Tried []puzzle.Node `json:"-"`
	// TailMovedLast says that the latest move was at the target's end.
	TailMovedLast bool `json:"-"`
	// Picked says that the player has opened the picker.
	Picked bool `json:"-"`
	// challenge is the secret in ChallengeURL.
	challenge string
	// Share is ShareText, to be worded in any language. Its link is the challenge.
	Share phrase.Phrase `json:"-"`

	Status          puzzle.Status   `json:"status" enum:"playing,solved,gave_up" example:"playing"`
	Ladder          []string        `json:"ladder" example:"[\"cold\",\"cord\"]" doc:"From the start word to the present one."`
	Branches        [][]string      `json:"branches" example:"[[\"cold\",\"bold\"]]" doc:"The ladders abandoned, each from the start word and oldest first: the newest ones, up to 5,000 words in all."`
	BranchCount     int             `json:"branch_count" example:"1" doc:"How many ladders were abandoned, listed or not."`
	Tail            []string        `json:"tail,omitempty" example:"[\"ward\",\"warm\"]" doc:"The words built back from the target, in ladder order and ending with it. Absent until there has been one, and once the parts have met."`
	TailBranches    [][]string      `json:"tail_branches,omitempty" example:"[[\"worm\",\"warm\"]]" doc:"As branches, for the tails abandoned. Each ends with the target."`
	TailBranchCount int             `json:"tail_branch_count,omitempty" example:"1" doc:"How many tails were abandoned, listed or not."`
	Clues           []string        `json:"clues,omitempty" example:"[\"A thin rope\",\"You send one for a birthday\"]" doc:"On a clued puzzle, one for each step."`
	Moves           []ladder.Move   `json:"moves,omitempty" example:"[\"change\",\"change\"]" doc:"On a clued puzzle, the move of each step."`
	Steps           int             `json:"steps" example:"1"`
	Hints           int             `json:"hints" example:"0"`
	Score           *int            `json:"score" example:"0" doc:"Steps over par, plus hints, once solved. 0 is perfect."`
	Ranked          bool            `json:"ranked" example:"true"`
	UnrankedReason  puzzle.Unranked `json:"unranked_reason,omitempty" example:"archive" doc:"archive, not_daily, too_slow, picker or hidden."`
	ElapsedMS       int64           `json:"elapsed_ms" example:"12400"`
	Revision        int             `json:"revision" example:"4" doc:"Rises with every change."`
	Hint            *Hint           `json:"hint,omitempty" doc:"The hint already paid for at the present word."`
	Choices         []string        `json:"choices,omitzero" example:"[\"card\",\"core\",\"word\"]" doc:"The legal next words, once the picker is open."`
	TailChoices     []string        `json:"tail_choices,omitzero" example:"[\"card\",\"hard\"]" doc:"The words that lead to the tail's first, once the picker is open and there is a tail."`
	Solution        []string        `json:"solution,omitempty" example:"[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]" doc:"A shortest ladder, once the attempt has ended."`
	ShareText       string          `json:"share_text,omitempty" example:"Wordlink #73\n4 steps · par 4" doc:"The result without spoilers, once the attempt has ended."`
	ChallengeURL    string          `json:"challenge_url,omitempty" example:"https://wordlink.example/puzzles/m4d7xq2ab6kc3vzt/challenges/5f0c9a41d27be8306c1a" doc:"A page that shows the result and no word, and both ladders to whoever has then played. Once the attempt has ended."`
}

// TailSteps is how many words of the player's hang from the target.
func (a Attempt) TailSteps() int { return max(len(a.Tail)-1, 0) }

// Hint is a hint, with the next word's clue, and a definition if it names an
// unfamiliar word.
type Hint struct {
	puzzle.Hint
	Definition string `json:"definition,omitempty" example:"a line made of twisted fibers"`
	Clue       string `json:"clue,omitempty" example:"thick string" doc:"The next word's clue, if it has one."`
}

// Linked gives an ended attempt its addresses on the site at origin.
func (a Attempt) Linked(origin string) Attempt {
	if a.ShareText != "" {
		a.ShareText += "\n" + origin + "/puzzles/" + a.Puzzle.ID
		a.ChallengeURL = origin + challengePath(a.Puzzle.ID, a.challenge)
		a.Share = phrase.Join("\n", a.Share, phrase.Of(phrase.Verbatim, a.ChallengeURL))
	}
	return a
}

// show decides what the player sees of an attempt.
func (g game) show(state puzzle.Attempt) Attempt {
	unranked := state.UnrankedAt(g.now)
	a := Attempt{
		Puzzle: g.puzzle, Dictionary: g.maze.Dictionary, Tried: state.Nodes, Picked: state.Picked, challenge: state.Challenge,
		Clues: g.puzzle.Clues(), Moves: g.board.Moves(),
		Status: state.Status, Ladder: state.Ladder(), Branches: state.Branches(), BranchCount: state.BranchCount(),
		Steps: state.Steps(), Hints: state.Hints(), Ranked: unranked == puzzle.Ranked, UnrankedReason: unranked,
		ElapsedMS: state.Elapsed(g.now).Milliseconds(), Revision: state.Revision, Hint: g.hint(state),
		TailMovedLast: state.TailMovedLast, TailBranches: state.TailBranches(), TailBranchCount: state.TailBranchCount(),
	}
	if state.Status != puzzle.Solved {
		a.Tail = state.Tail()
	}
	if score, solved := state.Score(g.puzzle.Par); solved {
		a.Score = &score
	}
	if state.Status != puzzle.Playing {
		a.Puzzle, a.Solution = g.puzzle.Revealed(), g.board.Solution()
		a.Share = phrase.Join("\n", g.title(), state.ShareOn(g.board))
		// Programs read this text, and it has never mentioned the picker.
		state.Picked = false
		a.ShareText = phrase.Join("\n", g.title(), state.ShareOn(g.board)).String()
	} else if state.Picked {
		a.Choices = g.board.Choices(state.Word())
		if a.Tail != nil {
			a.TailChoices = g.board.ChoicesBefore(a.Tail[0])
		}
	}
	return a
}

func (g game) hint(state puzzle.Attempt) *Hint {
	paid, ok := state.Hint(g.board)
	if !ok {
		return nil
	}
	hint := &Hint{Hint: paid}
	if g.puzzle.Clued {
		hint.Clue = g.puzzle.Clues()[state.Steps()]
	} else if next, found := g.maze.Words.Find(state.HintedWord(g.board)); found {
		hint.Clue = g.maze.Clue(next)
	}
	if id, named := g.maze.Words.Find(paid.Word); named && g.maze.Words.Tier(id) < lexicon.Familiar {
		hint.Definition = g.maze.Describe(id).Definition
	}
	return hint
}

// title names the puzzle, leaving out what is the default.
func (g game) title() phrase.Phrase {
	parts := []phrase.Phrase{phrase.Of("%s custom puzzle", g.site.Name)}
	switch g.puzzle.Kind {
	case schedule.Practice:
		parts[0] = phrase.Of("%s practice puzzle", g.site.Name)
	case schedule.Daily:
		parts[0] = phrase.Of("%s #%d", g.site.Name, g.puzzle.Number)
		if g.puzzle.Track != schedule.DefaultTrack {
			parts = append(parts, phrase.Of(phrase.Verbatim, g.puzzle.Track))
		}
	}
	if g.puzzle.Dictionary != g.site.Dictionary {
		parts = append(parts, phrase.Of(phrase.Verbatim, g.maze.Name))
	}
	return phrase.Join(" · ", parts...)
}
