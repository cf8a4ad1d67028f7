package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

func (a *API) mountSite() {
	spec := route.Spec{Pattern: "GET /site", ID: "getSite", Tag: "Dictionaries", Summary: "Read the site's name, default dictionary and About page"}
	route.Handle(a.Router, spec, func(context.Context, *struct{}) (catalog.Site, error) { return a.App.Catalog.Site(), nil })
}
