package api_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

var adasLogin = players.Credentials{Username: "ada", Password: "lantern gravel moss"}

// withAda starts a server on which the guest Ada has made an account, and
// gives her signed in on her laptop.
func withAda(t *testing.T) (server *servertest.Server, laptop *servertest.Client) {
	t.Helper()
	t.Parallel()
	server = servertest.New(t)
	laptop = server.Guest(t, "Ada")
	laptop.Token = laptop.Post("/accounts", adasLogin).WantStatus(http.StatusCreated).Text("token")
	return server, laptop
}

// solveToday has the client solve cold → warm at one over par, and gives the
// path of its leaderboard.
func solveToday(t *testing.T, server *servertest.Server, who *servertest.Client) string {
	t.Helper()
	daily := server.SetDaily(t, "en-us", "cold", "warm")
	server.Solve(t, apptest.Must(server.Players.ByToken(t.Context(), who.Token)), daily, 1)
	return "/puzzles/" + daily.ID + "/leaderboard"
}

func TestAGuestWhoSignsUpKeepsTheirIdAndGetsANewToken(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	guest := server.Guest(t, "Ada")
	guest.Get("/me/account").OK().Want("username", nil)
	created := guest.Post("/accounts", adasLogin).WantStatus(http.StatusCreated).Want("id", guest.ID)
	guest.Get("/me").WantProblem(http.StatusUnauthorized, "unauthorized")
	server.As(t, created.Text("token")).Get("/me/account").OK().Want("username", "ada")
}

func TestSigningInBringsAGuestsResultsIntoTheAccount(t *testing.T) {
	server, laptop := withAda(t)
	phone := server.Guest(t, "New Phone")
	board := solveToday(t, server, phone)
	phone.Post("/sessions", adasLogin).OK().Want("id", laptop.ID).Want("recovery_code", nil)
	laptop.Get(board).OK().Want("total", 1).Want("me.name", "Ada")
	laptop.Get("/me/export").OK().Want("attempts.0.trail.nodes.4.w", "warm").Want("attempts.0.score", 1).Want("groups", []any{})
}

func TestSigningOutEndsThatSessionAlone(t *testing.T) {
	server, laptop := withAda(t)
	phone := server.As(t, server.Guest(t, "New Phone").Post("/sessions", adasLogin).OK().Text("token"))
	phone.Do(http.MethodDelete, "/me/session", nil).OK()
	phone.Get("/me").WantProblem(http.StatusUnauthorized, "unauthorized")
	laptop.Get("/me").OK()
}

func TestAnAPITokenIsShownOnceAndWorksUntilItIsRevoked(t *testing.T) {
	server, laptop := withAda(t)
	issued := laptop.Post("/me/tokens", `{"label": "My bot"}`).OK()
	bot := server.As(t, issued.Text("token"))
	bot.Get("/me/tokens?cursor=x").WantProblem(http.StatusUnprocessableEntity, "invalid_request")
	bot.Get("/me/tokens").OK().Want("items.0.label", "My bot").Want("items.0.token", nil)
	laptop.Do(http.MethodDelete, "/me/tokens/"+issued.Text("id"), nil).OK()
	bot.Get("/me").WantProblem(http.StatusUnauthorized, "unauthorized")
}

func TestAnAPITokenAloneCannotDeleteOrTakeOverItsAccount(t *testing.T) {
	server, laptop := withAda(t)
	bot := server.As(t, laptop.Post("/me/tokens", `{"label": "My bot"}`).OK().Text("token"))
	bot.Do(http.MethodDelete, "/me", nil).WantProblem(http.StatusForbidden, "forbidden")
	bot.Post("/me/recovery-code", `{}`).WantProblem(http.StatusForbidden, "forbidden")
}

func TestAChangedPasswordProvesWhoThePlayerIs(t *testing.T) {
	_, laptop := withAda(t)
	laptop.Token = laptop.Post("/me/password", players.PasswordChange{Password: adasLogin.Password, NewPassword: "second secret"}).OK().Text("token")
	laptop.Post("/me/recovery-code", `{"password": "second secret"}`).OK()
}

func TestARecoveryCodeSetsANewPasswordOnce(t *testing.T) {
	server, laptop := withAda(t)
	code := laptop.Post("/me/recovery-code", map[string]string{"password": adasLogin.Password}).OK().Text("recovery_code")
	visitor, recovery := server.Visitor(t), players.Recovery{Username: "ada", RecoveryCode: code, NewPassword: "third secret"}
	laptop.Token = visitor.Post("/accounts/recovery", recovery).OK().Text("token")
	visitor.Post("/accounts/recovery", recovery).WantProblem(http.StatusUnauthorized, "unauthorized")
	laptop.Do(http.MethodDelete, "/me", `{"password": "third secret"}`).OK()
}

func TestADeletedAccountLeavesTheLeaderboard(t *testing.T) {
	server, laptop := withAda(t)
	board := solveToday(t, server, laptop)
	laptop.Get(board).OK().Want("total", 1)
	laptop.Do(http.MethodDelete, "/me", map[string]string{"password": adasLogin.Password}).OK()
	server.Visitor(t).Get(board).OK().Want("total", 0)
}

func TestAGuestIsDeletedWithoutAPassword(t *testing.T) {
	t.Parallel()
	servertest.New(t).Guest(t, "Passing").Do(http.MethodDelete, "/me", nil).OK()
}

func TestAForgedAddressDoesNotBuyMoreGuesses(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	guess := func(i int) servertest.Answer {
		request := apptest.Must(http.NewRequest(http.MethodPost, server.URL+"/api/v1/sessions", strings.NewReader(`{"username": "ada", "password": "a guess"}`)))
		request.Header.Set("X-Forwarded-For", "192.0.2."+strconv.Itoa(i))
		return servertest.Send(t, request)
	}
	for i := range 10 {
		guess(i).WantProblem(http.StatusUnauthorized, "unauthorized")
	}
	if wait := guess(10).WantProblem(http.StatusTooManyRequests, "rate_limited").Header.Get("Retry-After"); wait != "60" {
		t.Errorf("Retry-After is %q, want 60", wait)
	}
}

func patchMe(who *servertest.Client, field, value string) servertest.Answer {
	return who.Do(http.MethodPatch, "/me", map[string]string{field: value})
}

func TestAProfileTakesOnlyInnocentNames(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	guest := server.Guest(t, "Ada")
	for _, name := range []string{"Cassandra", "Dickens", "Scunthorpe", "李明", strings.Repeat("é", 24)} {
		patchMe(guest, "name", name).OK().Want("name", name)
	}
	for _, name := range []string{"Sh1t head", "f u c k", "", "a\x00b", "a\u202eb", strings.Repeat("é", 25)} {
		patchMe(guest, "name", name).WantProblem(http.StatusUnprocessableEntity, "invalid_request")
	}
}

func TestANewZoneMustBeRealAndWaitsADayOnceThePlayerHasPlayed(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	guest := server.Guest(t, "Ada")
	patchMe(guest, "tz", "Mars/Olympus").WantProblem(http.StatusUnprocessableEntity, "invalid_request")
	patchMe(guest, "tz", "Europe/London").OK().Want("tz", "Europe/London")

	guest.Post("/puzzles/"+server.SetDaily(t, "en-us", "cold", "warm").ID+"/attempt", nil).OK()
	patchMe(guest, "tz", "Asia/Tokyo").OK().Want("tz", "Europe/London").Want("next_tz", "Asia/Tokyo")
	server.Clock.Advance(24 * time.Hour)
	guest.Get("/me").OK().Want("tz", "Asia/Tokyo").Want("next_tz", nil)
}

func TestTheFirstAdminAppointsTheNext(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	_, key, _ := strings.Cut(apptest.Must(server.Players.SetupPath(t.Context())), "=")
	visitor, setup := server.Visitor(t), map[string]string{"key": key, "username": "root", "password": adasLogin.Password}
	root := server.As(t, visitor.Post("/accounts/first-admin", setup).WantStatus(http.StatusCreated).Want("admin", true).Text("token"))
	visitor.Post("/accounts/first-admin", setup).WantProblem(http.StatusNotFound, "not_found")

	ada := server.As(t, visitor.Post("/accounts", adasLogin).WantStatus(http.StatusCreated).Text("token"))
	ada.Post("/admin/admins", `{"username": "ada"}`).WantProblem(http.StatusForbidden, "forbidden")
	id := root.Post("/admin/admins", `{"username": "ada"}`).OK().Text("id")
	ada.Get("/admin/admins").OK().Want("items.0.username", "ada").Want("items.1.username", "root")
	next := ada.Get("/admin/admins?limit=1").OK().Want("items.1", nil).Text("next_cursor")
	ada.Get("/admin/admins?cursor="+next).OK().Want("items.0.username", "root").Want("next_cursor", nil)
	root.Do(http.MethodDelete, "/admin/admins/"+id, nil).OK()
	ada.Get("/admin/admins").WantProblem(http.StatusForbidden, "forbidden")
}
