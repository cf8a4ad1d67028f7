package pairs

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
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
	Dictionary string   `json:"dictionary,omitempty" example:"en-kids"`
	Rules      string   `json:"rules,omitempty" example:"link" doc:"link unless given."`
	Difficulty string   `json:"difficulty,omitempty" example:"easy"`
	Count      int      `json:"count,omitempty" minimum:"0" maximum:"48" example:"6" doc:"6 unless given."`
	Targets    []string `json:"targets,omitempty" maxItems:"100" example:"[\"night\",\"coat\"]" doc:"A ladder to each of these, in place of random ones."`
	Seed       uint32   `json:"seed,omitempty" example:"7" doc:"The same seed gives the same sheet."`
}

// Worksheet is ladders to print, with their key.
type Worksheet struct {
	DictionaryName string         `json:"dictionary_name" example:"Kids' English"`
	Rules          ladder.RuleSet `json:"rules" example:"link"`
	Puzzles        []race.Puzzle  `json:"puzzles"`
	Unreachable    []Target       `json:"unreachable"`
	Easier         []string       `json:"easier,omitempty" example:"[\"night\"]" doc:"The targets whose ladders are shorter than the difficulty asks, since they have no longer one."`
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
	sheet := Worksheet{DictionaryName: s.Words.Name, Rules: s.Rules, Puzzles: []race.Puzzle{}, Unreachable: []Target{}}
	random := rand.New(rand.NewPCG(uint64(plan.Seed), 0))
	if len(plan.Targets) > 0 {
		err = sheet.aim(ctx, s, plan, random)
	} else {
		sheet.Puzzles, err = s.drawSeveral(ctx, cmp.Or(plan.Count, usualLadders), plan.Difficulty, "", nil, random)
	}
	return sheet, err
}

func (w *Worksheet) aim(ctx context.Context, s Setter, plan WorksheetPlan, random *rand.Rand) error {
	level, err := puzzle.ParseDifficulty(cmp.Or(plan.Difficulty, string(puzzle.Easy)))
	if err != nil {
		return err
	}
	least, _ := level.Pars(s.Words.Kids)
	s.Words = s.Words.WithTargets(plan.Targets)
	targets, err := s.aim(ctx, plan.Targets, level, random)
	if err != nil {
		return err
	}
	for _, target := range targets {
		if !target.Playable() {
			w.Unreachable = append(w.Unreachable, s.Explain(target))
			continue
		}
		p, err := s.Given(ctx, target.From, target.Word, "")
		if err != nil {
			return err
		}
		w.Puzzles = append(w.Puzzles, p.Puzzle)
		if p.Par < least {
			w.Easier = append(w.Easier, p.To)
		}
	}
	return nil
}
