package limit

import (
	"time"

	"golang.org/x/time/rate"
)

// An address's allowance of processor time. With the passwords that it may have
// checked, which have a limit of their own, it comes to under a quarter of a core.
const (
	TimeBurst     = 90 * time.Second
	TimePerSecond = 140 * time.Millisecond
	// reserve is closed to heavy work, so that one pupil's worksheets cannot
	// stop a school's games.
	reserve = TimeBurst / 2
)

// processorTime counts in microseconds.
var processorTime = &Rule{
	PerSecond: rate.Limit(TimePerSecond / time.Microsecond), Burst: int(TimeBurst / time.Microsecond),
	Detail: "Your network is asking too much of the server: the limit is 160 milliseconds of work each second.",
}

// Account is what an address has left of its processor time.
type Account struct {
	bucket *rate.Limiter
	now    func() time.Time
}

// Account is that of an [Address].
func (l *Limits) Account(address string) Account {
	return Account{l.limiter(bucket{processorTime, address}), l.now}
}

// Left is negative for an address in debt.
func (a Account) Left() time.Duration {
	return time.Duration(a.bucket.TokensAt(a.now()) * float64(time.Microsecond))
}

// Admit takes a request's fixed cost, or refuses it and takes nothing.
func (a Account) Admit(cost time.Duration) error {
	if a.bucket.AllowN(a.now(), int(cost.Microseconds())) {
		return nil
	}
	return processorTime.refusal(float64((cost - a.Left()).Microseconds()))
}

// AdmitHeavy refuses heavy work while only the reserve is left.
func (a Account) AdmitHeavy() error {
	if short := reserve - a.Left(); short > 0 {
		return processorTime.refusal(float64(short.Microseconds()))
	}
	return nil
}

// Charge takes time that has been spent, even into debt.
func (a Account) Charge(spent time.Duration) {
	a.bucket.ReserveN(a.now(), int(min(spent, TimeBurst).Microseconds()))
}
