package homework

import (
	"cmp"
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/rules/roster"
)

// mostCells bounds a page of the grid: a large group gets fewer columns than it asked for.
const mostCells = 20_000

// Grid is members by assignment.
type Grid struct {
	Group       groups.Group `json:"-"`
	Assignments []Assignment `json:"assignments" doc:"A page of the columns, the newest first."`
	NextCursor  string       `json:"next_cursor,omitempty" example:"eyJzIjowfQ" doc:"For the earlier assignments."`
	Rows        []Row        `json:"rows" doc:"Every member but the owner, by name."`
}

// Pupil is a member whom homework is for.
type Pupil struct {
	Player string      `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Name   string      `json:"name" example:"Amelia"`
	Role   groups.Role `json:"role" enum:"member,child" example:"child"`
	days   calendar
}

func pupilOf(row query.PupilsRow) Pupil {
	return Pupil{Player: row.ID, Name: row.Name, Role: groups.Role(row.Role), days: calendar{player.Zone(row.Zone), row.JoinedAt}}
}

// Row is one member's work.
type Row struct {
	Pupil
	Cells []Work `json:"cells" doc:"One for each of the assignments."`
}

// Grid reads a page of columns for the owner, in four statements however large it is.
func (h *Homework) Grid(ctx context.Context, who player.Player, groupID string, page paging.Request) (Grid, error) {
	return h.grid(ctx, who, groupID, func(group groups.Group, all []Assignment) (paging.List[Assignment], error) {
		page.Limit = min(cmp.Or(page.Limit, paging.MaxLimit), mostCells/group.Members)
		return paging.Slice(page, newestFirst(all))
	})
}

// WholeGrid has every column, in the order set.
func (h *Homework) WholeGrid(ctx context.Context, who player.Player, groupID string) (Grid, error) {
	return h.grid(ctx, who, groupID, func(_ groups.Group, all []Assignment) (paging.List[Assignment], error) {
		return paging.List[Assignment]{Items: all}, nil
	})
}

func (h *Homework) grid(ctx context.Context, who player.Player, groupID string, columns func(groups.Group, []Assignment) (paging.List[Assignment], error)) (grid Grid, err error) {
	err = h.db.Snapshot(ctx, func(q *query.Queries) error {
		if grid.Group, err = groups.CheckOwner(ctx, q, who, groupID); err != nil {
			return err
		}
		all, err := h.list(ctx, q, who, grid.Group)
		if err != nil {
			return err
		}
		page, err := columns(grid.Group, all)
		if err != nil {
			return err
		}
		grid.Assignments, grid.NextCursor = page.Items, page.NextCursor
		grid.Rows, err = h.rows(ctx, q, groupID, page.Items)
		return err
	})
	return grid, err
}

func (h *Homework) rows(ctx context.Context, q *query.Queries, groupID string, columns []Assignment) ([]Row, error) {
	pupils, err := q.Pupils(ctx, groupID, "")
	if err != nil {
		return nil, err
	}
	roster.Alphabetize(pupils, func(row query.PupilsRow) string { return row.Name })
	found, err := q.AssignedWork(ctx, db.Map(columns, func(a Assignment) string { return a.PuzzleID }), groupID)
	if err != nil {
		return nil, err
	}
	cost.Add(ctx, workCost*time.Duration(len(found))+workCost/10*time.Duration(len(pupils)*len(columns)))
	type cell struct{ playerID, puzzleID string }
	begun := make(map[cell]query.AssignedWorkRow, len(found))
	for _, row := range found {
		begun[cell{row.PlayerID, row.PuzzleID}] = row
	}
	now := h.now()
	return db.Map(db.Map(pupils, pupilOf), func(pupil Pupil) Row {
		return Row{Pupil: pupil, Cells: db.Map(columns, func(a Assignment) Work {
			row, started := begun[cell{pupil.Player, a.PuzzleID}]
			if !started {
				row.Status = string(groups.NotStarted)
			}
			return a.marked(Work{Status: puzzle.Status(row.Status), Score: row.Score, Hints: row.Hints}, pupil.days, row.EndedAt, now)
		})}
	}), nil
}
