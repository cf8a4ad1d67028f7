package account

import (
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/account"
	"github.com/wordlink/wordlink/views/locale"
)

const (
	recoveryCodePath = "/account/recovery-code"
	newTokenPath     = "/account/tokens"
	// secretLife is how long the page of a secret can be reloaded.
	secretLife = time.Hour
)

// secretCookies has the cookie behind each page of a secret. The server keeps only hashes.
var secretCookies = map[string]string{recoveryCodePath: "wordlink_new_code", newTokenPath: "wordlink_new_token"}

func (s site) mountSecrets(r kit.Routes) {
	r.GET(recoveryCodePath, s.showSecret)
	r.GET(newTokenPath, s.showSecret)
	r.POST(views.SavedPath, kit.Takes(s.secretSaved))
}

// reveal leads to a page that shows a new secret, so that a reload does not send
// the form again. A program, which may keep no cookies, gets the page at once.
func (s site) reveal(c echo.Context, path string, secret views.Secret) error {
	if !kit.HasOnce(c) {
		return s.Render(c, http.StatusOK, views.SecretPage(secret))
	}
	// A browser would drop the whole cookie for being too long.
	const longestNext = 500
	if len(secret.Next) > longestNext {
		secret.Next = views.AccountPath
	}
	encoded, err := json.Marshal(secret)
	if err != nil {
		return err
	}
	s.SetCookie(c, secretCookies[path], string(encoded), secretLife)
	return kit.Redirect(c, path)
}

func (s site) showSecret(c echo.Context) error {
	var secret views.Secret
	_ = json.Unmarshal([]byte(kit.Cookie(c, secretCookies[c.Path()])), &secret) // a mangled cookie counts as none
	works, err := s.worksForVisitor(c, secret)
	if err != nil {
		return err
	}
	if works {
		return s.Render(c, http.StatusOK, views.SecretPage(secret))
	}
	if secret.Text != "" || !kit.Visitor(c).Known() {
		return kit.Redirect(c, views.AccountPath)
	}
	return s.Done(c, views.AccountPath, locale.T(c.Request().Context(), "That page is no longer kept. If you did not save what it showed, make a new one here."))
}

// worksForVisitor is false for a secret that has been replaced or revoked, or is someone else's.
func (s site) worksForVisitor(c echo.Context, secret views.Secret) (bool, error) {
	if secret.Occasion != views.NewToken {
		return s.App.Players.IsRecoveryCode(c.Request().Context(), kit.Visitor(c), secret.Text)
	}
	holder, err := s.App.Players.ByToken(c.Request().Context(), secret.Text)
	if errors.Is(err, players.ErrUnknownToken) {
		return false, nil
	}
	return holder.ID == kit.Visitor(c).ID, err
}

func (s site) secretSaved(c echo.Context, sent views.Fields) error {
	path := recoveryCodePath
	if sent.Occasion == views.NewToken {
		path = newTokenPath
	}
	s.ClearCookie(c, secretCookies[path])
	return kit.Redirect(c, kit.OwnPath(sent.Next, views.AccountPath))
}

func (s site) forgetSecrets(c echo.Context) {
	for _, name := range secretCookies {
		s.ClearCookie(c, name)
	}
}
