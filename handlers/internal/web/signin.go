package web

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountSignIn(r routes) {
	s.mountDoor(r, "/sign-in", views.SignInPage, s.submitSignIn)
	s.mountDoor(r, "/sign-up", views.SignUpPage, s.submitSignUp)
	s.mountDoor(r, "/recover", views.RecoverPage, s.submitRecovery)
	s.mountDoor(r.with(s.withSetupKey), "/setup", views.SetupPage, s.submitSetup)
	r.POST("/sign-out", s.signOut)
}

// mountDoor adds a form that leads into an account.
func (s *Site) mountDoor(r routes, path string, page func(views.Door) templ.Component, submit echo.HandlerFunc) {
	show := func(c echo.Context, refused views.Refused, status int) error {
		account, err := s.app.Players.Account(c.Request().Context(), visitor(c))
		if err != nil {
			return err
		}
		return s.render(c, status, page(views.Door{
			Player: visitor(c), Account: account, Refused: refused, Next: nextPath(c, ""), SetupKey: c.FormValue("key"),
		}))
	}
	r.GET(path, func(c echo.Context) error { return show(c, views.Refused{}, http.StatusOK) })
	r.POST(path, func(c echo.Context) error {
		err := errNoCookies
		if !blocksCookies(c) {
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

func (s *Site) submitSignIn(c echo.Context) error {
	session, err := s.app.Players.SignIn(c.Request().Context(), merging(c), typedCredentials(c))
	if err != nil {
		return err
	}
	s.signIn(c, session.Player, session.Token)
	return s.done(c, nextPath(c, "/"), "You are signed in as "+session.Username+".")
}

func (s *Site) submitSignUp(c echo.Context) error {
	session, err := s.app.Players.SignUp(c.Request().Context(), claimant(c), typedCredentials(c))
	if err != nil {
		return err
	}
	return s.welcome(c, session, "Your account is ready.", nextPath(c, views.AccountPath))
}

func (s *Site) submitRecovery(c echo.Context) error {
	session, err := s.app.Players.Recover(c.Request().Context(), merging(c), players.Recovery{
		Username: c.FormValue("username"), RecoveryCode: c.FormValue("code"), NewPassword: c.FormValue("password"),
	})
	if err != nil {
		return err
	}
	return s.welcome(c, session, "Your password is changed, and the old code is spent.", nextPath(c, views.AccountPath))
}

func (s *Site) withSetupKey(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := s.app.Players.CheckSetupKey(c.Request().Context(), c.FormValue("key")); err != nil {
			return err
		}
		return next(c)
	}
}

func (s *Site) submitSetup(c echo.Context) error {
	session, err := s.app.Players.SetUp(c.Request().Context(), visitor(c), c.FormValue("key"), typedCredentials(c))
	if err != nil {
		return err
	}
	return s.welcome(c, session, "You are this site’s first admin.", "/admin")
}

// welcome signs in and shows the new recovery code. It does not redirect, since
// the code would have to be kept somewhere meanwhile.
func (s *Site) welcome(c echo.Context, session players.Session, news, next string) error {
	s.signIn(c, session.Player, session.Token)
	return s.render(c, http.StatusOK, views.RecoveryCodePage(news, session.RecoveryCode, next))
}

func (s *Site) signOut(c echo.Context) error {
	if err := s.app.Players.SignOut(c.Request().Context(), cookie(c, tokenCookie)); err != nil {
		return err
	}
	s.clearCookie(c, tokenCookie)
	return s.done(c, nextPath(c, "/"), "You are signed out.")
}
