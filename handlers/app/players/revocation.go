package players

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/wordlink/wordlink/handlers/app/internal/token"
)

// TokensChannel is the Postgres channel on which servers hear that some token has gone.
const TokensChannel = "tokens"

// lease is a long request, which lasts only as long as its token.
type lease struct {
	hash []byte
	end  context.CancelFunc
}

type leases struct {
	mu   sync.Mutex
	open map[*lease]struct{}
}

// WhileValid gives a context that ends at the first [Players.EndRevoked] after
// the token has stopped working. The caller must call release.
func (p *Players) WhileValid(ctx context.Context, secret string) (_ context.Context, release func()) {
	ctx, end := context.WithCancel(ctx)
	held := &lease{hash: token.Hash(secret), end: end}
	if secret == "" || p.isOperator(held.hash) {
		return ctx, end
	}
	p.leases.mu.Lock()
	defer p.leases.mu.Unlock()
	p.leases.open[held] = struct{}{}
	return ctx, func() {
		end()
		p.leases.mu.Lock()
		defer p.leases.mu.Unlock()
		delete(p.leases.open, held)
	}
}

// EndRevoked checks the tokens of all this server's long requests, in one query.
func (p *Players) EndRevoked(ctx context.Context) error {
	p.leases.mu.Lock()
	open := slices.Collect(maps.Keys(p.leases.open))
	p.leases.mu.Unlock()
	if len(open) == 0 {
		return nil
	}
	hashes, holders := make([][]byte, len(open)), map[string][]*lease{}
	for i, held := range open {
		hashes[i] = held.hash
		holders[string(held.hash)] = append(holders[string(held.hash)], held)
	}
	missing, err := p.db.MissingTokens(ctx, hashes)
	for _, hash := range missing {
		for _, held := range holders[string(hash)] {
			held.end()
		}
	}
	return err
}
