package limit_test

import (
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/fault"
)

func TestASchoolMayJoinAtOnceUpTo2000(t *testing.T) {
	limits := limit.New(func() time.Time { return time.Unix(1e9, 0) })
	for pupil := range 2000 {
		if err := limits.Take(limit.NewGuests, "school", 1); err != nil {
			t.Fatalf("pupil %d: %v", pupil, err)
		}
	}
	if err := limits.Take(limit.NewGuests, "school", 1); fault.CodeOf(err) != fault.RateLimited {
		t.Errorf("pupil 2,001: got %v", err)
	}
}

func TestAnIPv6ClientCountsByItsNetwork(t *testing.T) {
	for ip, want := range map[string]string{
		"192.0.2.7": "192.0.2.7", "::ffff:192.0.2.7": "192.0.2.7", "2001:db8:1:2:3:4:5:6": "2001:db8:1:2::/64",
	} {
		if got := limit.Address(ip); got != want {
			t.Errorf("%s: got %s, want %s", ip, got, want)
		}
	}
}
