// Package groups keeps groups of players: who is in one, in what role, and whose
// work each may see.
package groups

import (
	"cmp"
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

var errNoGroup = fault.New(fault.NotFound, "There is no such group. Check the link.")

// Group is a group, as one player sees it.
type Group struct {
	ID          string `json:"id" example:"g5t2w7hq3nd4k6ya" doc:"The invitation: whoever has it may join, while the group is open."`
	Name        string `json:"name" example:"Breakfast Club"`
	Members     int    `json:"members" example:"6"`
	Assignments int    `json:"assignments" example:"0" doc:"How many puzzles have been set as homework."`
	Joined      bool   `json:"joined" example:"true" doc:"Whether the caller is a member."`
	Role        Role   `json:"role,omitempty" enum:"owner,member,child" example:"owner" doc:"The caller's, if they are a member."`
	Removed     bool   `json:"removed,omitempty" example:"false" doc:"The owner has removed the caller, who cannot join again."`
	Open        bool   `json:"open" example:"true" doc:"Whether the invitation lets anyone in."`
	Class       bool   `json:"class" example:"false" doc:"In a class, only the owner sees anyone else's work."`
	Dictionary  string `json:"dictionary,omitempty" example:"en-gb" doc:"What the group's page opens on. Absent for the site's default."`
	Track       string `json:"track" example:"classic"`
	// toChild says that the reader came in by a class card.
	toChild bool
}

func groupOf(row query.GroupSeenByRow) Group {
	return Group{
		ID: row.Group.ID, Name: row.Group.Name, Members: row.Members, Assignments: row.Assignments, Joined: row.Role != "", Role: Role(row.Role), Removed: row.Removed,
		Open: row.Group.Open, Class: row.Group.Class, Dictionary: row.Group.Dictionary, Track: row.Group.Track,
	}
}

// Groups makes, joins and reads groups.
type Groups struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	now      func() time.Time
}

// New makes the use case.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, now func() time.Time) *Groups {
	return &Groups{db: database, catalog: dictionaries, schedule: puzzles, now: now}
}

// Plan describes a new group.
type Plan struct {
	Name       string `json:"name" example:"Breakfast Club"`
	Dictionary string `json:"dictionary,omitempty" example:"en-gb" doc:"What the group's page opens on."`
	Track      string `json:"track,omitempty" example:"classic"`
	// Class makes a class, whose door starts closed.
	Class bool `json:"-"`
}

// Create makes a group that the player owns.
func (g *Groups) Create(ctx context.Context, who player.Player, plan Plan) (Group, error) {
	return g.CreateWith(ctx, who, plan, func(*query.Queries, Group) error { return nil })
}

// CreateWith is Create, and calls also in the same transaction.
func (g *Groups) CreateWith(ctx context.Context, who player.Player, plan Plan, also func(*query.Queries, Group) error) (Group, error) {
	name, err := g.catalog.Blocklists().CleanName(plan.Name)
	if err != nil {
		return Group{}, err
	}
	group, now := Group{ID: db.NewID(), Name: name, Open: !plan.Class, Class: plan.Class}, g.now()
	if group.Dictionary, group.Track, err = g.choose(ctx, plan.Dictionary, plan.Track, schedule.DefaultTrack); err != nil {
		return Group{}, err
	}
	err = g.db.Tx(ctx, func(q *query.Queries) error {
		err := q.AddGroup(ctx, query.AddGroupParams{
			ID: group.ID, Name: name, Open: group.Open, Class: group.Class, Dictionary: group.Dictionary, Track: group.Track, CreatedAt: now,
		})
		if err != nil {
			return err
		}
		if err := admit(ctx, q, who, &group, now); err != nil {
			return err
		}
		return also(q, group)
	})
	return group, err
}

// choose checks a dictionary and a track. With no track, it keeps to the usual one if it can.
func (g *Groups) choose(ctx context.Context, slug, track, usual string) (chosenSlug, chosenTrack string, err error) {
	dictionary, err := g.catalog.Dictionary(ctx, slug)
	if err != nil {
		return "", "", err
	}
	if track == "" {
		return dictionary.Slug, TrackOn(dictionary, usual), nil
	}
	if _, err := schedule.FindTrack(track); err != nil {
		return "", "", err
	}
	if TrackOn(dictionary, track) != track {
		return "", "", fault.New(fault.InvalidRequest, "%s has no daily puzzle on the %s track.", dictionary.Name, track)
	}
	return dictionary.Slug, track, nil
}

// Change is what an owner may set. What is left out stays.
type Change struct {
	Name       *string `json:"name,omitempty" example:"Lunch Club"`
	Open       *bool   `json:"open,omitempty" example:"false"`
	Dictionary string  `json:"dictionary,omitempty" example:"en-gb"`
	Track      string  `json:"track,omitempty" example:"mini"`
	Owner      string  `json:"owner,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"A member to hand the group over to. The caller stays as a member."`
}

// Update changes a group for its owner.
func (g *Groups) Update(ctx context.Context, who player.Player, id string, change Change) (Group, error) {
	group, err := CheckOwner(ctx, g.db.Queries, who, id)
	if err != nil {
		return Group{}, err
	}
	if change.Dictionary != "" || change.Track != "" {
		change.Dictionary, change.Track, err = g.choose(ctx, cmp.Or(change.Dictionary, group.Dictionary), change.Track, group.Track)
		if err != nil {
			return Group{}, err
		}
	}
	var name string
	if change.Name != nil {
		if name, err = g.catalog.Blocklists().CleanName(*change.Name); err != nil {
			return Group{}, err
		}
	}
	return g.AsOwner(ctx, who, id, func(q *query.Queries, group Group) error {
		if change.Open != nil {
			group.Open = *change.Open
		}
		err := q.SaveGroup(ctx, query.SaveGroupParams{
			ID: id, Name: cmp.Or(name, group.Name), Open: group.Open,
			Dictionary: cmp.Or(change.Dictionary, group.Dictionary), Track: cmp.Or(change.Track, group.Track),
		})
		if err != nil || change.Owner == "" || change.Owner == who.ID {
			return err
		}
		return handOver(ctx, q, id, who.ID, change.Owner)
	})
}

// AsOwner runs an owner's write under the group's lock, and reads the group again.
func (g *Groups) AsOwner(ctx context.Context, who player.Player, id string, write func(*query.Queries, Group) error) (group Group, err error) {
	err = g.db.Tx(ctx, func(q *query.Queries) error {
		if group, err = LockOwned(ctx, q, who, id); err != nil {
			return err
		}
		if err := write(q, group); err != nil {
			return err
		}
		group, err = find(ctx, q, who, id)
		return err
	})
	return group, err
}

// Get reads a group for anyone who has its id.
func (g *Groups) Get(ctx context.Context, who player.Player, id string) (Group, error) {
	return find(ctx, g.db.Queries, who, id)
}

// Owned reads a group for its owner.
func (g *Groups) Owned(ctx context.Context, who player.Player, id string) (Group, error) {
	return CheckOwner(ctx, g.db.Queries, who, id)
}

func find(ctx context.Context, q *query.Queries, who player.Player, id string) (Group, error) {
	found, err := q.GroupSeenBy(ctx, who.ID, id)
	if db.IsMissing(err) || db.IsBadText(err) {
		return Group{}, errNoGroup
	}
	group := groupOf(found)
	group.toChild = who.IsChild()
	return group, err
}

// lock reads a group, and keeps it and its members as they are until the transaction ends.
func lock(ctx context.Context, q *query.Queries, who player.Player, id string) (Group, error) {
	err := q.LockGroup(ctx, id)
	if db.IsBadText(err) {
		return Group{}, errNoGroup
	}
	if err != nil {
		return Group{}, err
	}
	return find(ctx, q, who, id)
}

// Joined lists the player's groups, in the order joined.
func (g *Groups) Joined(ctx context.Context, who player.Player) ([]Group, error) {
	found, err := g.db.JoinedGroups(ctx, who.ID)
	return db.Map(found, func(row query.JoinedGroupsRow) Group { return groupOf(query.GroupSeenByRow(row)) }), err
}
