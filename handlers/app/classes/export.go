package classes

import (
	"context"
	"errors"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/player"
)

// Export is a class with all its children's data, but for their cards: a file
// that is passed on must not open their seats.
type Export struct {
	Class    groups.Group        `json:"class"`
	Members  []groups.Membership `json:"members" doc:"Of those who are not children of the class, nothing more is exported than this and their races."`
	Homework []ExportedHomework  `json:"homework"`
	Races    []groups.RaceResult `json:"races"`
	Children []players.Export    `json:"children"`
}

// ExportedHomework is a puzzle that the class was set.
type ExportedHomework struct {
	PuzzleID string    `json:"puzzle_id" example:"m4d7xq2ab6kc3vzt"`
	Due      string    `json:"due,omitempty" example:"2026-03-20"`
	SetAt    time.Time `json:"set_at" example:"2026-03-15T09:30:00Z"`
}

// Export reads a class for its owner.
func (c *Classes) Export(ctx context.Context, who player.Player, id string) (Export, error) {
	class, err := read(ctx, c.db.Queries, groups.CheckOwner, who, id)
	if err != nil {
		return Export{}, err
	}
	export := Export{Class: class.Group, Children: []players.Export{}}
	if export.Members, err = c.groups.Members(ctx, who, id); err != nil {
		return Export{}, err
	}
	if export.Races, err = groups.RaceResults(ctx, c.db.Queries, id); err != nil {
		return Export{}, err
	}
	set, err := c.db.ClassAssignments(ctx, id)
	if err != nil {
		return Export{}, err
	}
	export.Homework = db.Map(set, exportedHomework)
	cost.Add(ctx, childCost*time.Duration(len(class.Children)))
	for _, child := range class.Children {
		data, err := c.players.Export(ctx, player.Player{ID: child.ID})
		if errors.Is(err, players.ErrUnknownToken) {
			continue // removed just now
		}
		if err != nil {
			return Export{}, err
		}
		export.Children = append(export.Children, data)
	}
	return export, nil
}

func exportedHomework(row query.ClassAssignmentsRow) ExportedHomework {
	homework := ExportedHomework{PuzzleID: row.PuzzleID, SetAt: row.CreatedAt}
	if row.Due != nil {
		homework.Due = row.Due.Format(time.DateOnly)
	}
	return homework
}
