package web_test

import (
	"fmt"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestTheBoardKeepsTheWordWhileTheDatabaseIsAway(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	outside, name := dbtest.New(t).Pool, server.DB.Pool.Config().ConnConfig.Database
	allow := func(connections bool) {
		apptest.Must(outside.Exec(t.Context(), fmt.Sprintf("ALTER DATABASE %s ALLOW_CONNECTIONS %t", name, connections)))
	}

	allow(false)
	apptest.Must(outside.Exec(t.Context(), "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = $1", name))
	page.Submit("#word", "cord")
	page.WaitText("#trouble", "cannot reach its database")
	page.WaitGone(".rung.pending")
	sitetest.WantTyped(t, page, "cord")

	allow(true)
	server.DB.Pool.Reset() // as the server does within a second
	page.Press("Try again")
	sitetest.WaitAtWord(page, "cord")
}
