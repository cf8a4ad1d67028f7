// Package dice supplies chance to the rules, which have none of their own.
package dice

import "math/rand/v2"

// New makes a generator for one goroutine. It is not fit for secrets.
func New() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }
