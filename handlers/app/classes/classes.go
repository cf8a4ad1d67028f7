// Package classes keeps what a class has beyond any group: the children's
// seats, their cards, and its races.
package classes

import (
	"context"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

var errNoChild = fault.New(fault.NotFound, "That child is not in this class.")

// Classes holds the package's use cases.
type Classes struct {
	db      *db.DB
	catalog *catalog.Catalog
	groups  *groups.Groups
	players *players.Players
	now     func() time.Time
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, g *groups.Groups, p *players.Players, now func() time.Time) *Classes {
	return &Classes{db: database, catalog: dictionaries, groups: g, players: p, now: now}
}

// Class is a class as its owner sees it.
type Class struct {
	groups.Group
	Children []Child `json:"children" doc:"In alphabetical order."`
	Race     string  `json:"race,omitempty" example:"KTW47M" doc:"The code of the race that the owner has open for it."`
}

// Child finds one by their id.
func (c Class) Child(id string) (Child, error) {
	i := slices.IndexFunc(c.Children, func(child Child) bool { return child.ID == id })
	if i < 0 {
		return Child{}, errNoChild
	}
	return c.Children[i], nil
}

// Begun reports whether any card has been used.
func (c Class) Begun() bool {
	return slices.ContainsFunc(c.Children, func(child Child) bool { return child.Card.OpenedAt != nil })
}

// Plan describes a new class.
type Plan struct {
	Name       string `json:"name" example:"Owls"`
	Dictionary string `json:"dictionary,omitempty" example:"en-kids"`
	Track      string `json:"track,omitempty" example:"mini"`
	List
}

// Create makes a class with its children or, if any name is refused, nothing.
func (c *Classes) Create(ctx context.Context, teacher player.Player, plan Plan) (intake Intake, err error) {
	group := groups.Plan{Name: plan.Name, Dictionary: plan.Dictionary, Track: plan.Track, Class: true}
	_, err = c.groups.CreateWith(ctx, teacher, group, func(q *query.Queries, made groups.Group) (err error) {
		intake, err = c.seat(ctx, q, teacher, Class{Group: made}, plan.List)
		return err
	})
	return intake, err
}

// Listed is a class in its owner's list.
type Listed struct {
	ID       string `json:"id" example:"g5t2w7hq3nd4k6ya"`
	Name     string `json:"name" example:"Owls"`
	Children int    `json:"children" example:"28"`
}

// Own lists the player's classes, oldest first.
func (c *Classes) Own(ctx context.Context, who player.Player) ([]Listed, error) {
	rows, err := c.db.ClassesOf(ctx, who.ID)
	return db.Map(rows, func(row query.ClassesOfRow) Listed { return Listed(row) }), err
}

// Get reads a class for its owner.
func (c *Classes) Get(ctx context.Context, who player.Player, id string) (Class, error) {
	class, err := read(ctx, c.db.Queries, groups.CheckOwner, who, id)
	if err != nil {
		return class, err
	}
	race, err := c.race(ctx, id, who)
	if race.host == who.ID {
		class.Race = race.Code
	}
	return class, err
}

// ownerCheck is [groups.CheckOwner] or [groups.LockOwned].
type ownerCheck func(context.Context, *query.Queries, player.Player, string) (groups.Group, error)

func read(ctx context.Context, q *query.Queries, check ownerCheck, who player.Player, id string) (Class, error) {
	group, err := check(ctx, q, who, id)
	if err != nil {
		return Class{}, err
	}
	if !group.Class {
		return Class{}, groups.ErrNoClass
	}
	children, err := childrenOf(ctx, q, id)
	return Class{Group: group, Children: children}, err
}

// Delete erases a class and its children. Any other member only leaves.
func (c *Classes) Delete(ctx context.Context, who player.Player, id string) error {
	return c.players.EraseClass(ctx, id, func(q *query.Queries) error {
		_, err := read(ctx, q, groups.LockOwned, who, id)
		return err
	})
}
