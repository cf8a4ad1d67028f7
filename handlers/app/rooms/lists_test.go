package rooms_test

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/ghost"
	"github.com/wordlink/wordlink/handlers/app/wordset"
)

func withList(words ...string) rooms.Plan {
	return rooms.Plan{Game: ghost.Game, Choice: wordset.Choice{Words: words}}
}

func wantLists(t *testing.T, a *apptest.App, want int) {
	t.Helper()
	conn := apptest.Must(pgx.Connect(t.Context(), a.DatabaseURL))
	defer func() { _ = conn.Close(t.Context()) }()
	var lists int
	if err := conn.QueryRow(t.Context(), "SELECT count(*) FROM own_lists").Scan(&lists); err != nil {
		t.Fatal(err)
	}
	if lists != want {
		t.Errorf("%d lists are stored, want %d", lists, want)
	}
}

func TestAListIsStoredOnceAndGoesWithItsLastRoom(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	host := rooms.Caller{Player: a.Player(t, "Ann")}
	first := apptest.Must(a.Rooms.Create(t.Context(), host.Player, withList("ox", "yak")))
	second := apptest.Must(a.Rooms.Create(t.Context(), host.Player, withList("Yak", "ox")))
	wantLists(t, a, 1)
	if err := a.Rooms.Delete(t.Context(), host, first.Code); err != nil {
		t.Fatal(err)
	}
	room := apptest.Must(a.Another(t).Rooms.Get(t.Context(), host, second.Code))
	if words := ghost.ViewOf(room).Words; !slices.Equal(words, []string{"ox", "yak"}) {
		t.Errorf("the other room has %v", words)
	}
	a.Clock.Advance(31 * 24 * time.Hour)
	apptest.Must(a.Rooms.DeleteIdle(t.Context()))
	wantLists(t, a, 0)
}

func TestRoomsOfOneListComeAndGoAtOnce(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	host := rooms.Caller{Player: a.Player(t, "Ann")}
	var hosts sync.WaitGroup
	for range 4 {
		hosts.Go(func() {
			for range 25 {
				room, err := a.Rooms.Create(t.Context(), host.Player, withList("ox"))
				if err == nil {
					err = a.Rooms.Delete(t.Context(), host, room.Code)
				}
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	hosts.Wait()
	wantLists(t, a, 0)
}

func TestOnlyANewListIsChargedAndARefusedOneIsNotStored(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	host := a.Player(t, "Ann")
	errFull := errors.New("the allowance is used")
	open := func(allowance int) (charged int, err error) {
		plan := withList("ox", "yak")
		plan.Charge = func(bytes int) error {
			if charged += bytes; charged > allowance {
				return errFull
			}
			return nil
		}
		room, err := a.Rooms.Create(t.Context(), host, plan)
		if err == nil && allowance < 0 {
			t.Errorf("room %s was opened for nothing", room.Code)
		}
		return charged, err
	}
	bare, _ := open(-1)
	if _, err := open(bare); !errors.Is(err, errFull) {
		t.Errorf("with nothing left for the list: %v", err)
	}
	wantLists(t, a, 0)
	first := apptest.Must(open(1 << 20))
	if second := apptest.Must(open(1 << 20)); first <= bare || second != bare {
		t.Errorf("a room costs %d, with a new list %d, and with a stored one %d", bare, first, second)
	}
}
