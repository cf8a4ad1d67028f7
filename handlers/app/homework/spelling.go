package homework

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/player"
)

// MaxSpellingWords is the longest list that can be set at once.
const MaxSpellingWords = 30

// SpellingList is words to set as homework.
type SpellingList struct {
	Words []string          `json:"words" maxItems:"30" example:"[\"night\",\"coat\"]"`
	Clues map[string]string `json:"clues,omitempty" example:"{\"night\":\"when the stars come out\"}" doc:"Your own clues, by word, of up to 100 characters each."`
	Due   string            `json:"due,omitempty" example:"2026-03-20"`
}

// Spelling is what came of a list.
type Spelling struct {
	Items       []Assignment   `json:"items" doc:"One for each word that a ladder leads to. A word that is already set for this due date keeps its assignment."`
	Unreachable []pairs.Target `json:"unreachable"`
}

// approaches are tried in turn. Clues come first, since only they keep the spelling word out of sight.
var approaches = []struct {
	rules ladder.RuleSet
	clued bool
}{{ladder.Classic, true}, {ladder.Link, true}, {ladder.Classic, false}, {ladder.Link, false}}

// AssignSpelling sets a short ladder to each word that has one, and names the rest.
func (h *Homework) AssignSpelling(ctx context.Context, who player.Player, groupID string, list SpellingList) (Spelling, error) {
	s, err := h.begin(ctx, who, groupID, list.Due, len(list.Words))
	if err != nil {
		return Spelling{}, err
	}
	if len(list.Words) == 0 || len(list.Words) > MaxSpellingWords {
		return Spelling{}, fault.New(fault.InvalidRequest, "A spelling list has from 1 to %d words.", MaxSpellingWords)
	}
	made := map[string]schedule.Puzzle{}
	var sheet pairs.Worksheet
	for _, approach := range approaches {
		// Every sheet has the whole list, so that no clue or first word shows a spelling word.
		sheet, err = h.pairs.Worksheet(ctx, pairs.WorksheetPlan{
			Dictionary: s.dictionary.Slug, Rules: string(approach.rules), Targets: list.Words,
			Clued: approach.clued, Clues: list.Clues, Seed: dice.New().Uint32(),
		})
		if err != nil {
			return Spelling{}, err
		}
		if err := h.makeLadders(ctx, s.dictionary, sheet, approach.clued, made); err != nil {
			return Spelling{}, err
		}
		if len(made) == len(sheet.Puzzles)+len(sheet.Unreachable) {
			break
		}
	}
	result := Spelling{Unreachable: slices.DeleteFunc(sheet.Unreachable, func(t pairs.Target) bool { return made[t.Word].ID != "" })}
	var inOrder []schedule.Puzzle
	for _, typed := range list.Words {
		word := s.dictionary.Language.Normalize(typed)
		if p, found := made[word]; found {
			inOrder = append(inOrder, p)
			delete(made, word)
		}
	}
	s.repeats = list.repeats
	result.Items, err = h.store(ctx, s, true, inOrder...)
	return result, err
}

// repeats keeps a list that is sent twice from being set twice. A new due date
// sets a word again, and so does a new clue.
func (l SpellingList) repeats(a Assignment, p schedule.Puzzle) bool {
	was := a.Puzzle
	return was.Kind == schedule.Custom && was.Dictionary == p.Dictionary && was.To == p.Pair().To && a.DueDate() == l.Due &&
		(len(l.Clues) == 0 || lastClue(was) == lastClue(p))
}

func lastClue(p schedule.Puzzle) string {
	if clues := p.Clues(); len(clues) > 0 {
		return clues[len(clues)-1]
	}
	return ""
}

// makeLadders stores the sheet's ladders to the words that have none yet. A clued one needs a clue for every step.
func (h *Homework) makeLadders(ctx context.Context, dictionary catalog.Dictionary, sheet pairs.Worksheet, clued bool, made map[string]schedule.Puzzle) (err error) {
	ref := catalog.Ref{Dictionary: dictionary.Slug, Version: dictionary.Version, Rules: string(sheet.Rules)}
	for _, p := range sheet.Puzzles {
		clues := db.Map(p.Solution[1:], func(word string) string { return sheet.Clues[word] })
		switch {
		case made[p.To].ID != "", clued && slices.Contains(clues, ""):
			continue
		case clued:
			made[p.To], err = h.schedule.MakeAlong(ctx, ref, p.Solution, clues)
		default:
			made[p.To], err = h.schedule.MakeCustom(ctx, ref, p.From, p.To)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
