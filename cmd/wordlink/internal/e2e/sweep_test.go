//go:build unix

package e2e

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
)

func TestAServerClearsAwayOldRoomsAndThenTheirGuests(t *testing.T) {
	t.Parallel()
	url := dbtest.URL(t)
	first := startServer(t, "--database-url", url)
	old, recent := newLobby(first), newLobby(first)
	pupil, _ := old.join(first)
	execute(t, url, `
		UPDATE players SET created_at = now() - interval '31 days';
		UPDATE rooms SET acted_at = now() - interval '31 days' WHERE player_count = 1`)

	second := startServer(t, "--database-url", url)
	second.waitUntil("the pupil is deleted", func() bool {
		return second.send("GET", "/api/v1/me", pupil, nil).status == http.StatusUnauthorized
	})
	if got := second.send("GET", "/api/v1"+old.path+"/door", "", nil); got.status != http.StatusNotFound {
		t.Errorf("the old room: %v", got)
	}
	callAPI[object](second, "GET", recent.path, recent.host, nil)
}
