// Package groups keeps the groups of players that have private boards.
package groups

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

const (
	// maxMembers keeps a group small enough to rank whole on every request.
	maxMembers = 1000
	// maxJoined is how many groups one player can be in.
	maxJoined = 100
)

var (
	errNoGroup   = fault.New(fault.NotFound, "There is no such group. Check the link.")
	errNotMember = fault.New(fault.Forbidden, "Only a group's members can see its board. Join it first.")
	errGroupFull = fault.New(fault.RoomFull, "This group is full: the limit is 1,000 members.")
	errTooMany   = fault.New(fault.InvalidRequest, "You can be in at most %d groups. Leave one first.", maxJoined)
)

// Group is a private board, as one player sees it.
type Group struct {
	ID      string `json:"id" example:"g5t2w7hq3nd4k6ya" doc:"The invitation: whoever has it may join."`
	Name    string `json:"name" example:"Breakfast Club"`
	Members int    `json:"members" example:"6"`
	Joined  bool   `json:"joined" example:"true" doc:"Whether the caller is a member."`
}

// Groups makes, joins and reads groups.
type Groups struct {
	db      *db.DB
	catalog *catalog.Catalog
	now     func() time.Time
}

// New makes the use case.
func New(database *db.DB, dictionaries *catalog.Catalog, now func() time.Time) *Groups {
	return &Groups{db: database, catalog: dictionaries, now: now}
}

// Create makes a group with the player in it.
func (g *Groups) Create(ctx context.Context, who player.Player, typed string) (Group, error) {
	name, err := g.catalog.Blocklists().CleanName(typed)
	if err != nil {
		return Group{}, err
	}
	group, now := Group{ID: db.NewID(), Name: name}, g.now()
	err = g.db.Tx(ctx, func(q *query.Queries) error {
		if err := q.AddGroup(ctx, group.ID, name, now); err != nil {
			return err
		}
		return admit(ctx, q, who, &group, now)
	})
	return group, err
}

// Join puts the player in a group. Joining again changes nothing.
func (g *Groups) Join(ctx context.Context, who player.Player, id string) (Group, error) {
	group, err := g.Get(ctx, who, id)
	if err != nil || group.Joined {
		return group, err
	}
	err = g.db.Tx(ctx, func(q *query.Queries) error {
		if err := q.LockGroup(ctx, id); err != nil {
			return err
		}
		group, err = find(ctx, q, who, id)
		if err != nil || group.Joined {
			return err
		}
		return admit(ctx, q, who, &group, g.now())
	})
	return group, err
}

func admit(ctx context.Context, q *query.Queries, who player.Player, group *Group, now time.Time) error {
	joined, err := q.CountJoinedGroups(ctx, who.ID)
	switch {
	case err != nil:
		return err
	case joined >= maxJoined:
		return errTooMany
	case group.Members >= maxMembers:
		return errGroupFull
	}
	group.Members, group.Joined = group.Members+1, true
	return q.JoinGroup(ctx, group.ID, who.ID, now)
}

// Leave takes the player out of a group. The invitation outlives the last
// member, so a teacher can leave before the class has joined.
func (g *Groups) Leave(ctx context.Context, who player.Player, id string) (Group, error) {
	group, err := g.Get(ctx, who, id)
	if err != nil || !group.Joined {
		return group, err
	}
	group.Members, group.Joined = group.Members-1, false
	return group, g.db.LeaveGroup(ctx, id, who.ID)
}

// Get reads a group for anyone who has its id.
func (g *Groups) Get(ctx context.Context, who player.Player, id string) (Group, error) {
	return find(ctx, g.db.Queries, who, id)
}

func find(ctx context.Context, q *query.Queries, who player.Player, id string) (Group, error) {
	found, err := q.GroupSeenBy(ctx, who.ID, id)
	if db.IsMissing(err) || db.IsBadText(err) {
		return Group{}, errNoGroup
	}
	return Group(found), err
}

// CheckMember refuses anyone who is not in the group.
func CheckMember(ctx context.Context, q *query.Queries, who player.Player, id string) error {
	group, err := find(ctx, q, who, id)
	if err == nil && !group.Joined {
		return errNotMember
	}
	return err
}

// Joined lists the player's groups, in the order joined.
func (g *Groups) Joined(ctx context.Context, who player.Player) ([]Group, error) {
	found, err := g.db.JoinedGroups(ctx, who.ID)
	return db.Map(found, func(row query.JoinedGroupsRow) Group { return Group(row) }), err
}
