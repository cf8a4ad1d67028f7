package route

import (
	"context"

	"github.com/wordlink/wordlink/rules/player"
)

// ForPlayer is the handler of a use case that needs only the caller.
func ForPlayer[Out any](use func(context.Context, player.Player) (Out, error)) func(context.Context, *struct{}) (Out, error) {
	return func(ctx context.Context, _ *struct{}) (Out, error) { return use(ctx, Player(ctx)) }
}

// ByID is the handler of a use case that needs the caller and the id in the path.
func ByID[Path interface{ PathID() string }, Out any](use func(context.Context, player.Player, string) (Out, error)) func(context.Context, *Path) (Out, error) {
	return func(ctx context.Context, in *Path) (Out, error) { return use(ctx, Player(ctx), (*in).PathID()) }
}

// Paged is the handler of a use case that reads a whole list for the caller.
func Paged[Item any](use func(context.Context, player.Player) ([]Item, error)) func(context.Context, *Paging) (List[Item], error) {
	return func(ctx context.Context, in *Paging) (List[Item], error) {
		items, err := use(ctx, Player(ctx))
		return PageOf(in, items, err)
	}
}
