package boards

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/cursor"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

const (
	// maxMembers keeps a group small enough to rank whole on every request.
	maxMembers = 1000
	// MaxGroups is how many groups one player can be in.
	MaxGroups = 100
)

var (
	errNoGroup   = fault.New(fault.NotFound, "There is no such group. Check the link.")
	errNotMember = fault.New(fault.Forbidden, "Only a group's members can see its board. Join it first.")
	errGroupFull = fault.New(fault.RoomFull, "This group is full: the limit is 1,000 members.")
	errTooMany   = fault.New(fault.InvalidRequest, "You can be in at most %d groups. Leave one first.", MaxGroups)
)

// Group is a private board, as one player sees it.
type Group struct {
	ID      string `json:"id" example:"g5t2w7hq3nd4k6ya" doc:"The invitation: whoever has it may join."`
	Name    string `json:"name" example:"Breakfast Club"`
	Members int    `json:"members" example:"6"`
	Joined  bool   `json:"joined" example:"true" doc:"Whether the caller is a member."`
}

// CreateGroup makes a group with the player in it.
func (b *Boards) CreateGroup(ctx context.Context, who player.Player, typed string) (Group, error) {
	name, err := b.catalog.Blocklists().CleanName(typed)
	if err != nil {
		return Group{}, err
	}
	group, now := Group{ID: db.NewID(), Name: name}, b.now()
	err = b.db.Tx(ctx, func(q *query.Queries) error {
		if err := q.AddGroup(ctx, group.ID, name, now); err != nil {
			return err
		}
		return admit(ctx, q, who, &group, now)
	})
	return group, err
}

// Join puts the player in a group. Joining again changes nothing.
func (b *Boards) Join(ctx context.Context, who player.Player, id string) (Group, error) {
	group, err := b.Group(ctx, who, id)
	if err != nil || group.Joined {
		return group, err
	}
	err = b.db.Tx(ctx, func(q *query.Queries) error {
		if err := q.LockGroup(ctx, id); err != nil {
			return err
		}
		if group, err = findGroup(ctx, q, who, id); err != nil || group.Joined {
			return err
		}
		return admit(ctx, q, who, &group, b.now())
	})
	return group, err
}

func admit(ctx context.Context, q *query.Queries, who player.Player, group *Group, now time.Time) error {
	joined, err := q.CountJoinedGroups(ctx, who.ID)
	switch {
	case err != nil:
		return err
	case joined >= MaxGroups:
		return errTooMany
	case group.Members >= maxMembers:
		return errGroupFull
	}
	group.Members, group.Joined = group.Members+1, true
	return q.JoinGroup(ctx, group.ID, who.ID, now)
}

// Leave takes the player out of a group. The invitation outlives the last
// member, so a teacher can leave before the class has joined.
func (b *Boards) Leave(ctx context.Context, who player.Player, id string) (Group, error) {
	group, err := b.Group(ctx, who, id)
	if err != nil || !group.Joined {
		return group, err
	}
	group.Members, group.Joined = group.Members-1, false
	return group, b.db.LeaveGroup(ctx, id, who.ID)
}

// Group reads a group for anyone who has its id.
func (b *Boards) Group(ctx context.Context, who player.Player, id string) (Group, error) {
	return findGroup(ctx, b.db.Queries, who, id)
}

func findGroup(ctx context.Context, q *query.Queries, who player.Player, id string) (Group, error) {
	found, err := q.GroupSeenBy(ctx, who.ID, id)
	if db.IsMissing(err) || db.IsBadText(err) {
		return Group{}, errNoGroup
	}
	return Group(found), err
}

// Groups lists a page of the player's groups, in the order joined.
func (b *Boards) Groups(ctx context.Context, who player.Player, limit int, after string) (page []Group, next string, err error) {
	found, err := b.db.JoinedGroups(ctx, who.ID)
	if err != nil {
		return nil, "", err
	}
	groups := make([]Group, len(found))
	for i, group := range found {
		groups[i] = Group(group)
	}
	return cursor.Slice(groups, limit, after)
}
