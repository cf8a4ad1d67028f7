//go:build unix

package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// lobby is a race that has not begun.
type lobby struct{ path, host string }

func newLobby(p *process) lobby {
	p.t.Helper()
	host := newPlayer(p)
	return lobby{"/rooms/" + callAPI[struct{ Code string }](p, "POST", "/rooms", host, object{"game": "race"}).Code, host}
}

// join seats a new player, and gives the room's revision after that.
func (l lobby) join(p *process) (token string, revision int64) {
	p.t.Helper()
	token = newPlayer(p)
	return token, callAPI[struct{ Revision int64 }](p, "POST", l.path+"/players", token, nil).Revision
}

// watcher follows a room's stream and, like a browser, connects again when it ends.
type watcher struct {
	revision, connections atomic.Int64
}

func (l lobby) watch(p *process, token string) *watcher {
	w, request := &watcher{}, p.request("GET", "/api/v1"+l.path+"/events", token, nil)
	client := &http.Client{Transport: p.client.Transport}
	ctx, stop := context.WithCancel(context.Background())
	var watching sync.WaitGroup
	watching.Go(func() {
		for ctx.Err() == nil {
			w.follow(client, request.WithContext(ctx))
			select {
			case <-ctx.Done():
			case <-time.After(50 * time.Millisecond):
			}
		}
	})
	p.t.Cleanup(func() { stop(); watching.Wait() })
	return w
}

func (w *watcher) follow(client *http.Client, request *http.Request) {
	response, err := client.Do(request)
	if err != nil {
		return
	}
	defer response.Body.Close()
	w.connections.Add(1)
	for lines := bufio.NewReader(response.Body); err == nil; {
		var line string
		var room struct{ Revision int64 }
		line, err = lines.ReadString('\n')
		if data, ok := strings.CutPrefix(line, "data:"); ok && json.Unmarshal([]byte(data), &room) == nil {
			w.revision.Store(room.Revision)
		}
	}
}

// wantLive changes the room through one server, and waits for every watcher to see it.
func (l lobby) wantLive(p *process, watchers ...*watcher) {
	p.t.Helper()
	_, revision := l.join(p)
	for i, w := range watchers {
		p.waitUntil(fmt.Sprintf("stream %d shows revision %d", i, revision), func() bool { return w.revision.Load() >= revision })
	}
}

// wantStreamsToFlow checks that a stream through one address brings changes made
// through another as they happen, and not only when it opens or closes.
func wantStreamsToFlow(watched, changed *process) {
	watched.t.Helper()
	room := newLobby(changed)
	w := room.watch(watched, room.host)
	room.wantLive(changed, w)
	room.wantLive(changed, w)
	if n := w.connections.Load(); n != 1 {
		watched.t.Errorf("the stream was opened %d times", n)
	}
}
