package players_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/rules/player"
)

// room stores a room in any phase, and returns its code.
func (s site) room(host player.Player, phase string, seated ...player.Player) string {
	ctx, code, empty := s.t.Context(), db.NewID(), []byte("{}")
	err := s.DB.AddRoom(ctx, query.AddRoomParams{
		Code: code, Game: "ghost", HostID: host.ID, Dictionary: "en-kids", DictionaryVersion: 1, Options: empty, State: empty, Now: s.Now(),
	})
	if err != nil {
		s.t.Fatal(err)
	}
	for _, who := range seated {
		apptest.Must(s.DB.AddSeat(ctx, query.AddSeatParams{Room: code, PlayerID: &who.ID, Name: who.Name}))
	}
	apptest.Must(s.DB.Pool.Exec(ctx, `UPDATE rooms SET phase = $2, player_count = $3 WHERE code = $1`, code, phase, len(seated)))
	return code
}

// wantSeats checks the seats of a room that has changed, given as "name=owner, ...".
func (s site) wantSeats(code, want string) {
	s.t.Helper()
	var seats []string
	for _, seat := range apptest.Must(s.DB.RoomSeats(s.t.Context(), code)) {
		owner := "nobody"
		if seat.PlayerID != nil {
			owner = apptest.Must(s.DB.PlayerByID(s.t.Context(), *seat.PlayerID)).Name
		}
		seats = append(seats, fmt.Sprintf("%s=%s", seat.Name, owner))
	}
	room := apptest.Must(s.DB.RoomByCode(s.t.Context(), code))
	if got := strings.Join(seats, ", "); got != want || room.PlayerCount != len(seats) || room.Revision == 1 {
		s.t.Errorf("the seats are %q, counted as %d at revision %d; want %q", got, room.PlayerCount, room.Revision, want)
	}
}

func TestAGameThatHasBegunKeepsItsSeatsWhenAPlayerGoes(t *testing.T) {
	s := newSite(t)
	host, account, guest := s.Player(t, "host"), s.member("ada"), s.guest("guest", player.UTC)
	alone := s.room(host, "playing", guest.Player, host)
	lobby, game := s.room(host, "lobby", guest.Player, account.Player), s.room(host, "playing", guest.Player, account.Player)

	apptest.Must(s.Players.SignIn(t.Context(), guest, ada))
	s.wantSeats(alone, "guest=ada, host=host")
	s.wantSeats(lobby, "ada=ada")
	s.wantSeats(game, "Former player 1=nobody, ada=ada")

	wantCode(t, "deleting", s.Players.Delete(t.Context(), callerOf(account), password), "")
	s.wantSeats(alone, "Former player 1=nobody, host=host")
	s.wantSeats(lobby, "")
}

func TestARaceGoesOnWithoutADeletedContestant(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	host, leaver := rooms.Caller{Player: s.Player(t, "host")}, s.guest("leaver", player.UTC)
	code := apptest.Must(s.Rooms.Create(ctx, host.Player, rooms.Plan{Game: race.Game})).Code
	for _, who := range []player.Player{leaver.Player, s.Player(t, "stayer")} {
		apptest.Must(s.Rooms.Join(ctx, rooms.Caller{Player: who}, code, who.Name))
	}
	apptest.Must(s.Rooms.Act(ctx, host, code, rooms.Action{Type: rooms.Start}))
	wantCode(t, "deleting", s.Players.Delete(ctx, leaver, ""), "")
	s.wantNoTrace(leaver.ID)
	s.wantNoTrace(leaver.Name)
	for _, next := range []rooms.Action{{Type: race.EndRound}, {Type: rooms.Start}} {
		wantCode(t, "the host's next action", errorOf(s.Rooms.Act(ctx, host, code, next)), "")
	}
	room := apptest.Must(s.Rooms.Get(ctx, host, code))
	if room.PlayerCount != 1 || len(room.Players) != 1 || len(race.ViewOf(room).Entries) != 1 {
		t.Errorf("the room is %+v", room)
	}
}
