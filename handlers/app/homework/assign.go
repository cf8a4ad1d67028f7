package homework

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// maxAssignments keeps a group's few enough to read whole.
const maxAssignments = 500

var errTooMany = fault.New(fault.InvalidRequest, "A group holds at most %d assignments. Remove some old ones first.", maxAssignments)

// Task names the puzzle to set, in one of four ways.
type Task struct {
	Puzzle string `json:"puzzle,omitempty" example:"m4d7xq2ab6kc3vzt" doc:"Any puzzle that is open. Setting one again changes only its due date."`
	Track  string `json:"track,omitempty" example:"" doc:"In place of puzzle: the daily of this track, in the group's dictionary."`
	Date   string `json:"date,omitempty" example:"" doc:"That daily's date, by default the caller's today."`
	From   string `json:"from,omitempty" example:"" doc:"With to, in place of puzzle: a new custom puzzle in the group's dictionary."`
	To     string `json:"to,omitempty" example:""`
	Clued  bool   `json:"clued,omitempty" example:"false" doc:"In place of puzzle: a new clued ladder, chosen at random."`
	Level  string `json:"difficulty,omitempty" example:"" doc:"That ladder's: easy (the default), medium or hard."`
	Due    string `json:"due,omitempty" example:"2026-03-20"`
}

// setting is an owner about to set homework.
type setting struct {
	who        player.Player
	group      groups.Group
	dictionary catalog.Dictionary
	due        *time.Time
}

// begin checks all that it can before any puzzle is made.
func (h *Homework) begin(ctx context.Context, who player.Player, groupID, due string, adding int) (setting, error) {
	group, err := groups.CheckOwner(ctx, h.db.Queries, who, groupID)
	if err != nil {
		return setting{}, err
	}
	s := setting{who: who, group: group}
	if due != "" {
		date, err := puzzle.ParseDate(due)
		if err != nil {
			return s, err
		}
		s.due = new(date.Time())
	}
	if group.Assignments+adding > maxAssignments {
		return s, errTooMany
	}
	s.dictionary, _, err = h.groups.Home(ctx, group)
	return s, err
}

// Assign sets a puzzle for a group.
func (h *Homework) Assign(ctx context.Context, who player.Player, groupID string, task Task) (Assignment, error) {
	adding := 0
	if task.makesPuzzle() {
		adding = 1
	}
	s, err := h.begin(ctx, who, groupID, task.Due, adding)
	if err != nil {
		return Assignment{}, err
	}
	found, err := h.puzzleOf(ctx, s, task)
	if err != nil {
		return Assignment{}, err
	}
	set, err := h.store(ctx, s, task.makesPuzzle(), found)
	if err != nil {
		return Assignment{}, err
	}
	return set[0], nil
}

func (t Task) makesPuzzle() bool { return t.Clued || t.From != "" || t.To != "" }

func (h *Homework) puzzleOf(ctx context.Context, s setting, task Task) (schedule.Puzzle, error) {
	ref := catalog.Ref{Dictionary: s.dictionary.Slug}
	byID, daily, byWords := task.Puzzle != "", task.Track != "" || task.Date != "", task.From != "" || task.To != ""
	ways := slices.DeleteFunc([]bool{byID, daily, byWords, task.Clued}, func(given bool) bool { return !given })
	switch {
	case len(ways) != 1:
		return schedule.Puzzle{}, fault.New(fault.InvalidRequest, "Choose one puzzle to set.")
	case daily:
		track := cmp.Or(task.Track, groups.TrackOn(s.dictionary, s.group.Track))
		return h.schedule.Daily(ctx, ref.Dictionary, track, task.Date, s.who.Zone)
	case byWords:
		return h.schedule.MakeOwn(ctx, s.who, ref, task.From, task.To)
	case task.Clued:
		return h.schedule.MakePractice(ctx, ref, schedule.Wish{Clued: true, Difficulty: cmp.Or(task.Level, string(puzzle.Easy))})
	}
	return h.schedule.Puzzle(ctx, task.Puzzle)
}

// store sets all the puzzles or none. own says that they were made for this.
func (h *Homework) store(ctx context.Context, s setting, own bool, puzzles ...schedule.Puzzle) (set []Assignment, err error) {
	err = h.db.Tx(ctx, func(q *query.Queries) error {
		group, err := groups.LockOwned(ctx, q, s.who, s.group.ID)
		if err != nil {
			return err
		}
		ids := make([]string, len(puzzles))
		for i, p := range puzzles {
			ids[i], err = q.Assign(ctx, query.AssignParams{
				ID: db.NewID(), GroupID: group.ID, PuzzleID: p.ID, Due: s.due, CreatedAt: h.now(), Own: own, OwnerID: s.who.ID,
			})
			if err != nil {
				return err
			}
		}
		all, err := h.list(ctx, q, s.who, group)
		if err == nil && len(all) > maxAssignments {
			return errTooMany
		}
		set = slices.DeleteFunc(all, func(a Assignment) bool { return !slices.Contains(ids, a.ID) })
		return err
	})
	return set, err
}

// Unassign removes an assignment with its refused words. The members keep their
// games. Removing it again changes nothing.
func (h *Homework) Unassign(ctx context.Context, who player.Player, groupID, id string) (group groups.Group, err error) {
	err = h.db.Tx(ctx, func(q *query.Queries) error {
		if group, err = groups.LockOwned(ctx, q, who, groupID); err != nil {
			return err
		}
		return q.Unassign(ctx, groupID, id)
	})
	if db.IsBadText(err) {
		return group, nil
	}
	return group, err
}
