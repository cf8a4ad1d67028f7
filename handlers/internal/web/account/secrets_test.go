package account_test

import (
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

func secretOn(page sitetest.Reply) string {
	page.T.Helper()
	found := regexp.MustCompile(`id="secret"[^>]*>([^<]+)`).FindStringSubmatch(page.HTML)
	if found == nil {
		page.T.Fatalf("%s shows no secret", page.Request.URL)
	}
	return found[1]
}

func TestReloadingOrResendingNeitherLosesNorReplacesASecret(t *testing.T) {
	server := servertest.New(t)
	browser := sitetest.NewFormClient(t, server)
	reveal := func(page, action string, fields ...string) string {
		t.Helper()
		fields = append(fields, ui.OnceField, browser.Get(page).Once(action))
		// The first answer is lost, with its cookies.
		lost := sitetest.NewFormClient(t, server)
		site := apptest.Must(url.Parse(server.URL))
		lost.Client.Jar.SetCookies(site, browser.Client.Jar.Cookies(site))
		secret := secretOn(lost.Post(action, fields...))
		again := browser.Post(action, fields...)
		if again.Request.Method != http.MethodGet {
			t.Errorf("a reload would send %s again", action)
		}
		if resent, reloaded := secretOn(again), secretOn(browser.Get(again.Request.URL.Path)); resent != secret || reloaded != secret {
			t.Errorf("%s showed %q, then %q and %q", action, secret, resent, reloaded)
		}
		return secret
	}
	link := apptest.Must(server.Players.SetupPath(t.Context()))
	reveal(link, "/setup", "key", link[len("/setup?key="):], "username", "root", "password", firstPassword)
	browser.Post("/sign-out")
	browser.Get("/account/recovery-code").Without(`id="secret"`)

	browser.Post("/account/name", "name", "Ada")
	reveal("/sign-up", "/sign-up", "username", "ada", "password", firstPassword)
	code := reveal("/account", "/account/recovery-code", "password", firstPassword)
	browser.Post("/sign-out")
	reveal("/recover", "/recover", "username", "ada", "code", code, "password", secondPassword)
	bot := server.As(t, reveal("/account", "/account/tokens", "label", "My bot"))
	bot.Get("/me").OK()
	browser.Post("/account/saved", "occasion", "new_token")
	browser.Get("/account/tokens").Want(http.StatusOK, "no longer kept").Without(`id="secret"`)

	// A code that has been replaced from elsewhere is not shown as if it worked.
	secretOn(browser.Get("/account/recovery-code"))
	bot.Post("/me/recovery-code", map[string]string{"password": secondPassword}).OK()
	browser.Get("/account/recovery-code").Without(`id="secret"`)

	program := sitetest.FormClient{T: t, Origin: server.URL, Client: &http.Client{}}
	secretOn(program.Post("/sign-up", "username", "bob", "password", firstPassword))
}

func TestASignInFormOpenedBeforePlayingStillBringsTheGamesAlong(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	account := apptest.Must(server.Players.SignUp(t.Context(), players.Caller{}, players.Credentials{Username: "ada", Password: firstPassword}))
	browser := sitetest.NewFormClient(t, server)
	for _, door := range []string{"/sign-in", "/recover"} {
		browser.Get(door).Want(http.StatusOK, `<input type="hidden" name="merge" value="on">`)
	}
	browser.Post(ui.PuzzlePath(daily) + "/start")
	browser.Post("/sign-in", "username", "ada", "password", firstPassword, "merge", "on")
	server.As(t, account.Token).Get("/puzzles/" + daily.ID + "/attempt").OK()
}
