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
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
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
	Date   string `json:"date,omitempty" example:"" doc:"That daily's date, by default the caller's today. It may be up to 30 days ahead."`
	From   string `json:"from,omitempty" example:"" doc:"With to, in place of puzzle: a new custom puzzle in the group's dictionary, under link rules if the two differ in length."`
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
	// repeats, unless it is nil, says that an assignment already does the work of a new puzzle.
	repeats func(Assignment, schedule.Puzzle) bool
}

// begin checks all that it can before any puzzle is made.
func (h *Homework) begin(ctx context.Context, who player.Player, groupID, due string, adding int) (setting, error) {
	group, err := groups.CheckOwner(ctx, h.db.Queries, who, groupID)
	if err != nil {
		return setting{}, err
	}
	s := setting{who: who, group: group}
	if s.due, err = parseDue(due); err != nil {
		return s, err
	}
	if group.Assignments+adding > maxAssignments {
		return s, errTooMany
	}
	s.dictionary, _, err = h.groups.Home(ctx, group)
	return s, err
}

func parseDue(text string) (*time.Time, error) {
	if text == "" {
		return nil, nil
	}
	date, err := puzzle.ParseDate(text)
	return new(date.Time()), err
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
		return h.daily(ctx, s, cmp.Or(task.Track, groups.TrackOn(s.dictionary, s.group.Track)), task.Date)
	case byWords:
		if normal := s.dictionary.Language.Normalize; lexicon.Length(normal(task.From)) != lexicon.Length(normal(task.To)) {
			ref.Rules = string(ladder.Link)
		}
		return h.schedule.MakeOwn(ctx, s.who, ref, task.From, task.To)
	case task.Clued:
		return h.schedule.MakePractice(ctx, ref, schedule.Wish{Clued: true, Difficulty: cmp.Or(task.Level, string(puzzle.Easy))})
	}
	return h.schedule.Puzzle(ctx, task.Puzzle)
}

func (h *Homework) daily(ctx context.Context, s setting, track, date string) (schedule.Puzzle, error) {
	today := h.schedule.Today(s.who.Zone)
	day, err := puzzle.ParseDate(cmp.Or(date, today.String()))
	switch {
	case err != nil:
		return schedule.Puzzle{}, err
	case day <= today:
		return h.schedule.Daily(ctx, s.dictionary.Slug, track, day.String(), s.who.Zone)
	case s.due != nil && puzzle.DateOf(*s.due) < day:
		return schedule.Puzzle{}, fault.New(fault.InvalidRequest, "That puzzle opens after the due date. Choose a later due date.")
	}
	return h.schedule.Reserve(ctx, schedule.Slot{Dictionary: s.dictionary.Slug, Track: track, Date: day}, today)
}

// store sets all the puzzles or none. own says that they were made for this.
func (h *Homework) store(ctx context.Context, s setting, own bool, puzzles ...schedule.Puzzle) (set []Assignment, err error) {
	err = h.db.Tx(ctx, func(q *query.Queries) error {
		group, err := groups.LockOwned(ctx, q, s.who, s.group.ID)
		if err != nil {
			return err
		}
		earlier, err := h.list(ctx, q, s.who, group)
		if err != nil {
			return err
		}
		ids := make([]string, len(puzzles))
		for i, p := range puzzles {
			if at := slices.IndexFunc(earlier, func(a Assignment) bool { return s.repeats != nil && s.repeats(a, p) }); at >= 0 {
				ids[i] = earlier[at].ID
				continue
			}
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

// Unassign removes assignments with their refused words. The members keep their
// games. Removing one again changes nothing.
func (h *Homework) Unassign(ctx context.Context, who player.Player, groupID string, ids ...string) (groups.Group, error) {
	return h.amend(ctx, who, groupID, func(q *query.Queries) error { return q.Unassign(ctx, groupID, ids) })
}

// MoveDueDate gives assignments another due date, or none. It passes over those that have gone.
func (h *Homework) MoveDueDate(ctx context.Context, who player.Player, groupID, due string, ids ...string) (groups.Group, error) {
	date, err := parseDue(due)
	if err != nil {
		return groups.Group{}, err
	}
	return h.amend(ctx, who, groupID, func(q *query.Queries) error { return q.MoveDueDate(ctx, date, groupID, ids) })
}

// amend runs an owner's write to assignments that the caller has named.
func (h *Homework) amend(ctx context.Context, who player.Player, groupID string, write func(*query.Queries) error) (groups.Group, error) {
	group, err := h.groups.AsOwner(ctx, who, groupID, func(q *query.Queries, _ groups.Group) error { return write(q) })
	if db.IsBadText(err) {
		return group, fault.New(fault.NotFound, "There is nothing at this address.")
	}
	return group, err
}
