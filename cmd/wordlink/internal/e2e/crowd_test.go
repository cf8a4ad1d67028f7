//go:build unix

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// crowd plays the daily puzzle over and over, as careful clients would: each
// request goes to any server, and is sent again until it is answered.
type crowd struct {
	t       *testing.T
	puzzle  daily
	servers []process // copies, for their addresses, which a restart keeps
	playing sync.WaitGroup
	enough  atomic.Bool

	retries, doubled atomic.Int64
	mu               sync.Mutex
	finished         map[string]attempt // by the player's token
}

type attempt struct {
	Status          string
	Ladder          []string
	Hints, Revision int
}

const crowdSize = 4

func startCrowd(t *testing.T, servers ...*process) *crowd {
	c := &crowd{t: t, puzzle: todaysPuzzle(servers[0]), finished: map[string]attempt{}}
	for _, server := range servers {
		c.servers = append(c.servers, *server)
	}
	for range crowdSize {
		c.playing.Go(func() {
			for !c.enough.Load() && t.Context().Err() == nil {
				if err := c.play(t.Context()); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	t.Cleanup(c.playing.Wait)
	return c
}

// play takes a new player through a hint and a shortest ladder. Each action
// must raise the revision by exactly one.
func (c *crowd) play(ctx context.Context) error {
	var guest struct{ Token string }
	if got, _ := c.insist(ctx, "POST", "/players", "", nil); !got.ok() || json.Unmarshal(got.body, &guest) != nil {
		return fmt.Errorf("a new player: %v", got)
	}
	state, err := c.act(ctx, guest.Token, "", nil)
	actions := []object{{}}
	for _, word := range c.puzzle.ladder[1:] {
		actions = append(actions, object{"word": word})
	}
	for i := 0; i < len(actions) && err == nil; i++ {
		path, before := "/steps", state.Revision
		if i == 0 {
			path = "/hints"
		}
		actions[i]["revision"] = before
		if state, err = c.act(ctx, guest.Token, path, actions[i]); err == nil && state.Revision != before+1 {
			err = fmt.Errorf("%s took revision %d to %d", path, before, state.Revision)
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.finished[guest.Token] = attempt{Status: "solved", Ladder: c.puzzle.ladder, Hints: 1, Revision: state.Revision}
	return err
}

// act accepts a conflict only after a try that may have worked unanswered.
func (c *crowd) act(ctx context.Context, token, action string, body any) (state attempt, err error) {
	path := c.puzzle.puzzlePath + "/attempt"
	got, retried := c.insist(ctx, "POST", path+action, token, body)
	if got.status == http.StatusConflict && retried {
		c.doubled.Add(1)
		got, _ = c.insist(ctx, "GET", path, token, nil)
	}
	if !got.ok() {
		return state, fmt.Errorf("POST /attempt%s %v: %v", action, body, got)
	}
	return state, json.Unmarshal(got.body, &state)
}

func (c *crowd) insist(ctx context.Context, method, path, token string, body any) (got answer, retried bool) {
	for {
		got = c.servers[rand.N(len(c.servers))].send(method, "/api/v1"+path, token, body)
		if ctx.Err() != nil || got.err == nil && got.status != http.StatusServiceUnavailable {
			return got, retried
		}
		retried = true
		c.retries.Add(1)
		time.Sleep(20 * time.Millisecond)
	}
}

func (c *crowd) games() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.finished)
}

// playsOn waits for more games than were under way.
func (c *crowd) playsOn(alive *process) {
	c.t.Helper()
	want := c.games() + 2*crowdSize
	alive.waitUntil("the crowd plays on", func() bool { return c.games() >= want || c.t.Failed() })
}

// wantNothingLostOrDoubled lets the games under way end, and compares every
// one with what the server has stored.
func (c *crowd) wantNothingLostOrDoubled(server *process) {
	c.t.Helper()
	c.enough.Store(true)
	c.playing.Wait()
	for token, want := range c.finished {
		if diff := cmp.Diff(want, callAPI[attempt](server, "GET", c.puzzle.puzzlePath+"/attempt", token, nil)); diff != "" {
			c.t.Errorf("an attempt (-answered +stored):\n%s", diff)
		}
	}
	if board := callAPI[struct{ Total int }](server, "GET", c.puzzle.puzzlePath+"/leaderboard", "", nil); board.Total != c.games() {
		c.t.Errorf("the leaderboard counts %d of %d games", board.Total, c.games())
	}
	c.t.Logf("%d games; %d requests were sent again, and %d of those found their action already applied", c.games(), c.retries.Load(), c.doubled.Load())
}
