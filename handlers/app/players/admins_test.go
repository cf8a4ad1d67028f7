package players_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/fault"
)

func (s site) setupKey() string {
	return strings.TrimPrefix(apptest.Must(s.Players.SetupPath(s.t.Context())), "/setup?key=")
}

func TestASetupLinkMakesOneAdminWithinTheHour(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	setUp := func(key, username, password string) error {
		return errorOf(s.Players.SetUp(ctx, stranger.Player, key, players.Credentials{Username: username, Password: password}))
	}
	old := s.setupKey()
	s.Clock.Advance(time.Hour - time.Second)
	keys := []string{s.setupKey(), s.setupKey()}
	wantCode(t, "in its last second", s.Players.CheckSetupKey(ctx, old), "")
	s.Clock.Advance(time.Second)
	wantCode(t, "an expired key", setUp(old, "ada", password), fault.NotFound)
	wantCode(t, "no key", setUp("", "ada", password), fault.NotFound)
	wantCode(t, "a weak password, which spends nothing", setUp(keys[0], "ada", "moss"), fault.InvalidRequest)

	if got := atOnce(4, func(i int) error { return setUp(keys[i%2], fmt.Sprint("admin ", i), password) }); got[""] != 1 || got[fault.NotFound] != 3 {
		t.Errorf("four uses of two servers' links got %v", got)
	}
	operator := apptest.Must(s.Players.ByToken(ctx, apptest.AdminToken))
	if admins := apptest.Must(s.Players.Admins(ctx, operator)); len(admins) != 1 {
		t.Errorf("the admins are %v, want one", admins)
	}
	if key := s.setupKey(); key != "" {
		t.Errorf("a site with an admin offers the link %s", key)
	}
}

func TestASiteNeverLosesItsLastAdmin(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	key := s.setupKey()
	first, second := apptest.Must(s.Players.CreateAdmin(ctx, ada)), s.member("bob")
	wantCode(t, "a link from before the first admin", s.Players.CheckSetupKey(ctx, key), fault.NotFound)
	wantCode(t, "promoting oneself", errorOf(s.Players.Promote(ctx, second.Player, "bob")), fault.Forbidden)
	wantCode(t, "promoting nobody", errorOf(s.Players.Promote(ctx, first.Player, "nobody")), fault.InvalidRequest)
	wantCode(t, "demoting the last", errorOf(s.Players.Demote(ctx, first.Player, first.ID)), fault.InvalidRequest)
	wantCode(t, "deleting the last", s.Players.Delete(ctx, callerOf(first), password), fault.InvalidRequest)

	apptest.Must(s.Players.Promote(ctx, first.Player, "BOB"))
	second.Player = apptest.Must(s.Players.ByToken(ctx, second.Token))
	both := []players.Session{first, second}
	if got := atOnce(2, func(i int) error { return errorOf(s.Players.Demote(ctx, both[i].Player, both[1-i].ID)) }); got[""] != 1 || got[fault.Forbidden] != 1 {
		t.Errorf("two admins who demote each other got %v", got)
	}

	apptest.Must(s.Players.Reset(ctx, ada))
	page, err := s.Moderation.Audit(ctx, paging.Request{})
	log := page.Items
	if err != nil || len(log) != 4 || log[0].Action != "reset_password" || log[1].Action != "demote" ||
		log[2].Admin != first.Name || log[2].Detail != "Made bob an admin." || log[3].Admin != "Command line" {
		t.Errorf("the audit log is %+v (%v)", log, err)
	}
}

func TestTheConfiguredTokenCannotOutliveItsConfiguration(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	operator := players.Caller{Player: apptest.Must(s.Players.ByToken(ctx, apptest.AdminToken)), Token: apptest.AdminToken}
	wantCode(t, "an account", errorOf(s.Players.SignUp(ctx, operator, ada)), fault.Forbidden)
	wantCode(t, "an API token", errorOf(s.Players.IssueAPIToken(ctx, operator, "heir")), fault.Forbidden)
	wantCode(t, "deletion", s.Players.Delete(ctx, operator, ""), fault.Forbidden)
	wantCode(t, "signing out", s.Players.SignOut(ctx, apptest.AdminToken), fault.Forbidden)
	s.member("ada")
	if session := apptest.Must(s.Players.SignIn(ctx, operator, ada)); session.Admin {
		t.Error("signing in with the token made an admin")
	}
	s.wantHolder(operator.ID, apptest.AdminToken)

	unconfigured := apptest.Must(players.New(ctx, s.DB, s.Catalog, s.Now, ""))
	for _, token := range []string{apptest.AdminToken, ""} {
		wantCode(t, "without the setting", errorOf(unconfigured.ByToken(ctx, token)), fault.Unauthorized)
	}
}
