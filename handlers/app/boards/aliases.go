package boards

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/rules/player"
)

// Group is [groups.Group].
type Group = groups.Group

// MaxGroups is how many groups one player can be in.
const MaxGroups = 100

func (b *Boards) groups() *groups.Groups { return groups.New(b.db, b.catalog, b.now) }

// CreateGroup is [groups.Groups.Create].
func (b *Boards) CreateGroup(ctx context.Context, who player.Player, s string) (Group, error) {
	return b.groups().Create(ctx, who, s)
}

// Join is [groups.Groups.Join].
func (b *Boards) Join(ctx context.Context, who player.Player, s string) (Group, error) {
	return b.groups().Join(ctx, who, s)
}

// Leave is [groups.Groups.Leave].
func (b *Boards) Leave(ctx context.Context, who player.Player, s string) (Group, error) {
	return b.groups().Leave(ctx, who, s)
}

// Group is [groups.Groups.Get].
func (b *Boards) Group(ctx context.Context, who player.Player, s string) (Group, error) {
	return b.groups().Get(ctx, who, s)
}

// Groups is [groups.Groups.Joined].
func (b *Boards) Groups(ctx context.Context, who player.Player, _ int, _ string) ([]Group, string, error) {
	joined, err := b.groups().Joined(ctx, who)
	return joined, "", err
}
