// Package account serves signing in, and a player's own settings.
package account

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/problem"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	views "github.com/wordlink/wordlink/views/account"
	"github.com/wordlink/wordlink/views/ui"
)

type site struct{ *kit.Site }

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r.GET(views.AccountPath, func(c echo.Context) error { return s.showAccount(c, views.Refused{}, http.StatusOK) })
	r.POST("/account/name", s.accountAction(s.renameSelf))
	r.POST("/account/zone", s.accountAction(s.chooseZone))
	r.POST("/account/password", s.accountAction(s.changePassword))
	r.POST("/account/recovery-code", s.accountAction(s.newRecoveryCode))
	r.POST("/account/tokens", s.accountAction(s.issueToken))
	r.POST("/account/tokens/revoke", s.accountAction(s.revokeToken))
	r.POST("/account/delete", s.accountAction(s.deleteSelf))
	r.GET("/account/export", s.exportSelf)
	// A browser that restores a tab asks for a form's address with GET.
	r.GET("/account/*", func(c echo.Context) error { return kit.Redirect(c, views.AccountPath) })
	s.mountSignIn(r)
	r.POST("/zone", s.reportZone)
}

func (s site) showAccount(c echo.Context, refused views.Refused, status int) error {
	ctx, page := c.Request().Context(), views.AccountSettings{Player: kit.Visitor(c), Refused: refused, Now: s.App.Now()}
	var err error
	if page.Account, err = s.App.Players.Account(ctx, page.Player); err != nil {
		return err
	}
	if page.Tokens, err = s.App.Players.APITokens(ctx, page.Player); err != nil {
		return err
	}
	return s.Render(c, status, views.AccountPage(page))
}

// accountAction handles a form of the account page, which shows any refusal.
func (s site) accountAction(action echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := action(c)
		if refused, status := refusedForm(c, err); status != 0 {
			return s.showAccount(c, refused, status)
		}
		return err
	}
}

// refusedForm describes an error that belongs beside the form. For any other,
// the status is 0. A wrong password is 422, since 401 asks for HTTP authentication.
func refusedForm(c echo.Context, err error) (views.Refused, int) {
	status := kit.StatusOf(err)
	switch {
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		status = http.StatusUnprocessableEntity
	case !kit.IsRefusal(err) && status != http.StatusTooManyRequests && fault.CodeOf(err) != fault.Unavailable:
		return views.Refused{}, 0
	}
	return views.Refused{Action: c.Path(), Reason: problem.From(err).Detail, Typed: c.Request().PostForm}, status
}

// claimant is the visitor, with what the checks on secrets need to know.
func claimant(c echo.Context) players.Caller {
	return players.Caller{Player: kit.Visitor(c), Address: limit.Address(c.RealIP()), Token: kit.VisitorToken(c)}
}

func (s site) updateSelf(c echo.Context, profile players.Profile) (player.Player, error) {
	who, err := s.Enrol(c)
	if err != nil {
		return who, err
	}
	return s.App.Players.Update(c.Request().Context(), who, profile)
}

func (s site) renameSelf(c echo.Context) error {
	who, err := s.updateSelf(c, players.Profile{Name: new(c.FormValue("name"))})
	if err != nil {
		return err
	}
	return s.Done(c, views.AccountPath, "Leaderboards now show you as "+who.Name+".")
}

// typedZone forgives spaces and missing capitals, as in "america/new york".
func typedZone(typed string) string {
	words := strings.Fields(strings.ReplaceAll(typed, "_", " "))
	exact := strings.Join(words, "_")
	titled := strings.ReplaceAll(cases.Title(language.Und).String(strings.Join(words, " ")), " ", "_")
	for _, name := range []string{exact, titled, strings.ToUpper(exact)} {
		if _, err := player.ParseZone(name); err == nil {
			return name
		}
	}
	return typed
}

func (s site) chooseZone(c echo.Context) error {
	who, err := s.updateSelf(c, players.Profile{Zone: new(typedZone(c.FormValue("zone")))})
	if err != nil {
		return err
	}
	if who.NextZone != nil {
		return s.Done(c, views.AccountPath, views.ZoneChange(who, s.App.Now()))
	}
	return s.Done(c, views.AccountPath, "Your day runs in "+ui.ZoneName(who.Zone)+".")
}

func (s site) changePassword(c echo.Context) error {
	change := players.PasswordChange{Password: c.FormValue("password"), NewPassword: c.FormValue("new_password")}
	session, err := s.App.Players.ChangePassword(c.Request().Context(), claimant(c), change)
	if err != nil {
		return err
	}
	s.SignIn(c, session.Player, session.Token)
	return s.Done(c, views.AccountPath, "Your password is changed, and your other devices are signed out.")
}

func (s site) newRecoveryCode(c echo.Context) error {
	code, err := s.App.Players.NewRecoveryCode(c.Request().Context(), claimant(c), c.FormValue("password"))
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.RecoveryCodePage("Your old code no longer works.", code, views.AccountPath))
}

func (s site) issueToken(c echo.Context) error {
	if _, err := s.Enrol(c); err != nil {
		return err
	}
	issued, err := s.App.Players.IssueAPIToken(c.Request().Context(), claimant(c), c.FormValue("label"))
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.NewTokenPage(issued))
}

func (s site) revokeToken(c echo.Context) error {
	if err := s.App.Players.RevokeAPIToken(c.Request().Context(), kit.Visitor(c), c.FormValue("id")); err != nil {
		return err
	}
	return s.Done(c, views.AccountPath, "That token no longer works.")
}

func (s site) exportSelf(c echo.Context) error {
	if !kit.Visitor(c).Known() {
		return s.Done(c, views.AccountPath, "Nothing is stored about you yet.")
	}
	export, err := s.App.Players.Export(c.Request().Context(), kit.Visitor(c))
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentDisposition, `attachment; filename="wordlink-data.json"`)
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return c.JSONPretty(http.StatusOK, export, "  ")
}

func (s site) deleteSelf(c echo.Context) error {
	if !kit.Visitor(c).Known() {
		return kit.Redirect(c, views.AccountPath)
	}
	if err := s.App.Players.Delete(c.Request().Context(), claimant(c), c.FormValue("password")); err != nil {
		return err
	}
	s.ClearCookie(c, kit.TokenCookie)
	return s.Done(c, "/", "Your data is deleted.")
}
