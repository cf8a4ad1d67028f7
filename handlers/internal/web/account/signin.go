package account

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/player"
	views "github.com/wordlink/wordlink/views/account"
)

func (s site) mountSignIn(r kit.Routes) {
	s.mountDoor(r, "/sign-in", views.SignInPage, s.submitSignIn)
	s.mountDoor(r, "/sign-up", views.SignUpPage, s.submitSignUp)
	s.mountDoor(r, "/recover", views.RecoverPage, s.submitRecovery)
	s.mountDoor(r.With(s.withSetupKey), "/setup", views.SetupPage, s.submitSetup)
	r.POST("/sign-out", s.signOut)
}

// mountDoor adds a form that leads into an account.
func (s site) mountDoor(r kit.Routes, path string, page func(views.Door) templ.Component, submit echo.HandlerFunc) {
	show := func(c echo.Context, refused views.Refused, status int) error {
		account, err := s.App.Players.Account(c.Request().Context(), kit.Visitor(c))
		if err != nil {
			return err
		}
		return s.Render(c, status, page(views.Door{
			Player: kit.Visitor(c), Account: account, Refused: refused, Next: kit.NextPath(c, ""), SetupKey: c.FormValue("key"),
		}))
	}
	r.GET(path, func(c echo.Context) error { return show(c, views.Refused{}, http.StatusOK) })
	r.POST(path, func(c echo.Context) error {
		err := kit.ErrNoCookies
		if !kit.BlocksCookies(c) {
			err = submit(c)
		}
		if refused, status := refusedForm(c, err); status != 0 {
			return show(c, refused, status)
		}
		return err
	})
}

func typedCredentials(c echo.Context) players.Credentials {
	return players.Credentials{Username: c.FormValue("username"), Password: c.FormValue("password")}
}

// merging is the claimant, without their guest if they said that it is someone else's.
func merging(c echo.Context) players.Caller {
	from := claimant(c)
	if c.FormValue("merge") == "" {
		from.Player = player.Player{}
	}
	return from
}

func (s site) submitSignIn(c echo.Context) error {
	session, err := s.App.Players.SignIn(c.Request().Context(), merging(c), typedCredentials(c))
	if err != nil {
		return err
	}
	s.SignIn(c, session.Player, session.Token)
	return s.Done(c, kit.NextPath(c, "/"), "You are signed in as "+session.Username+".")
}

func (s site) submitSignUp(c echo.Context) error {
	session, err := s.App.Players.SignUp(c.Request().Context(), claimant(c), typedCredentials(c))
	if err != nil {
		return err
	}
	return s.welcome(c, session, "Your account is ready.", kit.NextPath(c, views.AccountPath))
}

func (s site) submitRecovery(c echo.Context) error {
	session, err := s.App.Players.Recover(c.Request().Context(), merging(c), players.Recovery{
		Username: c.FormValue("username"), RecoveryCode: c.FormValue("code"), NewPassword: c.FormValue("password"),
	})
	if err != nil {
		return err
	}
	return s.welcome(c, session, "Your password is changed, and the old code is spent.", kit.NextPath(c, views.AccountPath))
}

func (s site) withSetupKey(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := s.App.Players.CheckSetupKey(c.Request().Context(), c.FormValue("key")); err != nil {
			return err
		}
		return next(c)
	}
}

func (s site) submitSetup(c echo.Context) error {
	session, err := s.App.Players.SetUp(c.Request().Context(), kit.Visitor(c), c.FormValue("key"), typedCredentials(c))
	if err != nil {
		return err
	}
	return s.welcome(c, session, "You are this site’s first admin.", "/admin")
}

// welcome signs in and shows the new recovery code. It does not redirect, since
// the code would have to be kept somewhere meanwhile.
func (s site) welcome(c echo.Context, session players.Session, news, next string) error {
	s.SignIn(c, session.Player, session.Token)
	return s.Render(c, http.StatusOK, views.RecoveryCodePage(news, session.RecoveryCode, next))
}

func (s site) signOut(c echo.Context) error {
	if err := s.App.Players.SignOut(c.Request().Context(), kit.Cookie(c, kit.TokenCookie)); err != nil {
		return err
	}
	s.ClearCookie(c, kit.TokenCookie)
	return s.Done(c, kit.NextPath(c, "/"), "You are signed out.")
}
