package players_test

import (
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

const password, newPassword = "lantern gravel moss", "harbour thistle ink"

var (
	ada      = players.Credentials{Username: "ada", Password: password}
	stranger = players.Caller{Address: "home"}
)

type site struct {
	*apptest.App
	t *testing.T
}

func newSite(t *testing.T) site {
	t.Helper()
	t.Parallel()
	return site{App: apptest.New(t), t: t}
}

func (s site) guest(name string, zone player.Zone) players.Caller {
	guest := apptest.Must(s.Players.Create(s.t.Context(), players.Profile{Name: &name, Zone: new(string(zone))}))
	return players.Caller{Player: guest.Player, Address: "home", Token: guest.Token}
}

// member signs up a guest whose name is the username.
func (s site) member(username string) players.Session {
	return apptest.Must(s.Players.SignUp(s.t.Context(), s.guest(username, player.UTC), players.Credentials{Username: username, Password: password}))
}

func callerOf(session players.Session) players.Caller {
	return players.Caller{Player: session.Player, Address: "home", Token: session.Token}
}

func (s site) apiToken(from players.Caller, label string) players.IssuedToken {
	return apptest.Must(s.Players.IssueAPIToken(s.t.Context(), from, label))
}

// wantHolder checks whom each token stands for. An empty id is nobody.
func (s site) wantHolder(id string, tokens ...string) {
	s.t.Helper()
	for i, token := range tokens {
		if who, err := s.Players.ByToken(s.t.Context(), token); who.ID != id {
			s.t.Errorf("token %d stands for %q (%v), want %q", i, who.ID, err, id)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

// wantCode checks an error's code. The empty code is success.
func wantCode(t *testing.T, what string, err error, want fault.Code) {
	t.Helper()
	if got := fault.CodeOf(err); got != want {
		t.Errorf("%s: code %q (%v), want %q", what, got, err, want)
	}
}

// atOnce makes n calls together, and counts their codes.
func atOnce(n int, call func(i int) error) map[fault.Code]int {
	codes := make(chan fault.Code)
	for i := range n {
		go func() { codes <- fault.CodeOf(call(i)) }()
	}
	counts := map[fault.Code]int{}
	for range n {
		counts[<-codes]++
	}
	return counts
}
