//go:build unix

package e2e

import (
	"net/http"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
)

func TestTheFirstAdminComesFromTheLinkOrTheCommandLine(t *testing.T) {
	t.Parallel()
	url := dbtest.EmptyURL(t)
	server := startServer(t, "--database-url", url)
	link := regexp.MustCompile(regexp.QuoteMeta(server.origin) + `(/setup\?key=\w+)\n`).FindStringSubmatch(server.output())
	if link == nil {
		t.Fatalf("a new site shows no link:\n%s", server.output())
	}
	wantStatus := func(path, token string, want int) {
		t.Helper()
		if got := server.send("GET", path, token, nil); got.status != want {
			t.Errorf("%s: %v, want status %d", path, got, want)
		}
	}
	admin := func(input string, wantExit int, wantText string, args ...string) []string {
		t.Helper()
		var said strings.Builder
		args = append([]string{"admin"}, append(args, "--database-url", url)...)
		exit := run(t, args, strings.NewReader(input), &said, &said)
		found := regexp.MustCompile(wantText).FindStringSubmatch(said.String())
		if exit != wantExit || found == nil {
			t.Fatalf("%v: exit status %d, having said:\n%s", args, exit, &said)
		}
		return found
	}
	signIn := func(password string) string {
		t.Helper()
		return callAPI[struct{ Token string }](server, "POST", "/sessions", "", object{"username": "ada", "password": password}).Token
	}
	wantStatus(link[1], "", http.StatusOK)

	first := signIn(admin("", 0, `Password: +(\S{20})\nRecovery code: \S{24}\n`, "create", "ada")[1])
	wantStatus("/api/v1/admin/admins", first, http.StatusOK)
	wantStatus(link[1], "", http.StatusNotFound)
	admin("", exitFailure, "username is taken", "create", "ADA")
	admin("", exitFailure, `No account has the username "bob"`, "reset", "bob")
	admin("", exitFailure, "standard input has no password", "reset", "ada", "--password-stdin")

	admin("harbour thistle ink\r\n", 0, `/sign-in\.\nRecovery code`, "reset", "ada", "--password-stdin")
	wantStatus("/api/v1/me", first, http.StatusUnauthorized)
	if export := callAPI[struct{ Sessions []string }](server, "GET", "/me/export", signIn("harbour thistle ink"), nil); len(export.Sessions) != 1 {
		t.Errorf("the account has the sessions %v, want only the one that signed in", export.Sessions)
	}

	server.stop(syscall.SIGTERM)
	if said := startServer(t, "--database-url", url).output(); strings.Contains(said, "/setup") {
		t.Errorf("a site with an admin shows a link:\n%s", said)
	}
}
