package turns_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

// openByLink has a host set a game up, and a friend join its lobby.
func openByLink(t *testing.T, server *servertest.Server, setup string, choices ...string) (host, friend *browsertest.Page) {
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

func TestTheGamesPrintOnWholeSheets(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{})
	page.Go("/ghost")
	page.Press("Sheets to print")
	page.WaitText(".sheet:last-child", "the player who starts a round loses it")
	page.Audit("ghost-sheets")
	sitetest.WantSheets(t, page, "ghost-sheets", 3)
	page.Go("/ghost/print?list=en-us&min_length=4")
	sitetest.WantSheets(t, page, "ghost-sheets-dictionary", 3)

	page.Go("/grid/print?series=on")
	page.WaitText(".score-sheet", "nor")
	page.Audit("grid-sheets")
	sitetest.WantSheets(t, page, "grid-sheets", 2)
	page.Go("/grid/print?rows=20&cols=3")
	sitetest.WantSheets(t, page, "grid-sheets-tall", 2)
}
