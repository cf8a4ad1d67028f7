package cache

import (
	"context"
	"iter"

	"github.com/maypok86/otter/v2"
)

type store interface {
	GetIfPresent(key any) (any, bool)
	Set(key, value any) (any, bool)
	Values() iter.Seq[any]
	load(ctx context.Context, key any, load func(context.Context, any) (any, error)) (any, error)
}

type otterStore struct{ *otter.Cache[any, any] }

// newStore must not be inlined, or its callers would reach otter's types.
//
//go:noinline
func newStore(maxWeight uint64, weight func(any) int) store {
	return otterStore{otter.Must(&otter.Options[any, any]{
		MaximumWeight: maxWeight,
		Weigher:       func(_, value any) uint32 { return uint32(weight(value)) },
		Executor:      func(task func()) { task() },
	})}
}

func (s otterStore) load(ctx context.Context, key any, load func(context.Context, any) (any, error)) (any, error) {
	return s.Get(ctx, key, otter.LoaderFunc[any, any](load))
}
