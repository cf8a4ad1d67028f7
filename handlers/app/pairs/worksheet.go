package pairs

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/rules/race"
)

// The number of ladders on a worksheet.
const (
	usualLadders = 6
	mostLadders  = 48
)

// WorksheetPlan describes a sheet of ladders to print.
type WorksheetPlan struct {
	Dictionary string            `json:"dictionary,omitempty" example:"en-kids"`
	Rules      string            `json:"rules,omitempty" example:"link" doc:"link unless given."`
	Difficulty string            `json:"difficulty,omitempty" example:"easy"`
	Count      int               `json:"count,omitempty" minimum:"0" maximum:"48" example:"6" doc:"6 unless given."`
	Targets    []string          `json:"targets,omitempty" maxItems:"100" example:"[\"night\",\"coat\"]" doc:"A ladder to each of these, in place of random ones."`
	Seed       uint32            `json:"seed,omitempty" example:"7" doc:"The same seed gives the same sheet."`
	Phonics    string            `json:"phonics,omitempty" example:"" doc:"A ready set that every word but a target keeps to: short-a, short-vowels, blends, digraphs, silent-e or ai-ay."`
	Letters    string            `json:"letters,omitempty" maxLength:"400" example:"" doc:"The only letters that a word may use, unless it is a target."`
	Clued      bool              `json:"clued,omitempty" example:"true" doc:"Give clues, and prefer words that have one. A clued ladder to a target need not be a shortest one, and never starts from another target."`
	Clues      map[string]string `json:"clues,omitempty" example:"{\"night\":\"when the stars come out\"}" doc:"Your own clues for a clued sheet, by word, of up to 100 characters each."`
}

// Worksheet is ladders to print, with their key.
type Worksheet struct {
	DictionaryName string            `json:"dictionary_name" example:"Kids' English"`
	Rules          ladder.RuleSet    `json:"rules" example:"link"`
	Puzzles        []race.Puzzle     `json:"puzzles"`
	Unreachable    []Target          `json:"unreachable"`
	Easier         []string          `json:"easier,omitempty" example:"[\"night\"]" doc:"The targets whose ladders are shorter than the difficulty asks, since they have no longer one."`
	Clues          map[string]string `json:"clues,omitempty" example:"{\"night\":\"when the stars come out\"}" doc:"By word, for the rungs that have a clue. None shows a target."`
}

// Worksheet makes ladders to print. It stores nothing: the plan is the sheet.
func (p *Pairs) Worksheet(ctx context.Context, plan WorksheetPlan) (Worksheet, error) {
	if plan.Count < 0 || plan.Count > mostLadders {
		return Worksheet{}, fault.New(fault.InvalidRequest, "A worksheet has from 1 to %d ladders.", mostLadders)
	}
	s, err := p.choose(ctx, wordset.Choice{Dictionary: plan.Dictionary}, plan.Rules)
	if err != nil {
		return Worksheet{}, err
	}
	s.Words = s.Words.WithTargets(plan.Targets)
	d, err := newDraft(s, plan)
	if err != nil {
		return Worksheet{}, err
	}
	if len(plan.Targets) > 0 {
		err = d.aim(ctx)
	} else {
		err = d.draw(ctx)
	}
	if err != nil {
		return Worksheet{}, err
	}
	if plan.Clued {
		d.sheet.Clues = d.clues.of(d.sheet.Puzzles)
	}
	return d.sheet, nil
}

// Ladders is how many random ladders the plan asks for.
func (p WorksheetPlan) Ladders() int { return cmp.Or(p.Count, usualLadders) }

// draft is a worksheet in the making.
type draft struct {
	setter   Setter
	plan     WorksheetPlan
	level    puzzle.Difficulty
	readable func(word string) bool
	clues    sheetClues
	random   *rand.Rand
	sheet    Worksheet
}

func newDraft(s Setter, plan WorksheetPlan) (*draft, error) {
	level, err := puzzle.ParseDifficulty(cmp.Or(plan.Difficulty, string(puzzle.Easy)))
	if err != nil {
		return nil, err
	}
	readable, err := readableWords(s.Words.Language, plan.Phonics, "", plan.Letters)
	if err != nil {
		return nil, err
	}
	clues, err := newSheetClues(s.Words.Edition, plan)
	if err != nil {
		return nil, err
	}
	return &draft{
		setter: s, plan: plan, level: level, readable: readable, clues: clues,
		random: rand.New(rand.NewPCG(uint64(plan.Seed), 0)),
		sheet:  Worksheet{DictionaryName: s.Words.Name, Rules: s.Rules, Puzzles: []race.Puzzle{}, Unreachable: []Target{}},
	}, nil
}

func (d *draft) keepsToPhonics() bool { return d.plan.Phonics != "" || d.plan.Letters != "" }

// draw fills the sheet with random ladders, or with all that there are.
func (d *draft) draw(ctx context.Context) error {
	course, err := d.setter.Course(ctx, "")
	if err != nil {
		return err
	}
	err = d.setter.heavy(ctx, func() {
		if d.plan.Clued {
			d.fill(course, func(word string) bool { return d.readable(word) && d.clues.builtIn(word) != "" })
		}
		d.fill(course, d.readable)
	})
	switch {
	case err != nil || len(d.sheet.Puzzles) > 0:
		return err
	case d.keepsToPhonics():
		return fault.New(fault.NoLadder, "No ladder in %s keeps to those sounds and letters. Add a few more letters, or choose another set.", d.setter.Words.Title())
	default:
		return d.setter.errNoPair()
	}
}

func (d *draft) fill(course race.Course, fits func(word string) bool) {
	full := func() bool { return len(d.sheet.Puzzles) == d.plan.Ladders() }
	if full() {
		return
	}
	for p := range course.Draws(d.level, fits, d.random) {
		samePair := func(old race.Puzzle) bool {
			return old.From == p.From && old.To == p.To || old.From == p.To && old.To == p.From
		}
		if !slices.ContainsFunc(d.sheet.Puzzles, samePair) {
			d.sheet.Puzzles = append(d.sheet.Puzzles, p)
		}
		if full() {
			return
		}
	}
}

// aim gives the sheet a ladder to each target, or the reason why it has none.
func (d *draft) aim(ctx context.Context) error {
	least, _ := d.level.Pars(d.setter.Words.Kids)
	targets, err := d.setter.aim(d.plan.Targets, func(word string) (race.Puzzle, error) {
		p, err := d.setter.approach(ctx, word, "", d.ladderTo)
		if err != nil {
			return p, err
		}
		d.sheet.Puzzles = append(d.sheet.Puzzles, p)
		if p.Par < least {
			d.sheet.Easier = append(d.sheet.Easier, p.To)
		}
		return p, nil
	})
	for _, target := range targets {
		if target.Obstacle == fault.NoLadder && d.plan.Clued {
			target.Problem = new(phrase.Of("No ladder leads to ‘%s’.", target.Word))
			d.sheet.Unreachable = append(d.sheet.Unreachable, target.Target)
		} else if !target.Playable() {
			d.sheet.Unreachable = append(d.sheet.Unreachable, d.setter.Explain(target))
		}
	}
	return err
}

func (d *draft) ladderTo(course race.Course, target lexicon.ID) (race.Puzzle, bool) {
	hidden, last := course.Hidden, course.Graph.Lexicon().Word(target)
	course.Hidden = func(word string) bool { return word != last && !d.readable(word) || hidden(word) }
	if d.plan.Clued {
		return d.walkTo(course, target)
	}
	return course.ApproachAt(target, d.level, d.random)
}
