package players_test

import (
	"encoding/hex"
	"fmt"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

func TestSigningUpKeepsTheGuestAndEndsTheirTokens(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	guest := s.guest("Brave Otter", "Asia/Tokyo")
	leftBehind := s.apiToken(guest, "left behind")
	for what, bad := range map[string]players.Credentials{
		"no username":       {Password: password},
		"a NUL":             {Username: "a\x00da", Password: password},
		"an offensive name": {Username: "Sh1t head", Password: password},
		"a short password":  {Username: "ada", Password: "moss"},
	} {
		wantCode(t, what, errorOf(s.Players.SignUp(ctx, guest, bad)), fault.InvalidRequest)
	}
	s.wantHolder(guest.ID, guest.Token, leftBehind.Token)

	session := apptest.Must(s.Players.SignUp(ctx, guest, players.Credentials{Username: "Zoë", Password: password}))
	if session.Player != guest.Player {
		t.Errorf("the guest %+v became %+v", guest.Player, session.Player)
	}
	s.wantHolder(guest.ID, session.Token)
	s.wantHolder("", guest.Token, leftBehind.Token)
	wantCode(t, "a second account", errorOf(s.Players.SignUp(ctx, callerOf(session), ada)), fault.WrongPhase)

	retyped := players.Credentials{Username: " ZOE\u0308 ", Password: password}
	wantCode(t, "the same username, retyped", errorOf(s.Players.SignUp(ctx, stranger, retyped)), fault.InvalidRequest)
	s.wantHolder(guest.ID, apptest.Must(s.Players.SignIn(ctx, stranger, retyped)).Token, session.Token)

	if got := atOnce(3, func(int) error { return errorOf(s.Players.SignUp(ctx, stranger, ada)) }); got[""] != 1 || got[fault.InvalidRequest] != 2 {
		t.Errorf("three who want one username got %v", got)
	}
}

func TestNoSecretIsStoredAsItIs(t *testing.T) {
	s := newSite(t)
	_, key, _ := strings.Cut(apptest.Must(s.Players.SetupPath(t.Context())), "=")
	session := s.member("ada")
	const slip = "typed in the wrong field"
	wantCode(t, "a slip", errorOf(s.Players.SignIn(t.Context(), stranger, players.Credentials{Username: slip})), fault.Unauthorized)
	secrets := []string{
		password, slip, key, session.Token, s.apiToken(callerOf(session), "bot").Token, apptest.AdminToken,
		session.RecoveryCode, strings.ReplaceAll(session.RecoveryCode, "-", ""),
	}
	stored := fmt.Sprint(dbtest.Contents(t, s.DatabaseURL))
	for _, secret := range secrets {
		if strings.Contains(stored, secret) || strings.Contains(stored, hex.EncodeToString([]byte(secret))) {
			t.Errorf("the database holds %q", secret)
		}
	}
	if !strings.Contains(stored, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Error("the database holds no argon2id hash")
	}
}

func TestANewPasswordEndsSessionsButNotAPITokens(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	phone := s.member("ada")
	laptop, bot := apptest.Must(s.Players.SignIn(ctx, stranger, ada)), s.apiToken(callerOf(phone), "bot")
	change := func(from players.Caller, old, next string) (players.Session, error) {
		return s.Players.ChangePassword(ctx, from, players.PasswordChange{Password: old, NewPassword: next})
	}
	wantCode(t, "a guest", errorOf(change(s.guest("Guest", player.UTC), "", newPassword)), fault.WrongPhase)
	wantCode(t, "a wrong password", errorOf(change(callerOf(phone), newPassword, newPassword)), fault.Forbidden)
	wantCode(t, "a weak one", errorOf(change(callerOf(phone), password, "12345678")), fault.InvalidRequest)

	next := apptest.Must(change(callerOf(phone), password, newPassword))
	s.wantHolder("", phone.Token, laptop.Token)
	s.wantHolder(phone.ID, next.Token, bot.Token)
	wantCode(t, "the old password", errorOf(s.Players.SignIn(ctx, stranger, ada)), fault.Unauthorized)

	wantCode(t, "signing out", s.Players.SignOut(ctx, next.Token), "")
	s.wantHolder("", next.Token)
	s.wantHolder(phone.ID, bot.Token)
}

func TestARecoveryCodeWorksOnceAndShutsOutEveryoneElse(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	first, other := s.member("ada"), s.member("bob")
	bot := s.apiToken(callerOf(first), "bot")
	spend := func(username, code, next string) error {
		return errorOf(s.Players.Recover(ctx, stranger, players.Recovery{Username: username, RecoveryCode: code, NewPassword: next}))
	}
	wantCode(t, "a new code without the password", errorOf(s.Players.NewRecoveryCode(ctx, callerOf(first), "")), fault.Forbidden)
	code := apptest.Must(s.Players.NewRecoveryCode(ctx, callerOf(first), password))
	wantCode(t, "a replaced code", spend("ada", first.RecoveryCode, newPassword), fault.Unauthorized)
	wantCode(t, "another account's code", spend("ada", other.RecoveryCode, newPassword), fault.Unauthorized)
	wantCode(t, "no account and no code", spend("nobody", "", newPassword), fault.Unauthorized)
	wantCode(t, "a weak password, which spends nothing", spend("ada", code, "moss"), fault.InvalidRequest)

	copied := strings.ToLower(strings.NewReplacer("-", " ", "O", "0", "I", "1", "B", "8").Replace(code))
	if got := atOnce(3, func(int) error { return spend("ADA", copied, newPassword) }); got[""] != 1 || got[fault.Unauthorized] != 2 {
		t.Errorf("three uses of one code got %v", got)
	}
	s.wantHolder("", first.Token, bot.Token)
	s.wantHolder(other.ID, other.Token)
	wantCode(t, "a request that was under way", errorOf(s.Players.IssueAPIToken(ctx, callerOf(first), "heir")), fault.Unauthorized)
	wantCode(t, "the new password", errorOf(s.Players.SignIn(ctx, stranger, players.Credentials{Username: "ada", Password: newPassword})), "")
}

func TestAPITokensAreFewAndOnlyTheirOwnerRevokesThem(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	owner := s.guest("Owner", player.UTC)
	first := s.apiToken(owner, "first")
	wantCode(t, "a label in use", errorOf(s.Players.IssueAPIToken(ctx, owner, "first")), fault.InvalidRequest)
	if got := atOnce(25, func(i int) error { return errorOf(s.Players.IssueAPIToken(ctx, owner, fmt.Sprint(i))) }); got[""] != 19 {
		t.Errorf("25 more tokens got %v, want room for 19", got)
	}
	wantCode(t, "someone else", s.Players.RevokeAPIToken(ctx, s.Player(t, "Other"), first.ID), fault.NotFound)
	s.wantHolder(owner.ID, first.Token)
	wantCode(t, "the owner", s.Players.RevokeAPIToken(ctx, owner.Player, first.ID), "")
	s.wantHolder("", first.Token)
	s.wantHolder(owner.ID, owner.Token)
}
