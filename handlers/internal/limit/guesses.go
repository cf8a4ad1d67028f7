package limit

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
