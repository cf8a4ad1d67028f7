package rooms

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/race"
)

// The number of ladders on a worksheet.
const (
	usualLadders = 6
	mostLadders  = 48
)

// Worksheet makes ladders to print. It stores nothing: the plan is the sheet.
func (r *Rooms) Worksheet(ctx context.Context, plan WorksheetPlan) (Worksheet, error) {
	if plan.Count < 0 || plan.Count > mostLadders {
		return Worksheet{}, fault.New(fault.InvalidRequest, "A worksheet has from 1 to %d ladders.", mostLadders)
	}
	s, err := r.setterFor(ctx, Plan{Dictionary: plan.Dictionary, Options: Options{RaceOptions: RaceOptions{Rules: plan.Rules}}})
	if err != nil {
		return Worksheet{}, err
	}
	sheet := Worksheet{DictionaryName: s.words.Name, Rules: s.rules, Puzzles: []race.Puzzle{}, Unreachable: []Target{}}
	random := rand.New(rand.NewPCG(uint64(plan.Seed), 0))
	if len(plan.Targets) > 0 {
		err = sheet.aim(ctx, s, plan.Targets, random)
	} else {
		err = sheet.draw(ctx, s, plan, random)
	}
	return sheet, err
}

func (w *Worksheet) aim(ctx context.Context, s setter, typed []string, random *rand.Rand) error {
	targets, err := s.targets(ctx, typed, random)
	if err != nil {
		return err
	}
	for _, target := range targets {
		if target.Problem != "" {
			w.Unreachable = append(w.Unreachable, target)
			continue
		}
		p, err := s.given(ctx, target.From, target.Word, "")
		if err != nil {
			return err
		}
		w.Puzzles = append(w.Puzzles, p.Puzzle)
	}
	return nil
}

func (w *Worksheet) draw(ctx context.Context, s setter, plan WorksheetPlan, random *rand.Rand) error {
	for range cmp.Or(plan.Count, usualLadders) {
		p, err := s.draw(ctx, plan.Difficulty, "", w.Puzzles, random)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		w.Puzzles = append(w.Puzzles, p)
	}
	return nil
}
