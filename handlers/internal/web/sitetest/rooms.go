package sitetest

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// OpenByLink has a host set a game up, and a friend join its lobby.
func OpenByLink(t *testing.T, server *servertest.Server, setup string, choices ...string) (host, friend *browsertest.Page) {
	t.Helper()
	host = browsertest.Open(t, server.URL, browsertest.Options{})
	host.Go(setup)
	for _, choice := range append(choices, "By link") {
		host.Press(choice)
	}
	host.Click(".setup .primary")
	host.WaitFor("#room-link")
	friend = browsertest.Open(t, server.URL, browsertest.Options{Size: browsertest.Desktop})
	friend.Go(host.Value("#room-link"))
	friend.Submit("#name", "Bob")
	host.WaitText("#roster", "Bob")
	friend.WaitText("#room", "You are in.")
	return host, friend
}
