package groups

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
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
	errGroupFull    = fault.New(fault.RoomFull, "This group is full: the limit is 1,000 members.")
	errTooMany      = fault.New(fault.InvalidRequest, "You can be in at most %d groups. Leave one first.", maxJoined)
	errClosed       = fault.New(fault.Forbidden, "This group is closed to new members. Ask its owner to open it.")
	errRemoved      = fault.New(fault.Forbidden, "The owner removed you from this group. Only they can let you back in.")
	errChildStays   = fault.New(fault.Forbidden, "A class card cannot join or leave a group. Ask your teacher.")
	errTeacherStays = fault.New(fault.WrongPhase, "A class needs its teacher. Hand it over or delete it.")
	errChildsSeat   = fault.New(fault.InvalidRequest, "That is a child of the class. Change it on the class's page.")
	// ErrNoMember refuses a player who is not in the group.
	ErrNoMember = fault.New(fault.NotFound, "That player is not in this group.")
)

// Membership is a player in a group.
type Membership struct {
	ID       string    `json:"id" example:"k3v7q2m5x6c4b2zt"`
	Name     string    `json:"name" example:"Brave Otter"`
	Role     Role      `json:"role" enum:"owner,member,child" example:"member"`
	JoinedAt time.Time `json:"joined_at" example:"2026-03-15T09:30:00Z"`
}

// Members lists the owner, and then the others in the order joined. In a class,
// anyone but the owner gets the owner and themselves.
func (g *Groups) Members(ctx context.Context, who player.Player, id string) ([]Membership, error) {
	group, err := CheckMember(ctx, g.db.Queries, who, id)
	if err != nil {
		return nil, err
	}
	rows, err := g.db.GroupMembers(ctx, id)
	members := []Membership{}
	for _, row := range rows {
		if group.SeesOthers() || row.ID == who.ID || Role(row.Role) == Owner {
			members = append(members, Membership{ID: row.ID, Name: row.Name, Role: Role(row.Role), JoinedAt: row.JoinedAt})
		}
	}
	return members, err
}

// Door says why the reader may not join, if they may not.
func (g Group) Door() error {
	switch {
	case g.Joined:
		return nil
	case g.toChild:
		return errChildStays
	case g.Removed:
		return errRemoved
	case !g.Open:
		return errClosed
	}
	return nil
}

// Join puts the player in a group. Joining again changes nothing.
func (g *Groups) Join(ctx context.Context, who player.Player, id string) (group Group, err error) {
	err = g.db.Tx(ctx, func(q *query.Queries) error {
		group, err = lock(ctx, q, who, id)
		if err != nil || group.Joined {
			return err
		}
		if err := group.Door(); err != nil {
			return err
		}
		return admit(ctx, q, who, &group, g.now())
	})
	return group, err
}

// admit makes the first one in the owner.
func admit(ctx context.Context, q *query.Queries, who player.Player, group *Group, now time.Time) error {
	count, err := q.CountJoinedGroups(ctx, who.ID)
	switch {
	case err != nil:
		return err
	case count.AsChild > 0:
		return errChildStays
	case count.Joined >= maxJoined:
		return errTooMany
	}
	group.Joined, group.Role = true, Member
	if group.Members == 0 {
		group.Role = Owner
	}
	return add(ctx, q, group, who.ID, group.Role, now)
}

// SeatChild puts a new player in a class that the transaction has made or locked, and counts them in it.
func SeatChild(ctx context.Context, q *query.Queries, class *Group, playerID string, now time.Time) error {
	return add(ctx, q, class, playerID, Child, now)
}

func add(ctx context.Context, q *query.Queries, group *Group, playerID string, role Role, now time.Time) error {
	if group.Members >= maxMembers {
		return errGroupFull
	}
	group.Members++
	return q.JoinGroup(ctx, query.JoinGroupParams{GroupID: group.ID, PlayerID: playerID, Role: string(role), JoinedAt: now})
}

// Leave takes the player out of a group. An owner's place goes to the
// longest-standing member, or to the next to join: an open group outlives its last member.
func (g *Groups) Leave(ctx context.Context, who player.Player, id string) (group Group, err error) {
	err = g.db.Tx(ctx, func(q *query.Queries) error {
		group, err = lock(ctx, q, who, id)
		switch {
		case err != nil || !group.Joined:
			return err
		case group.Role == Child:
			return errChildStays
		case group.Role == Owner && group.Class:
			return errTeacherStays
		}
		group.Members, group.Joined, group.Role = group.Members-1, false, ""
		return q.LeaveGroup(ctx, id, who.ID)
	})
	return group, err
}

// Remove takes a member out for the owner, and keeps them out until [Groups.Readmit].
// Anyone may remove themselves, which is leaving.
func (g *Groups) Remove(ctx context.Context, who player.Player, id, playerID string) (Group, error) {
	if playerID == who.ID {
		return g.Leave(ctx, who, id)
	}
	return g.AsOwner(ctx, who, id, func(q *query.Queries, _ Group) error {
		if err := lockAdult(ctx, q, id, playerID); err != nil {
			return err
		}
		return q.RemoveMember(ctx, g.now(), id, playerID)
	})
}

// handOver closes a class's rooms, whose host would still see the children's work.
// Their results stay with the class.
func handOver(ctx context.Context, q *query.Queries, id, from, to string) error {
	if err := q.CloseClassRooms(ctx, id); err != nil {
		return err
	}
	if err := lockAdult(ctx, q, id, to); err != nil {
		return err
	}
	if err := q.SetRole(ctx, id, from, string(Member)); err != nil {
		return err
	}
	return q.SetRole(ctx, id, to, string(Owner))
}

// lockAdult holds a member who is no child.
func lockAdult(ctx context.Context, q *query.Queries, id, playerID string) error {
	role, err := q.LockMember(ctx, id, playerID)
	if db.IsMissing(err) || db.IsBadText(err) {
		return ErrNoMember
	}
	if Role(role) == Child {
		return errChildsSeat
	}
	return err
}

// Removal is a player whom the invitation does not let in.
type Removal struct {
	ID        string    `json:"id" example:"k3v7q2m5x6c4b2zt"`
	Name      string    `json:"name" example:"Brave Otter" doc:"As it was when they were removed."`
	RemovedAt time.Time `json:"removed_at" example:"2026-03-15T09:30:00Z"`
}

// Removals lists those who were removed, for the owner, the latest first.
func (g *Groups) Removals(ctx context.Context, who player.Player, id string) ([]Removal, error) {
	if _, err := CheckOwner(ctx, g.db.Queries, who, id); err != nil {
		return nil, err
	}
	rows, err := g.db.GroupRemovals(ctx, id)
	return db.Map(rows, func(row query.GroupRemovalsRow) Removal { return Removal(row) }), err
}

// Readmit lets a removed player use the invitation again.
func (g *Groups) Readmit(ctx context.Context, who player.Player, id, playerID string) (Group, error) {
	return g.AsOwner(ctx, who, id, func(q *query.Queries, _ Group) error {
		err := q.ForgetRemoval(ctx, id, playerID)
		if db.IsBadText(err) {
			return ErrNoMember
		}
		return err
	})
}
