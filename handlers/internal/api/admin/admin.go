// Package admin serves the JSON routes of curation and moderation.
package admin

import "github.com/wordlink/wordlink/handlers/internal/api/route"

// routes has the handlers.
type routes struct{ *route.Router }

// Mount adds the routes.
func Mount(r *route.Router) {
	a := routes{r}
	a.mountDictionaries()
	a.mountImports()
	a.mountClues()
	a.mountCalendar()
	a.mountReception()
	a.mountModeration()
	a.mountSite()
}

// curation describes a route for admins.
func curation(pattern, id, summary string) route.Spec {
	return route.Spec{Pattern: pattern, ID: id, Tag: "Curation", Summary: summary, Access: route.AdminsOnly}
}
