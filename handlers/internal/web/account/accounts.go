// Package account serves signing in, and a player's own settings.
package account

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/problem"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	views "github.com/wordlink/wordlink/views/account"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

type site struct{ *kit.Site }

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r.POST("/zone", kit.Takes(s.reportZone))
	r.With(s.Once).POST("/sign-out", kit.Takes(s.signOut))
	r = r.With(s.NotForChildren)
	r.GET(views.AccountPath, kit.Show(s.Site, s.settings))
	r.POST("/account/name", s.submit(s.renameSelf, s.settings))
	r.POST("/account/privacy", kit.Takes(s.choosePrivacy))
	r.POST("/account/zone", s.submit(s.chooseZone, s.settings))
	once := r.With(s.Once)
	once.POST("/account/password", s.submit(s.changePassword, s.settings))
	once.POST(recoveryCodePath, s.submit(s.newRecoveryCode, s.settings))
	once.POST(newTokenPath, s.submit(s.issueToken, s.settings))
	once.POST("/account/tokens/revoke", s.submit(s.revokeToken, s.settings))
	once.POST("/account/delete", s.submit(s.deleteSelf, s.settings))
	r.GET("/account/export", s.exportSelf)
	// A browser that restores a tab asks for a form's address with GET.
	r.GET("/account/*", func(c echo.Context) error { return kit.Redirect(c, views.AccountPath) })
	s.mountSecrets(r)
	s.mountSignIn(once)
}

func (s site) settings(c echo.Context, form ui.Form[views.Fields]) (_ templ.Component, err error) {
	ctx, page := c.Request().Context(), views.AccountSettings{Player: kit.Visitor(c), Form: form, Now: s.App.Now()}
	if page.Account, err = s.App.Players.Account(ctx, page.Player); err != nil {
		return nil, err
	}
	if page.Classes, err = s.App.Classes.Own(ctx, page.Player); err != nil {
		return nil, err
	}
	page.Tokens, err = s.App.Players.APITokens(ctx, page.Player)
	return views.AccountPage(page), err
}

// submit also shows a wrong password beside its form. That is a 422, since 401
// asks for HTTP authentication.
func (s site) submit(act func(echo.Context, views.Fields) error, page kit.Page[views.Fields]) echo.HandlerFunc {
	return kit.Submit(s.Site, func(c echo.Context, sent views.Fields) error {
		err := act(c, sent)
		if status := kit.StatusOf(err); status == http.StatusUnauthorized || status == http.StatusForbidden {
			return fault.Of(fault.InvalidRequest, problem.From(err).Phrase())
		}
		return err
	}, page)
}

// claimant is the visitor, with what the checks on secrets need to know.
func claimant(c echo.Context) players.Caller {
	return players.Caller{
		Player: kit.Visitor(c), Address: limit.Address(c.RealIP()), Token: kit.VisitorToken(c), Language: locale.Words(c.Request().Context()),
	}
}

func (s site) updateSelf(c echo.Context, profile players.Profile) (player.Player, error) {
	who, err := s.Enrol(c)
	if err != nil {
		return who, err
	}
	return s.App.Players.Update(c.Request().Context(), who, profile)
}

func (s site) renameSelf(c echo.Context, sent views.Fields) error {
	who, err := s.updateSelf(c, players.Profile{Name: new(sent.Name)})
	if err != nil {
		return err
	}
	return s.confirmName(c, who)
}

func (s site) choosePrivacy(c echo.Context, sent views.Fields) error {
	who, err := s.updateSelf(c, players.Profile{Private: new(bool(sent.Private))})
	if err != nil {
		return err
	}
	return s.confirmName(c, who)
}

func (s site) confirmName(c echo.Context, who player.Player) error {
	if who.Private {
		return s.Done(c, views.AccountPath, locale.T(c.Request().Context(), "Only your groups and rooms see you as %s.", who.Name))
	}
	return s.Done(c, views.AccountPath, locale.T(c.Request().Context(), "Leaderboards now show you as %s.", who.Name))
}

func (s site) changePassword(c echo.Context, sent views.Fields) error {
	change := players.PasswordChange{Password: sent.Password, NewPassword: sent.NewPassword}
	session, err := s.App.Players.ChangePassword(c.Request().Context(), claimant(c), change)
	if err != nil {
		return err
	}
	s.SignIn(c, session.Player, session.Token)
	return s.Done(c, views.AccountPath, locale.T(c.Request().Context(), "Your password is changed, and your other devices are signed out."))
}

func (s site) newRecoveryCode(c echo.Context, sent views.Fields) error {
	code, err := s.App.Players.NewRecoveryCode(c.Request().Context(), claimant(c), sent.Password)
	if err != nil {
		return err
	}
	return s.reveal(c, recoveryCodePath, views.Secret{Text: code, Occasion: views.Replaced, Next: views.AccountPath})
}

func (s site) issueToken(c echo.Context, sent views.Fields) error {
	if _, err := s.Enrol(c); err != nil {
		return err
	}
	issued, err := s.App.Players.IssueAPIToken(c.Request().Context(), claimant(c), sent.Label)
	if err != nil {
		return err
	}
	return s.reveal(c, newTokenPath, views.Secret{Text: issued.Token, Occasion: views.NewToken, Label: issued.Label, Next: views.AccountPath})
}

func (s site) revokeToken(c echo.Context, sent views.Fields) error {
	if err := s.App.Players.RevokeAPIToken(c.Request().Context(), kit.Visitor(c), sent.TokenID); err != nil {
		return err
	}
	return s.Done(c, views.AccountPath, locale.T(c.Request().Context(), "That token no longer works."))
}

func (s site) exportSelf(c echo.Context) error {
	if !kit.Visitor(c).Known() {
		return s.Done(c, views.AccountPath, locale.T(c.Request().Context(), "Nothing is stored about you yet."))
	}
	export, err := s.App.Players.Export(c.Request().Context(), kit.Visitor(c))
	if err != nil {
		return err
	}
	return kit.SendJSON(c, "wordlink-data", export)
}

func (s site) deleteSelf(c echo.Context, sent views.Fields) error {
	if !kit.Visitor(c).Known() {
		return kit.Redirect(c, views.AccountPath)
	}
	if err := s.App.Players.Delete(c.Request().Context(), claimant(c), sent.Password); err != nil {
		return err
	}
	s.ClearCookie(c, kit.TokenCookie)
	return s.Done(c, "/", locale.T(c.Request().Context(), "Your data is deleted."))
}
