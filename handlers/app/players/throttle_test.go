package players_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/fault"
)

// cheapGuess is too long to be hashed, which saves these tests most of their time.
var cheapGuess = strings.Repeat("x", 5000)

func (s site) signIn(address, username, password string) error {
	return errorOf(s.Players.SignIn(s.t.Context(), players.Caller{Address: address}, players.Credentials{Username: username, Password: password}))
}

func TestGuessesAreThrottledOnEveryServerWithoutLockingOutTheOwner(t *testing.T) {
	s := newSite(t)
	owner := s.member("ada")
	servers := []site{s, {App: s.Another(t), t: t}}
	if known, unknown := s.signIn("cafe", "ada", "wrong"), s.signIn("cafe", "nobody", "wrong"); known == nil || !errors.Is(known, unknown) {
		t.Errorf("a username that exists gets %v, and one that does not gets %v", known, unknown)
	}
	for _, username := range []string{"ADA", "nobody"} {
		got := atOnce(14, func(i int) error { return servers[i%2].signIn("cafe", username, cheapGuess) })
		if got[fault.Unauthorized] != 9 || got[fault.RateLimited] != 5 {
			t.Errorf("14 more guesses at %s got %v, want 9 of them checked", username, got)
		}
	}
	if refusal, _ := errors.AsType[*fault.Error](s.signIn("cafe", "ada", password)); refusal == nil || refusal.RetryAfter != time.Minute {
		t.Errorf("the right password, past the limit, got %#v", refusal)
	}
	wantCode(t, "the owner elsewhere", s.signIn("home", "ada", password), "")
	s.Clock.Advance(time.Minute)
	for range 2 {
		wantCode(t, "a right password, which costs no guess", s.signIn("cafe", "ada", password), "")
	}

	s.Clock.Advance(time.Hour)
	if got := atOnce(105, func(i int) error { return s.signIn(fmt.Sprint("network ", i), "ada", cheapGuess) }); got[fault.Unauthorized] != 100 {
		t.Errorf("guesses from 105 networks got %v, want 100 of them checked", got)
	}
	wantCode(t, "a password that confirms", s.Players.Delete(t.Context(), callerOf(owner), password), fault.RateLimited)
	recovery := players.Recovery{Username: "ada", RecoveryCode: owner.RecoveryCode, NewPassword: newPassword}
	wantCode(t, "the recovery code meanwhile", errorOf(s.Players.Recover(t.Context(), stranger, recovery)), "")
}

func TestANetworkPaysForEveryHashThatItAsksFor(t *testing.T) {
	s := newSite(t)
	s.member("ada")
	// The one bucket is the network's, which this leaves with room for one more.
	apptest.Must(s.DB.Pool.Exec(t.Context(), `UPDATE guess_buckets SET full_at = $1`, s.Now().Add(1999*time.Second)))
	wantCode(t, "the last", s.signIn("home", "ada", password), "")
	wantCode(t, "signing in", s.signIn("home", "ada", password), fault.RateLimited)
	wantCode(t, "signing up", errorOf(s.Players.SignUp(t.Context(), stranger, ada)), fault.RateLimited)
	wantCode(t, "recovering", errorOf(s.Players.Recover(t.Context(), stranger, players.Recovery{})), fault.RateLimited)
	wantCode(t, "another network", s.signIn("school", "ada", password), "")
}
