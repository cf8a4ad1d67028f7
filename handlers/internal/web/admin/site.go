package admin

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/settings"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

func (s site) siteSettings(c echo.Context, f ui.Form[admin.SiteForm]) (templ.Component, error) {
	stored, err := s.App.Settings.Read(c.Request().Context())
	view := admin.Site{SiteSettings: stored, Dictionaries: s.App.Catalog.Dictionaries(), Today: s.App.Schedule.Today(kit.Visitor(c).Zone)}
	view.EarliestDay, view.LatestDay = settings.FirstDays(s.App.Now())
	return admin.SitePage(f, view), err
}

func (s site) configureSite(c echo.Context, sent admin.SiteForm) error {
	changes := settings.SiteChanges{Name: &sent.Name, Dictionary: &sent.Dictionary, Language: &sent.Language, About: &sent.About}
	// The field is gone once the day is fixed.
	if sent.FirstDay != "" {
		changes.FirstDay = &sent.FirstDay
	}
	_, err := s.App.Settings.Change(c.Request().Context(), kit.Visitor(c), changes, locale.Codes())
	if sent.Welcome {
		return s.finish(c, err, "/admin", "The site is yours. You can change these settings under Site.")
	}
	return s.reload(c, err, "The settings are saved.")
}
