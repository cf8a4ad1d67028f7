package players

import (
	"cmp"
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/token"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

// Caller is who asks, and from where.
type Caller struct {
	player.Player
	// Address is the caller's network, which the throttle counts by.
	Address string
	// Token is the one that the player came with.
	Token string
	// Language is that of a made-up name, if they need one.
	Language lexicon.Language
}

// bucket allows a burst of guesses, and then one each interval.
type bucket struct {
	key      string
	burst    int
	interval time.Duration
}

// networkBucket pays for work, and so gives no refund: otherwise one account,
// signing in over and over, could keep everyone else waiting. It is generous,
// since a whole school shares one address.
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
	}
}

// checkPassword gives the refusal for a wrong password, and for an account that
// does not exist. A guess is paid for first and refunded unless it is wrong, so
// that guesses sent together are all counted.
func (p *Players) checkPassword(ctx context.Context, from Caller, credentials Credentials, refusal error) (query.Account, error) {
	key := player.UsernameKey(credentials.Username)
	guesses := guessBuckets(key, from.Address)
	if err := p.charge(ctx, 1, append(guesses, networkBucket(from.Address))...); err != nil {
		return query.Account{}, err
	}
	account, err := p.db.AccountNamed(ctx, key)
	if err != nil && !db.IsMissing(err) {
		return account, err
	}
	right, err := p.passwords.Matches(ctx, credentials.Password, account.PasswordHash)
	if err == nil && !right {
		return account, refusal
	}
	return account, cmp.Or(err, p.charge(ctx, -1, guesses...))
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
