// Package device serves what a player keeps on their own device: the site on
// the home screen, the offline page, and a daily reminder for their calendar.
package device

import "github.com/wordlink/wordlink/handlers/internal/web/kit"

type site struct{ *kit.Site }

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r.GET("/manifest.webmanifest", manifest)
	r.GET("/service-worker.js", serviceWorker)
	r.GET("/reminder", s.reminderPage)
	r.GET("/calendar.ics", s.calendarFile)
}
