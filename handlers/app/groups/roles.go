package groups

import (
	"context"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

// Role is a player's place in a group. It is empty for anyone outside.
type Role string

// The roles. A child is a seat that was made from the owner's list.
const (
	Owner  Role = "owner"
	Member Role = "member"
	Child  Role = "child"
)

var (
	errNotMember = fault.New(fault.Forbidden, "Only a group's members can do that. Join it first.")
	errNotOwner  = fault.New(fault.Forbidden, "Only the group's owner can do that.")
)

// CheckMember reads a group, and refuses anyone who is not in it.
func CheckMember(ctx context.Context, q *query.Queries, who player.Player, id string) (Group, error) {
	group, err := find(ctx, q, who, id)
	if err == nil && !group.Joined {
		return Group{}, errNotMember
	}
	return group, err
}

// CheckOwner reads a group, and refuses anyone but its owner.
func CheckOwner(ctx context.Context, q *query.Queries, who player.Player, id string) (Group, error) {
	return owned(find(ctx, q, who, id))
}

// LockOwned is [CheckOwner] for a write: the group stays the player's until the transaction ends.
func LockOwned(ctx context.Context, q *query.Queries, who player.Player, id string) (Group, error) {
	return owned(lock(ctx, q, who, id))
}

func owned(group Group, err error) (Group, error) {
	if err == nil && group.Role != Owner {
		return Group{}, errNotOwner
	}
	return group, err
}

// SeesOthers reports whether the reader may see anyone but themselves.
func (g Group) SeesOthers() bool { return !g.Class || g.Role == Owner }

// ShowsWork reports whether the reader may see another member's work. Friends
// see each other's. A teacher sees a child's, and anyone else's if it was assigned.
func (g Group) ShowsWork(of Role, assigned bool) bool {
	return !g.Class || g.Role == Owner && (of == Child || assigned)
}
