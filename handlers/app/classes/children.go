package classes

import (
	"context"
	"crypto/rand"
	"math/big"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/roster"
)

const (
	// maxChildren keeps a class's export and deletion within a request's time.
	maxChildren = 200
	// childCost is the processor time of storing or exporting one child.
	childCost = time.Millisecond
)

var errClassFull = fault.New(fault.RoomFull, "A class holds at most %d children.", maxChildren)

// Child is a seat that was made from the owner's list.
type Child struct {
	ID   string `json:"id" example:"k3v7q2m5x6c4b2zt"`
	Name string `json:"name" example:"Amelia"`
	Card Card   `json:"card"`
}

// Card opens a child's seat.
type Card struct {
	Code     string     `json:"code" example:"482913057266" doc:"What the child types at /card."`
	Key      string     `json:"key" example:"Q2M5X6C4B2ZTK3V7Q2M5X6C4B2" doc:"The QR code's link is /card#KEY."`
	OpenedAt *time.Time `json:"opened_at,omitempty" example:"2026-03-15T09:30:00Z" doc:"When this card was first used."`
}

func childrenOf(ctx context.Context, q *query.Queries, classID string) ([]Child, error) {
	rows, err := q.ChildrenOf(ctx, classID)
	children := db.Map(rows, func(row query.ChildrenOfRow) Child {
		return Child{ID: row.ID, Name: row.Name, Card: Card{Code: row.Code, Key: row.Key, OpenedAt: row.OpenedAt}}
	})
	roster.Alphabetize(children, func(child Child) string { return child.Name })
	return children, err
}

// List is a teacher's list of names. They are not filtered: they are private,
// and a real name may be another language's rude word.
type List struct {
	Names []string `json:"names,omitempty" maxItems:"200" example:"[\"Amelia\",\"Sam\",\"Sam\"]" doc:"The list's second Sam becomes Sam 2."`
	// Charge, unless it is nil, is told how many children are about to be made, and may refuse them.
	Charge func(n int) error `json:"-"`
}

// Intake is a class, and what has just come of a list.
type Intake struct {
	Class
	Added    []string `json:"added,omitempty" example:"[\"Sam\",\"Sam 2\"]"`
	Known    []string `json:"known,omitempty" example:"[\"Amelia\"]" doc:"Names that the class had already, and that added nobody."`
	Numbered []string `json:"numbered,omitempty" example:"[\"Sam 2\"]" doc:"Those of the added names that were given a number."`
}

// Add seats those on a list whom the class lacks.
func (c *Classes) Add(ctx context.Context, teacher player.Player, id string, list List) (intake Intake, err error) {
	err = c.db.Tx(ctx, func(q *query.Queries) error {
		class, err := read(ctx, q, groups.LockOwned, teacher, id)
		if err != nil {
			return err
		}
		if len(list.Names) == 0 {
			return fault.New(fault.InvalidRequest, "Give at least one name.")
		}
		intake, err = c.seat(ctx, q, teacher, class, list)
		return err
	})
	return intake, err
}

func (c *Classes) seat(ctx context.Context, q *query.Queries, teacher player.Player, class Class, list List) (Intake, error) {
	if len(list.Names) > maxChildren {
		return Intake{}, errClassFull
	}
	sorted, err := roster.Sort(db.Map(class.Children, func(child Child) string { return child.Name }), list.Names)
	if err != nil {
		return Intake{}, err
	}
	if len(class.Children)+len(sorted.Added) > maxChildren {
		return Intake{}, errClassFull
	}
	if list.Charge != nil {
		if err := list.Charge(len(sorted.Added)); err != nil {
			return Intake{}, err
		}
	}
	cost.Add(ctx, childCost*time.Duration(len(sorted.Added)))
	now := c.now()
	for _, name := range sorted.Added {
		child := query.AddChildParams{ID: db.NewID(), Name: name, Zone: string(teacher.Zone), CreatedAt: now, ClassID: &class.ID}
		if err := q.AddChild(ctx, child); err != nil {
			return Intake{}, err
		}
		if err := groups.SeatChild(ctx, q, &class.Group, child.ID, now); err != nil {
			return Intake{}, err
		}
		if _, err := issueCard(ctx, q, class.ID, child.ID); err != nil {
			return Intake{}, err
		}
	}
	class.Children, err = childrenOf(ctx, q, class.ID)
	return Intake{Class: class, Added: sorted.Added, Known: sorted.Known, Numbered: sorted.Numbered}, err
}

// issueCard draws codes until one is free.
func issueCard(ctx context.Context, q *query.Queries, classID, childID string) (Card, error) {
	for {
		n, _ := rand.Int(rand.Reader, big.NewInt(roster.Codes)) // this reader never fails
		card := Card{Code: roster.Code(n.Int64()), Key: rand.Text()}
		issued, err := q.IssueCard(ctx, query.IssueCardParams{GroupID: classID, PlayerID: childID, Code: card.Code, Key: card.Key})
		if err != nil || issued > 0 {
			return card, err
		}
	}
}

// change runs an owner's write to one child, under the class's lock.
func (c *Classes) change(ctx context.Context, who player.Player, id, childID string, write func(*query.Queries, Class, *Child) error) (child Child, err error) {
	err = c.db.Tx(ctx, func(q *query.Queries) error {
		class, err := read(ctx, q, groups.LockOwned, who, id)
		if err != nil {
			return err
		}
		if child, err = class.Child(childID); err != nil {
			return err
		}
		return write(q, class, &child)
	})
	return child, err
}

// Rename gives a child a name that no classmate has.
func (c *Classes) Rename(ctx context.Context, who player.Player, id, childID, typed string) (Child, error) {
	return c.change(ctx, who, id, childID, func(q *query.Queries, class Class, child *Child) (err error) {
		if child.Name, err = roster.Clean(typed); err != nil {
			return err
		}
		if slices.ContainsFunc(class.Children, func(other Child) bool { return other.ID != childID && roster.Same(other.Name, child.Name) }) {
			return fault.New(fault.InvalidRequest, AlreadyInClass, child.Name)
		}
		if err := q.TouchRoomsOf(ctx, childID); err != nil {
			return err
		}
		return q.RenameChild(ctx, child.Name, childID)
	})
}

// AlreadyInClass is said of names that a class has.
const AlreadyInClass = "Already in the class: %s. For another child of the same name, add an initial."

// ReplaceCard ends a card, and every session that it began.
func (c *Classes) ReplaceCard(ctx context.Context, who player.Player, id, childID string) (Child, error) {
	return c.change(ctx, who, id, childID, func(q *query.Queries, _ Class, child *Child) (err error) {
		if child.Card, err = issueCard(ctx, q, id, childID); err != nil {
			return err
		}
		return q.DeleteAllTokens(ctx, childID)
	})
}

// Remove erases a child's seat, with all its data.
func (c *Classes) Remove(ctx context.Context, who player.Player, id, childID string) error {
	return c.players.EraseChild(ctx, childID, func(q *query.Queries) error {
		class, err := read(ctx, q, groups.LockOwned, who, id)
		if err != nil {
			return err
		}
		_, err = class.Child(childID)
		return err
	})
}
