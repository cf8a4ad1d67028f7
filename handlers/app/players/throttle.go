package players

import (
	"cmp"
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/token"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

// Caller is who asks, and from where.
type Caller struct {
	player.Player
	// Address is the caller's network, which the throttle counts by.
	Address string
}

// bucket allows a burst of guesses, and then one each interval.
type bucket struct {
	key      string
	burst    int
	interval time.Duration
}

// networkBucket is generous, since a whole school shares one address.
func networkBucket(address string) bucket {
	return bucket{key: "network\x00" + address, burst: 2000, interval: time.Second}
}

// guessBuckets count a guess at a username, whether or not it exists. The
// second refills faster than one network can draw on it, so a stranger cannot
// lock the owner out from elsewhere.
func guessBuckets(usernameKey, address string) []bucket {
	return []bucket{
		{key: "pair\x00" + address + "\x00" + usernameKey, burst: 10, interval: time.Minute},
		{key: "username\x00" + usernameKey, burst: 100, interval: 20 * time.Second},
		networkBucket(address),
	}
}

// guess checks a secret against the account with this username. A wrong guess,
// or one at an account that does not exist, gives the refusal. It is paid for
// first and refunded if right, so that guesses sent together are all counted.
func (p *Players) guess(ctx context.Context, from Caller, username string, refusal error, right func(query.Account) (bool, error)) (query.Account, error) {
	key := player.UsernameKey(username)
	buckets := guessBuckets(key, from.Address)
	if err := p.charge(ctx, 1, buckets...); err != nil {
		return query.Account{}, err
	}
	account, err := p.db.AccountNamed(ctx, key)
	if err != nil && !db.IsMissing(err) {
		return account, err
	}
	ok, err := right(account)
	if err == nil && !ok {
		return account, refusal
	}
	return account, cmp.Or(err, p.charge(ctx, -1, buckets...))
}

// charge takes n guesses from every bucket, or from none.
func (p *Players) charge(ctx context.Context, n int, buckets ...bucket) error {
	now := p.now()
	return p.db.Tx(ctx, func(q *query.Queries) error {
		for _, b := range buckets {
			// People type passwords into the wrong field, so keys are hashed.
			key := token.Hash(b.key)
			fullAt, err := q.LockGuessBucket(ctx, key, now)
			if err != nil {
				return err
			}
			fullAt = fullAt.Add(time.Duration(n) * b.interval)
			if wait := fullAt.Sub(now) - time.Duration(b.burst)*b.interval; n > 0 && wait > 0 {
				return fault.Later(fault.RateLimited, wait, "Too many tries. Wait a minute, then try again.")
			}
			if err := q.SaveGuessBucket(ctx, key, fullAt); err != nil {
				return err
			}
		}
		return q.DeleteFullGuessBuckets(ctx, now)
	})
}
