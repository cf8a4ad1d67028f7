// Package limit holds the rate limits. They are kept in each server's memory,
// so several servers allow several times as much.
package limit

import (
	"context"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
)

// maxBuckets bounds the memory that the limits take, to some 40 MB.
const maxBuckets = 200_000

// Rule is a token bucket that each player or address has one of.
type Rule struct {
	PerSecond rate.Limit
	Burst     int
	// Detail tells the caller which limit they met.
	Detail phrase.Key
}

// The limits that every route shares. Those per address are generous, since a
// whole school shares one.
var (
	PerPlayer = &Rule{PerSecond: 20, Burst: 600, Detail: "You are going too fast: the limit is 20 requests a second."}
	NewGuests = &Rule{PerSecond: 1, Burst: 2000, Detail: "Too many new players from your network: after 2,000, the limit is one a second."}
	Pairs     = &Rule{PerSecond: 1000, Burst: 10_000, Detail: "Too many pairs to solve: the limit is 1,000 a second."}
)

// Making bounds what one caller adds to the database, and the slow work that
// they ask for on rooms and lists.
var Making = &Rule{PerSecond: 1, Burst: 300, Detail: "Too many new puzzles, groups, rooms and lists: after 300, the limit is one a second."}

// Limits counts what each caller has used. A nil *Limits allows everything.
type Limits struct {
	buckets cache.Cache[bucket, *rate.Limiter]
	now     func() time.Time
}

type bucket struct {
	rule *Rule
	key  string
}

// New starts with every bucket full.
func New(now func() time.Time) *Limits {
	return &Limits{now: now, buckets: cache.New[bucket, *rate.Limiter](maxBuckets)}
}

// Take charges n to the bucket of key, which is a player's id or an [Address].
// If the bucket is short, it charges nothing and says how long to wait.
func (l *Limits) Take(rule *Rule, key string, n int) error {
	if l == nil {
		return nil
	}
	limiter, now := l.limiter(bucket{rule, key}), l.now()
	if limiter.AllowN(now, n) {
		return nil
	}
	return rule.refusal(float64(n) - limiter.TokensAt(now))
}

// refusal says how long a bucket that is short of some tokens takes to gain them.
func (r *Rule) refusal(short float64) error {
	seconds := short / float64(r.PerSecond)
	return fault.Later(fault.RateLimited, time.Duration(seconds*float64(time.Second)), string(r.Detail))
}

func (l *Limits) limiter(b bucket) *rate.Limiter {
	limiter, _ := l.buckets.Load(context.Background(), b, func(context.Context) (*rate.Limiter, error) {
		return rate.NewLimiter(b.rule.PerSecond, b.rule.Burst), nil
	})
	return limiter
}

// Address is the key for a client's IP address. An IPv6 client has a whole /64
// to choose from, so that is what counts.
func Address(ip string) string {
	addr, err := netip.ParseAddr(ip)
	if err != nil || addr.Is4() {
		return ip
	}
	if addr.Is4In6() {
		return addr.Unmap().String()
	}
	return netip.PrefixFrom(addr.WithZone(""), 64).Masked().String()
}

// The limits on wrong room codes. A player's runs out long before their
// address's, so that one pupil cannot shut out the school.
var (
	playerMisses  = &Rule{PerSecond: 0.2, Burst: 20, Detail: "Too many wrong room codes: after 20, the limit is one every five seconds."}
	addressMisses = &Rule{PerSecond: 2, Burst: 300, Detail: "Too many wrong room codes from your network: after 300, the limit is two a second."}
)

// Guesses counts one caller's wrong room codes.
type Guesses struct {
	limits  *Limits
	buckets []bucket
}

// Guesses is the count for a caller at an [Address]. A visitor has no id.
func (l *Limits) Guesses(playerID, address string) Guesses {
	if l == nil {
		return Guesses{}
	}
	g := Guesses{limits: l, buckets: []bucket{{addressMisses, address}}}
	if playerID != "" {
		g.buckets = append(g.buckets, bucket{playerMisses, playerID})
	}
	return g
}

// Check refuses a caller who has no miss left. It charges nothing.
func (g Guesses) Check() error {
	for _, b := range g.buckets {
		if short := 1 - g.limits.limiter(b).TokensAt(g.limits.now()); short > 0 {
			return b.rule.refusal(short)
		}
	}
	return nil
}

// Miss charges a wrong code.
func (g Guesses) Miss() {
	for _, b := range g.buckets {
		g.limits.limiter(b).AllowN(g.limits.now(), 1)
	}
}
