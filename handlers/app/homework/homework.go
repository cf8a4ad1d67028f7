// Package homework keeps the puzzles that a group's owner sets, and reads how
// each member did at them.
package homework

import (
	"context"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// The processor time that it takes to read an assignment, and a member's work on one.
const (
	assignmentCost = 15 * time.Microsecond
	workCost       = 3 * time.Microsecond
)

// Homework sets and reads assignments.
type Homework struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	groups   *groups.Groups
	pairs    *pairs.Pairs
	now      func() time.Time
}

// New makes the use case.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, members *groups.Groups, ladders *pairs.Pairs, now func() time.Time) *Homework {
	return &Homework{db: database, catalog: dictionaries, schedule: puzzles, groups: members, pairs: ladders, now: now}
}

// Assignment is a puzzle that was set for a group.
type Assignment struct {
	ID        string          `json:"id" example:"a6c4b2ztk3v7q2m5"`
	Group     string          `json:"group" example:"g5t2w7hq3nd4k6ya"`
	Number    int             `json:"number" example:"3" doc:"Rises in the order set."`
	PuzzleID  string          `json:"puzzle" example:"m4d7xq2ab6kc3vzt"`
	Due       *puzzle.Date    `json:"due" format:"date" example:"2026-03-20" doc:"Work that ends after this day, in the member's zone, is late."`
	Withdrawn bool            `json:"withdrawn,omitempty" example:"false" doc:"An admin has taken the puzzle down. It has no words here, and counts for nobody."`
	Upcoming  bool            `json:"upcoming,omitempty" example:"false" doc:"A daily puzzle whose day has not begun for the caller. It has no words or par here until then."`
	Puzzle    schedule.Puzzle `json:"details" doc:"A clued puzzle's to is empty, except for an owner who made it and for whoever has ended their attempt."`
	Mine      Work            `json:"mine" doc:"The caller's own work."`
	setAt     time.Time
}

// DueDate is as in ISO 8601, or empty.
func (a Assignment) DueDate() string {
	if a.Due == nil {
		return ""
	}
	return a.Due.String()
}

// Work is how far one member has come with one assignment.
type Work struct {
	Status puzzle.Status `json:"status" enum:"not_started,playing,solved,gave_up" example:"solved"`
	Score  *int          `json:"score" example:"0"`
	Hints  int           `json:"hints" example:"0"`
	Late   bool          `json:"late" example:"false" doc:"It ended after its due date, or that has passed and it has not ended. What was due before the member joined is never late."`
}

// Ended reports whether there is nothing left to do.
func (w Work) Ended() bool { return w.Status == puzzle.Solved || w.Status == puzzle.GaveUp }

// calendar is what decides whether a member's work is late.
type calendar struct {
	zone   player.Zone
	joined time.Time
}

// marked judges work that ended at a moment, or else stands as it does now.
func (a Assignment) marked(work Work, of calendar, ended *time.Time, now time.Time) Work {
	if ended == nil {
		ended = &now
	}
	past := func(moment time.Time) bool {
		return a.Due != nil && puzzle.DateOf(moment.In(of.zone.Location())) > *a.Due
	}
	excused := a.Withdrawn || a.setAt.Before(of.joined) && past(of.joined)
	work.Late = past(*ended) && !excused
	return work
}

func assignmentOf(row query.Assignment, played query.Puzzle, today puzzle.Date) Assignment {
	a := Assignment{
		ID: row.ID, Group: row.GroupID, Number: row.Number, PuzzleID: played.ID,
		Withdrawn: played.WithdrawnAt != nil, Puzzle: schedule.PuzzleOf(played), setAt: row.CreatedAt,
	}
	if row.Due != nil {
		a.Due = new(puzzle.DateOf(*row.Due))
	}
	a.Upcoming = !a.Withdrawn && a.Puzzle.Kind == schedule.Daily && a.Puzzle.Date > today
	if a.Withdrawn || a.Upcoming {
		a.Puzzle = a.Puzzle.Sealed()
	}
	return a
}

// List has a group's assignments in the order set, for any member.
func (h *Homework) List(ctx context.Context, who player.Player, groupID string) ([]Assignment, error) {
	group, err := groups.CheckMember(ctx, h.db.Queries, who, groupID)
	if err != nil {
		return nil, err
	}
	return h.list(ctx, h.db.Queries, who, group)
}

func (h *Homework) list(ctx context.Context, q *query.Queries, who player.Player, group groups.Group) ([]Assignment, error) {
	rows, err := q.Assignments(ctx, who.ID, group.ID)
	cost.Add(ctx, assignmentCost*time.Duration(len(rows)))
	now, today, owns := h.now(), h.schedule.Today(who.Zone), group.Role == groups.Owner
	return db.Map(rows, func(row query.AssignmentsRow) Assignment {
		a := assignmentOf(row.Assignment, row.Puzzle, today)
		a.Mine = Work{Status: puzzle.Status(row.Status), Score: row.Score, Hints: row.Hints}
		if !owns {
			a.Mine = a.marked(a.Mine, calendar{who.Zone, row.JoinedAt}, row.EndedAt, now)
		}
		if a.Mine.Ended() || owns && row.Assignment.Own {
			a.Puzzle = a.Puzzle.Revealed()
		}
		return a
	}), err
}

// mostWaiting bounds what a player is shown of their homework at once.
const mostWaiting = 50

// Waiting is the homework that a player has still to end, the soonest due first.
type Waiting struct {
	Items []Piece `json:"items" doc:"The first 50."`
	Total int64   `json:"total" example:"3"`
}

// Piece is an assignment among those of several groups.
type Piece struct {
	Assignment
	GroupName string `json:"group_name" example:"Owls"`
}

// Waiting reads nothing for a player who has never had homework.
func (h *Homework) Waiting(ctx context.Context, who player.Player) (Waiting, error) {
	waiting := Waiting{Items: []Piece{}}
	if !who.HasHomework {
		return waiting, nil
	}
	today := h.schedule.Today(who.Zone)
	rows, err := h.db.WaitingAssignments(ctx, who.ID, today.Time(), mostWaiting)
	for _, row := range rows {
		a := assignmentOf(row.Assignment, row.Puzzle, today)
		a.Mine = a.marked(Work{Status: puzzle.Status(row.Status)}, calendar{who.Zone, row.JoinedAt}, nil, h.now())
		waiting.Items, waiting.Total = append(waiting.Items, Piece{Assignment: a, GroupName: row.GroupName}), row.Total
	}
	cost.Add(ctx, assignmentCost*time.Duration(waiting.Total))
	return waiting, err
}

func newestFirst(assignments []Assignment) []Assignment {
	slices.Reverse(assignments)
	return assignments
}
