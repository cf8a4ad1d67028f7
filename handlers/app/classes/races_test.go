package classes_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

type lesson struct {
	school
	code string
}

// race seats the players, who all ask to be called Amelia, and starts cat → dog.
func (s school) race(contestants ...player.Player) lesson {
	s.Clock.Advance(time.Second)
	plan := rooms.Plan{Game: race.Game, Class: s.id, Options: race.Options{Preset: race.YoungClass}}
	l := lesson{s, apptest.Must(s.Rooms.Create(s.t.Context(), s.teacher, plan)).Code}
	for _, who := range contestants {
		apptest.Must(l.join(who))
	}
	l.start("cat", "dog")
	return l
}

func (l lesson) join(who player.Player) (rooms.Room, error) {
	return l.Rooms.Join(l.t.Context(), rooms.Caller{Player: who}, l.code, "Amelia")
}

func (l lesson) act(who player.Player, action rooms.Action, details race.Details) (rooms.Result, error) {
	action.Details = []any{details}
	return l.Rooms.Act(l.t.Context(), rooms.Caller{Player: who}, l.code, action)
}

func (l lesson) start(from, to string) {
	apptest.Must(l.act(l.teacher, rooms.Action{Type: rooms.Start}, race.Details{Pairing: race.Pairing{From: from, To: to}}))
}

func (l lesson) submit(who player.Player, ladder string) (rooms.Result, error) {
	return l.act(who, rooms.Action{Type: race.Submit}, race.Details{Ladder: strings.Fields(ladder)})
}

func (l lesson) close() {
	apptest.Must(0, l.Rooms.Delete(l.t.Context(), rooms.Caller{Player: l.teacher}, l.code))
}

func (l lesson) wantSeats(want ...string) {
	l.t.Helper()
	room := apptest.Must(l.Rooms.Get(l.t.Context(), rooms.Caller{Player: l.teacher}, l.code))
	if got := db.Map(room.Players, func(seat rooms.Seat) string { return seat.Name }); !slices.Equal(got, want) {
		l.t.Errorf("the seats are %q, want %q", got, want)
	}
}

func (s school) results() []groups.RaceResult {
	return apptest.Must(s.Classes.Races(s.t.Context(), s.teacher, s.id)).Results
}

func TestAFormerTeacherKeepsNoRaceOfTheClass(t *testing.T) {
	s, ctx := newSchool(t, "Amelia"), t.Context()
	amelia, heir := s.open("Amelia").Player, s.member("Heir")
	l := s.race(amelia)
	apptest.Must(l.submit(amelia, "cat cot dot dog"))
	wantCode(t, "handing over to a child", errorOf(s.Groups.Update(ctx, s.teacher, s.id, groups.Change{Owner: amelia.ID})), fault.InvalidRequest)
	l.wantSeats("Amelia")

	apptest.Must(s.Groups.Update(ctx, s.teacher, s.id, groups.Change{Owner: heir.ID}))
	wantCode(t, "the former teacher's room", errorOf(s.Rooms.Get(ctx, rooms.Caller{Player: s.teacher}, l.code)), fault.NotFound)
	if s.teacher = heir; len(s.results()) != 1 {
		t.Errorf("the new teacher has the results %+v", s.results())
	}
}

func TestBlockingAWordRenamesNoChild(t *testing.T) {
	s := newSchool(t, "Amelia")
	l := s.race(s.open("Amelia").Player)
	apptest.Must(s.Moderation.EditLists(t.Context(), s.teacher, "en", moderation.ListEdit{Blocked: []string{"amelia"}}))
	l.wantSeats("Amelia")
	if name := apptest.Must(s.Classes.Get(t.Context(), s.teacher, s.id)).Children[0].Name; name != "Amelia" {
		t.Errorf("she is now %s", name)
	}
}

func TestNobodyCanPassAsAChildInTheirRace(t *testing.T) {
	s, ctx := newSchool(t, "Amelia", "Ben"), t.Context()
	amelia, ben := s.open("Amelia").Player, s.open("Ben").Player
	l := s.race(s.member("Amelia"), ben, amelia)
	wantCode(t, "an outsider", errorOf(l.join(s.Player(t, "Outsider"))), fault.Forbidden)
	wantCode(t, "handing over", errorOf(s.Rooms.HandOver(ctx, rooms.Caller{Player: ben}, l.code, "Amelia")), fault.Forbidden)
	l.wantSeats("Amelia 2", "Ben", "Amelia")
	apptest.Must(s.Classes.Rename(ctx, s.teacher, s.id, ben.ID, "Benji"))
	l.wantSeats("Amelia 2", "Benji", "Amelia")
}

func TestOnlyItsOwnerOpensARoomForAClassAndOnlyARaceThatTheyHost(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	wantCode(t, "a member", errorOf(s.Rooms.Create(ctx, s.member("Parent"), rooms.Plan{Game: race.Game, Class: s.id})), fault.Forbidden)
	wantCode(t, "Ghost", errorOf(s.Rooms.Create(ctx, s.teacher, rooms.Plan{Game: "ghost", Class: s.id})), fault.InvalidRequest)
	wantCode(t, "a duel", errorOf(s.Rooms.Create(ctx, s.teacher, rooms.Plan{Game: race.Game, Class: s.id, Options: map[string]bool{"host_plays": true}})), fault.InvalidRequest)
}

func TestARacesResultsOutliveItsRoom(t *testing.T) {
	for name, end := range map[string]func(lesson){
		"deleted": lesson.close,
		"idle":    func(l lesson) { l.Clock.Advance(31 * 24 * time.Hour); apptest.Must(l.Rooms.DeleteIdle(l.t.Context())) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSchool(t, "Amelia")
			amelia := s.open("Amelia").Player
			l := s.race(amelia)
			wantCode(t, "a wrong step", errorOf(l.submit(amelia, "cat zat dog")), fault.UnknownWord)
			apptest.Must(l.submit(amelia, "cat cot dot dog"))
			l.start("hat", "hot")
			live := s.results()
			if len(live) != 2 || live[0].Place != 1 || live[0].To != "dog" || live[0].Mistakes[0].To != "zat" || live[1].To != "hot" || live[1].Par != 1 {
				t.Fatalf("the results are %+v", live)
			}
			end(l)
			wantCode(t, "the room", errorOf(l.join(amelia)), fault.NotFound)
			if diff := cmp.Diff(live, s.results()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAPaperLadderCountsForTheChildOfThatName(t *testing.T) {
	s := newSchool(t, "Amelia", "Ben")
	amelia, ben := s.open("Amelia").Player, s.open("Ben").Player
	l := s.race(ben)
	apptest.Must(l.act(s.teacher, rooms.Action{Type: race.Judge, Name: "amelia"}, race.Details{Ladder: strings.Fields("cat cot dot dog")}))
	apptest.Must(l.submit(ben, "cat cot dot dog"))
	l.start("hat", "hot")
	if room := apptest.Must(l.submit(ben, "hat hot")); room.Phase != rooms.Finished {
		t.Error("the next round waits for a child who has no device")
	}
	apptest.Must(l.join(amelia))
	l.wantSeats("Ben", "Amelia")
	if !slices.ContainsFunc(s.results(), func(r groups.RaceResult) bool { return r.Player == amelia.ID && r.Round == 1 && r.Place == 1 }) {
		t.Errorf("the results are %+v", s.results())
	}
}

func TestARaceIsOfferedToItsChildrenForALesson(t *testing.T) {
	s := newSchool(t, "Amelia", "Ben")
	amelia, ben := s.open("Amelia").Player, s.open("Ben").Player
	offered := func(who player.Player) string { return apptest.Must(s.Classes.RaceFor(t.Context(), who)).Code }
	s.race()
	l := s.race(ben)
	apptest.Must(l.act(s.teacher, rooms.Action{Type: rooms.Kick, Player: ben.ID}, race.Details{}))
	if offered(amelia) != l.code || offered(ben) != "" {
		t.Errorf("of %s, Amelia is offered %q and Ben, who was removed, %q", l.code, offered(amelia), offered(ben))
	}
	s.Clock.Advance(time.Hour)
	if offered(amelia) != "" {
		t.Error("an idle race is still offered")
	}
}

func TestTheRacesFileHasALineForEachChildAndRunsNoFormula(t *testing.T) {
	s := newSchool(t, "=Amelia", "Ben")
	amelia := s.open("=Amelia").Player
	l := s.race(amelia, s.open("Ben").Player)
	wantCode(t, "a wrong step", errorOf(l.submit(amelia, "cat zat dog")), fault.UnknownWord)
	s.Clock.Advance(41 * time.Second)
	apptest.Must(l.submit(amelia, "cat cot dot dog"))
	file := string(apptest.Must(s.Classes.Races(t.Context(), s.teacher, s.id)).CSV(player.UTC))
	round := "2026-03-09," + l.code + ",1,cat,dog,3,"
	for _, line := range []string{round + "'=Amelia,won,1,41.0,cat cot dot dog,zat\r\n", round + "Ben,unfinished,,,"} {
		if !strings.Contains(file, line) {
			t.Errorf("%q lacks %q", file, line)
		}
	}
}
