package race_test

import (
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
)

func (c *class) tryJoin(who rooms.Caller) fault.Code {
	_, err := c.Rooms.Join(c.t.Context(), who, c.code, "")
	return fault.CodeOf(err)
}

func TestAChangeOfSeatsThatMakesNoSenseIsRefused(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	sam, other := c.join("Sam"), c.join("sam")
	c.refuses(sam, rooms.Action{Type: rooms.Kick, Player: other.ID}, fault.Forbidden)
	c.refuses(c.host, rooms.Action{Type: rooms.Kick, Player: "nobody"}, fault.NotFound)
	c.refuses(c.host, rooms.Action{Type: rooms.Rename, Player: sam.ID, Name: "a\x00b"}, fault.InvalidRequest)
	c.refuses(c.host, rooms.Action{Type: rooms.AddPlayer, Name: "Cy"}, fault.InvalidRequest)
	wantSame(t, "the host joining", c.tryJoin(c.host), fault.Forbidden)
}

func TestNamesakesAreNumbered(t *testing.T) {
	const long = "Wolfeschlegelsteinhausen"
	c := newClass(t, rooms.Plan{})
	sam, _, _, _ := c.join("Sam"), c.join("sam"), c.join(long), c.join(long)
	var names []string
	for _, seat := range c.do(c.host, rooms.Action{Type: rooms.Rename, Player: sam.ID, Name: "SAM"}).Players {
		names = append(names, seat.Name)
	}
	wantSame(t, "the names", names, []string{"SAM", "sam 2", long, "Wolfeschlegelsteinh 2"})
}

func TestARemovedPlayerStaysOutUntilReadmitted(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	_, other, _, _ := c.join("Sam"), c.join("sam"), c.join("Ada"), c.join("Bo")
	kicked := c.do(c.host, rooms.Action{Type: rooms.Kick, Player: other.ID})
	wantSame(t, "seated and removed", []int{kicked.PlayerCount, kicked.Removed}, []int{3, 1})
	wantSame(t, "coming back", c.tryJoin(other), fault.Forbidden)
	c.do(c.host, rooms.Action{Type: rooms.Readmit})
	wantSame(t, "once readmitted", c.tryJoin(other), "")
}

func TestALockedRoomTakesBackOnlyThoseWithSeats(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	sam, other := c.join("Sam"), rooms.Caller{Player: c.Player(t, "Bo")}
	locked := c.do(c.host, rooms.Action{Type: rooms.Lock})
	wantSame(t, "a locked room", []fault.Code{c.tryJoin(other), c.tryJoin(sam)}, []fault.Code{fault.Forbidden, ""})
	wantSame(t, "the revision after a return to a seat", c.see(sam).Revision, locked.Revision)
	c.do(c.host, rooms.Action{Type: rooms.Unlock})
	c.code = " " + strings.ToLower(c.code[:3]+"-"+c.code[3:])
	wantSame(t, "an open room, by a code typed loosely", c.tryJoin(other), "")
}

func TestARaceTakesAThousand(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	apptest.Must(c.DB.Pool.Exec(t.Context(), `
		WITH seated AS (INSERT INTO room_seats SELECT $1, n, NULL, 'Pupil ' || n, '' FROM generate_series(1, 999) n)
		UPDATE rooms SET player_count = 999`, c.code))
	last := c.join("Pupil")
	wantSame(t, "one more", c.tryJoin(rooms.Caller{Player: c.Player(t, "Late")}), fault.RoomFull)
	room := c.see(last)
	wantSame(t, "the count, and the players that a contestant gets", []int{room.PlayerCount, len(room.Players)}, []int{1000, 1})
}

func TestARaceGoesOnWithoutAPlayerWhoDeletedThemselves(t *testing.T) {
	c := newClass(t, racePlan(race.Options{PlayOn: new(true)}))
	ada, bo := c.join("Ada"), c.join("Bo")
	c.do(c.host, startAction("cold", "warm"))
	c.do(ada, withLadder(race.Submit, validLadder))
	if err := c.Players.Delete(t.Context(), players.Caller{Player: ada.Player}, ""); err != nil {
		t.Fatal(err)
	}
	after := c.do(bo, withLadder(race.Submit, validLadder))
	if text := asJSON(after); after.Race.Mine.Place != 2 || strings.Contains(text, ada.ID) || strings.Contains(text, "Ada") {
		t.Errorf("the room is %s", text)
	}
	wantSame(t, "the next round", statuses(c.do(c.host, startAction("cat", "dog"))), "Bo building")
}

func TestARoundDoesNotWaitForABuilderWhoDeletedThemselves(t *testing.T) {
	c := newClass(t, racePlan(race.Options{PlayOn: new(true)}))
	ada, bo := c.join("Ada"), c.join("Bo")
	c.do(c.host, startAction("cold", "warm"))
	c.do(ada, withLadder(race.Submit, validLadder))
	if err := c.Players.Delete(t.Context(), players.Caller{Player: bo.Player}, ""); err != nil {
		t.Fatal(err)
	}
	room := c.see(c.host)
	wantSame(t, "the room", []any{room.Phase, room.PlayerCount, statuses(room)}, []any{rooms.Finished, 1, "Ada won"})
}

func TestARoomIsDeletedThirtyDaysAfterItsLastAction(t *testing.T) {
	const day = 24 * time.Hour
	c := newClass(t, rooms.Plan{Choice: wordset.Choice{Words: []string{"cat", "cot"}}})
	c.Clock.Advance(10 * day)
	c.join("Ada")
	c.do(c.host, startAction("cat", "cot"))
	c.Clock.Advance(30 * day)
	c.see(c.host)
	wantSame(t, "deleted on the day", apptest.Must(c.Rooms.DeleteIdle(t.Context())), 0)
	c.Clock.Advance(time.Second)
	wantSame(t, "deleted after it", apptest.Must(c.Rooms.DeleteIdle(t.Context())), 1)
}
