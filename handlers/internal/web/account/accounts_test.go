package account_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

const firstPassword, secondPassword = "lantern gravel moss", "harbour thistle ink"

// enterAs fills in and sends a form that leads into an account.
func enterAs(page *browsertest.Page, username, password string) {
	page.Fill("#username", username)
	page.Submit("#password", password)
}

func TestHistoryFollowsAnAccountToANewPhone(t *testing.T) {
	server, monday := sitetest.ColdToWarm(t)
	old := sitetest.AtTheBoard(t, server, monday, browsertest.Options{})
	sitetest.Climb(old, "cord", "card", "ward", "warm")
	old.Go("/account")
	old.Audit("account-guest")
	old.Press("Create an account")
	old.Fill("#password", firstPassword)
	old.Press("Show password")
	old.WaitFor("#password[type=text]")
	old.Audit("sign-up")
	old.Fill("#username", "ada")
	// The second of two taps must not replace the answer that has the code.
	sitetest.SubmitTwice(t, old)
	code := old.Text("#secret")
	old.Reload()
	old.WaitText("#secret", code)
	old.Press("Copy")
	old.WaitText("#copy-secret", "Copied")
	old.Audit("recovery-code")
	old.Press("I have saved it")
	old.WaitText("main", "Signed in as ada.")

	// The next day, on a new phone, she plays before she thinks of signing in.
	server.Clock.Advance(24 * time.Hour)
	phone := sitetest.AtTheBoard(t, server, server.SetDaily(t, "en-us", "cold", "card"), browsertest.Options{})
	sitetest.Climb(phone, "cord", "card")
	phone.Go("/sign-in")
	enterAs(phone, "Ada", secondPassword)
	phone.WaitText("form [role=alert]", "do not match")
	if username, password := phone.Value("#username"), phone.Value("#password"); username != "Ada" || password != "" {
		t.Errorf("after a refusal the fields hold %q and %q", username, password)
	}
	phone.Wait(`document.activeElement.id === "password"`)
	phone.Audit("sign-in")
	phone.Press("Forgot your password?")
	phone.Fill("#code", strings.ToLower(code))
	phone.Audit("recover")
	enterAs(phone, "ada", secondPassword)
	if phone.Text("#secret") == code {
		t.Error("the spent code is shown again")
	}
	phone.Go("/")
	phone.WaitText("main", "2-day streak")
	phone.Go(ui.PuzzlePath(monday))
	phone.WaitText(".verdict", "‘cold’ to ‘warm’ in 4 steps")
	old.Reload()
	old.WaitText("main", "You are playing as a guest.")

	phone.Go("/account")
	phone.Submit("#zone", "america/new york")
	phone.WaitText("#time-zone", "Your day moves to America/New York")
	phone.Press("API tokens")
	phone.Submit("#label", "My bot")
	server.As(t, phone.Text("#secret")).Get("/me/account").OK().Want("username", "ada")
	phone.Audit("new-token")
	phone.Press("Done")
	phone.Submit("#name", "Sh1t head")
	phone.WaitText("#name-note", "choose another name")
	browsertest.Eval[int](phone, `document.querySelectorAll(".setting").forEach((setting) => { setting.open = true; }), 0`)
	phone.Audit("account")
}

func TestEveryAccountFormWorksWithoutJavaScript(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{NoScript: true})
	sitetest.Climb(page, "cord")
	page.Go("/sign-up?next=" + ui.PuzzlePath(daily))
	enterAs(page, "ada", firstPassword)
	page.Press("I have saved it")
	sitetest.WaitAtWord(page, "cord")

	page.Go("/account")
	page.Submit("#name", "Cassandra")
	page.WaitText(".flash", "Leaderboards now show you as Cassandra.")
	page.Submit("#zone", "Mars")
	page.WaitText("#zone-note", "is not a time zone")
	page.Submit("#zone", "Asia/Tokyo")
	page.Press("Stay in UTC")
	page.WaitText(".flash", "Your day runs in UTC.")

	page.Press("API tokens")
	page.Submit("#label", "My bot")
	bot := server.As(t, page.Text("#secret"))
	page.Press("Done")
	page.Press("API tokens")
	page.Press("Revoke My bot")
	page.WaitText(".flash", "no longer works")
	bot.Get("/me").WantProblem(http.StatusUnauthorized, "unauthorized")

	page.Press("Password")
	page.Fill("#current-password", firstPassword)
	page.Submit("#new_password", secondPassword)
	page.WaitText(".flash", "Your password is changed")
	page.Press("Recovery code")
	page.Submit("#code-password", firstPassword)
	page.WaitText("#code-password-note", "not your current password")
	page.Submit("#code-password", secondPassword)
	page.Press("I have saved it")

	page.Press("Sign out")
	page.WaitText(".flash", "You are signed out.")
	page.Go("/sign-in?next=/account")
	enterAs(page, "ada", secondPassword)
	page.Press("Delete your data")
	page.Submit("#delete-password", secondPassword)
	page.WaitText(".flash", "Your data is deleted.")
	page.Go(ui.PuzzlePath(daily))
	page.WaitText("main button", "Play")
}

func TestTheSetupLinkSurvivesABrowserThatBlocksCookies(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	link := apptest.Must(server.Players.SetupPath(t.Context()))
	page := browsertest.Open(t, server.URL, browsertest.Options{})
	loseCookies := func() {
		for _, name := range []string{"wordlink_probe", "wordlink_zone"} {
			browsertest.Call(page, network.DeleteCookies, network.DeleteCookiesParams{Name: name, URL: server.URL})
		}
	}
	page.Go(ui.PuzzlePath(daily))
	loseCookies()
	page.Press("Play")
	page.WaitText("h1", "Wordlink needs a cookie")
	page.Audit("no-cookies")
	page.Press("Try again")
	page.WaitText("main button", "Play")

	page.Go(link)
	page.Audit("setup")
	loseCookies()
	enterAs(page, "root", firstPassword)
	page.WaitText("form [role=alert]", "blocking cookies")
	page.Submit("#password", firstPassword)
	page.WaitText("main", "You are this site’s first admin.")
	page.Go("/sign-in")
	page.Audit("signed-in")
	page.Go(link)
	page.WaitText("main", "has expired or has been used")
}

// sessionOf is the token in a client's cookie.
func sessionOf(f sitetest.FormClient) string {
	for _, cookie := range f.Client.Jar.Cookies(apptest.Must(url.Parse(f.Origin))) {
		if cookie.Name == "wordlink_token" {
			return cookie.Value
		}
	}
	return ""
}

func TestASharedComputerKeepsItsPeopleApart(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	apptest.Must(server.Players.SignUp(t.Context(), players.Caller{}, players.Credentials{Username: "ada", Password: firstPassword}))
	computer := sitetest.NewFormClient(t, server)
	computer.Post(ui.PuzzlePath(daily) + "/start")
	guest := sessionOf(computer)
	computer.Get("/sign-in").Want(http.StatusOK, `name="merge" checked`)

	computer.Post("/sign-in", "username", "ada", "password", firstPassword).Want(http.StatusOK, "You are signed in as ada.")
	session := sessionOf(computer)
	server.As(t, guest).Get("/me/account").OK().Want("username", nil)
	export := computer.Get("/account/export").Want(http.StatusOK, `"username": "ada"`, `"attempts": []`).Without("argon2", session)
	if got := export.Header.Get("Cache-Control"); got != "no-store" {
		t.Errorf("the export has Cache-Control %q", got)
	}

	forged := apptest.Must(http.NewRequest(http.MethodPost, server.URL+"/sign-out", nil))
	forged.Header.Set("Origin", "https://elsewhere.example")
	forged.Header.Set("Cookie", "wordlink_token="+session)
	servertest.Send(t, forged).WantStatus(http.StatusForbidden)
	server.As(t, session).Get("/me").OK()

	computer.Post("/sign-out")
	server.As(t, session).Get("/me").WantProblem(http.StatusUnauthorized, "unauthorized")
	computer.Get("/account").Want(http.StatusOK, "playing as a guest").Without("Export your data")

	computer.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for next, want := range map[string]string{
		"/stats?a=b": "/stats?a=b", "//elsewhere.example": "/", `/\elsewhere.example`: "/", "/\t/elsewhere.example": "/",
		"https://elsewhere.example": "/", "javascript:alert(1)": "/", "/a\r\nSet-Cookie: b": "/",
	} {
		if got := computer.Post("/sign-out", "next", next).Header.Get("Location"); got != want {
			t.Errorf("next=%q leads to %q, want %q", next, got, want)
		}
	}
}
