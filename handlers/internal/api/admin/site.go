package admin

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/settings"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/views/locale"
)

type siteRequest struct{ Body settings.SiteChanges }

func (a routes) mountSite() {
	route.Handle(a.Router, curation("GET /admin/site", "getSiteSettings", "Read the site's settings"), a.getSiteSettings)
	route.Handle(a.Router, curation("PATCH /admin/site", "configureSite", "Set the site's name, dictionary, language, first day or About page"), a.configureSite)
}

func (a routes) getSiteSettings(ctx context.Context, _ *struct{}) (settings.SiteSettings, error) {
	return a.App.Settings.Read(ctx)
}

func (a routes) configureSite(ctx context.Context, in *siteRequest) (settings.SiteSettings, error) {
	return a.App.Settings.Change(ctx, route.Player(ctx), in.Body, locale.Codes())
}
