// Package cache keeps values in memory, within a bound.
//
// It is otter behind a thin typed front. Go compiles a generic type again in
// every package that can reach it, and each instance of otter's adds seconds
// and megabytes to each of them. So the program has one instance, and that one
// is hidden behind an interface.
package cache

import (
	"context"
	"iter"

	"github.com/maypok86/otter/v2"
)

// Cache is safe for concurrent use. It evicts as part of each write, and so
// never runs ahead of its bound.
type Cache[K comparable, V any] struct{ store store }

// New makes a cache of up to so many entries.
func New[K comparable, V any](entries uint64) Cache[K, V] {
	return Cache[K, V]{newStore(entries, func(any) int { return 1 })}
}

// Weighed makes a cache whose values weigh up to maxWeight in all.
func Weighed[K comparable, V any](maxWeight uint64, weight func(V) int) Cache[K, V] {
	return Cache[K, V]{newStore(maxWeight, func(value any) int { return weight(value.(V)) })}
}

// Get returns the value of a key, if the cache has it.
func (c Cache[K, V]) Get(key K) (V, bool) {
	found, ok := c.store.GetIfPresent(key)
	value, _ := found.(V)
	return value, ok
}

// Set stores the value of a key.
func (c Cache[K, V]) Set(key K, value V) { c.store.Set(key, value) }

// Delete forgets a key.
func (c Cache[K, V]) Delete(key K) { c.store.Invalidate(key) }

// Load returns the value of a key, and loads it if it is missing: once,
// however many ask at a time. Since others may be waiting for it, the load
// outlives the caller who began it. An error is not kept.
func (c Cache[K, V]) Load(ctx context.Context, key K, load func(context.Context) (V, error)) (V, error) {
	if value, ok := c.Get(key); ok {
		return value, nil
	}
	found, err := c.store.load(context.WithoutCancel(ctx), key, func(ctx context.Context, _ any) (any, error) { return load(ctx) })
	value, _ := found.(V)
	return value, err
}

// Values lists what the cache holds now.
func (c Cache[K, V]) Values() iter.Seq[V] {
	return func(yield func(V) bool) {
		for value := range c.store.Values() {
			if !yield(value.(V)) {
				return
			}
		}
	}
}

type store interface {
	GetIfPresent(key any) (any, bool)
	Set(key, value any) (any, bool)
	Invalidate(key any) (any, bool)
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
