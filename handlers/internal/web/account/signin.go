package account

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/player"
	views "github.com/wordlink/wordlink/views/account"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

func (s site) mountSignIn(r kit.Routes) {
	s.mountDoor(r, "/sign-in", views.SignInPage, s.submitSignIn)
	s.mountDoor(r, "/sign-up", views.SignUpPage, s.submitSignUp)
	s.mountDoor(r, "/recover", views.RecoverPage, s.submitRecovery)
	s.mountDoor(r.With(s.withSetupKey), "/setup", views.SetupPage, s.submitSetup)
}

// mountDoor adds a form that leads into an account.
func (s site) mountDoor(r kit.Routes, path string, door func(views.Door) templ.Component, enter func(echo.Context, views.Fields) error) {
	page := func(c echo.Context, form ui.Form[views.Fields]) (templ.Component, error) {
		form.Values.Next = kit.OwnPath(form.Values.Next, "")
		account, err := s.App.Players.Account(c.Request().Context(), kit.Visitor(c))
		if err != nil {
			return nil, err
		}
		standing, err := s.App.Players.Standing(c.Request().Context(), kit.Visitor(c))
		return door(views.Door{Player: kit.Visitor(c), Account: account, Standing: standing, Form: form}), err
	}
	r.GET(path, kit.Show(s.Site, page))
	r.POST(path, s.submit(func(c echo.Context, sent views.Fields) error {
		if kit.BlocksCookies(c) {
			return kit.ErrNoCookies
		}
		return enter(c, sent)
	}, page))
}

func typedCredentials(sent views.Fields) players.Credentials {
	return players.Credentials{Username: sent.Username, Password: sent.Password}
}

// merging is the claimant, without their guest if they said that it is someone else's.
func merging(c echo.Context, sent views.Fields) players.Caller {
	from := claimant(c)
	if !sent.Merge {
		from.Player = player.Player{}
	}
	return from
}

func (s site) submitSignIn(c echo.Context, sent views.Fields) error {
	session, err := s.App.Players.SignIn(c.Request().Context(), merging(c, sent), typedCredentials(sent))
	if err != nil {
		return err
	}
	s.SignIn(c, session.Player, session.Token)
	return s.Done(c, kit.OwnPath(sent.Next, "/"), locale.T(c.Request().Context(), "You are signed in as %s.", session.Username))
}

func (s site) submitSignUp(c echo.Context, sent views.Fields) error {
	session, err := s.App.Players.SignUp(c.Request().Context(), claimant(c), typedCredentials(sent))
	if err != nil {
		return err
	}
	return s.welcome(c, session, views.SignedUp, kit.OwnPath(sent.Next, views.AccountPath))
}

func (s site) submitRecovery(c echo.Context, sent views.Fields) error {
	session, err := s.App.Players.Recover(c.Request().Context(), merging(c, sent), players.Recovery{
		Username: sent.Username, RecoveryCode: sent.Code, NewPassword: sent.Password,
	})
	if err != nil {
		return err
	}
	return s.welcome(c, session, views.Recovered, kit.OwnPath(sent.Next, views.AccountPath))
}

func (s site) withSetupKey(next echo.HandlerFunc) echo.HandlerFunc {
	return kit.Takes(func(c echo.Context, sent views.Fields) error {
		if err := s.App.Players.CheckSetupKey(c.Request().Context(), sent.SetupKey); err != nil {
			return err
		}
		return next(c)
	})
}

func (s site) submitSetup(c echo.Context, sent views.Fields) error {
	session, err := s.App.Players.SetUp(c.Request().Context(), kit.Visitor(c), sent.SetupKey, typedCredentials(sent))
	if err != nil {
		return err
	}
	return s.welcome(c, session, views.SetUp, "/admin/site?welcome=1")
}

// welcome signs in and shows the new recovery code.
func (s site) welcome(c echo.Context, session players.Session, occasion views.Occasion, next string) error {
	s.SignIn(c, session.Player, session.Token)
	return s.reveal(c, recoveryCodePath, views.Secret{Text: session.RecoveryCode, Occasion: occasion, Next: next})
}

func (s site) signOut(c echo.Context, sent views.Fields) error {
	if err := s.App.Players.SignOut(c.Request().Context(), kit.VisitorToken(c)); err != nil {
		return err
	}
	s.SignOut(c)
	s.forgetSecrets(c)
	return s.Done(c, kit.OwnPath(sent.Next, "/"), locale.T(c.Request().Context(), "You are signed out."))
}
