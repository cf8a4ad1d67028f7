package classes_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/classes"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

var credentials = players.Credentials{Username: "smith", Password: "lantern gravel moss"}

// school has one class, whose teacher is a guest.
type school struct {
	*apptest.App
	t       *testing.T
	teacher player.Player
	id      string
}

func newSchool(t *testing.T, names ...string) school {
	t.Parallel()
	s := school{App: apptest.New(t), t: t}
	s.teacher = s.Player(t, "Teacher")
	s.id = apptest.Must(s.Classes.Create(t.Context(), s.teacher, classes.Plan{Name: "Owls", List: classes.List{Names: names}})).ID
	return s
}

func (s school) class() classes.Class {
	return apptest.Must(s.Classes.Get(s.t.Context(), s.teacher, s.id))
}

func (s school) card(name string) classes.Card {
	children := s.class().Children
	return children[slices.IndexFunc(children, func(c classes.Child) bool { return c.Name == name })].Card
}

func (s school) open(name string) players.Caller {
	seat := apptest.Must(s.Players.OpenCard(s.t.Context(), "school", players.CardProof{Code: s.card(name).Code}))
	return players.Caller{Player: seat.Player, Token: seat.Token}
}

// member joins by the link.
func (s school) member(name string) player.Player {
	apptest.Must(s.Groups.Update(s.t.Context(), s.teacher, s.id, groups.Change{Open: new(true)}))
	who := s.Player(s.t, name)
	apptest.Must(s.Groups.Join(s.t.Context(), who, s.id))
	return who
}

func (s school) wantChildren(want ...string) {
	s.t.Helper()
	if got := db.Map(s.class().Children, func(c classes.Child) string { return c.Name }); !slices.Equal(got, want) {
		s.t.Errorf("the class has %q, want %q", got, want)
	}
}

func (s school) wantNoTrace(texts ...string) {
	s.t.Helper()
	for table, rows := range dbtest.Contents(s.t, s.DatabaseURL) {
		for _, text := range texts {
			if strings.Contains(strings.Join(rows, "\n"), text) {
				s.t.Errorf("%s still holds %q", table, text)
			}
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func wantCode(t *testing.T, what string, err error, want fault.Code) {
	t.Helper()
	if fault.CodeOf(err) != want {
		t.Errorf("%s: %v, want %q", what, err, want)
	}
}

func TestAListSentSeveralTimesAtOnceAddsEachChildOnce(t *testing.T) {
	s := newSchool(t, "Zoë", "Sam")
	var taps sync.WaitGroup
	for range 3 {
		taps.Go(func() {
			_, err := s.Classes.Add(t.Context(), s.teacher, s.id, classes.List{Names: []string{"Sam", "Émile", "Sam", "ben"}})
			wantCode(t, "adding", err, "")
		})
	}
	taps.Wait()
	s.wantChildren("ben", "Émile", "Sam", "Sam 2", "Zoë")
}

func TestARefusedListStoresNothing(t *testing.T) {
	s, ctx := newSchool(t, "Amelia"), t.Context()
	bad := classes.List{Names: []string{"Bartholomew", strings.Repeat("x", 25)}}
	wantCode(t, "a long name", errorOf(s.Classes.Create(ctx, s.teacher, classes.Plan{Name: "Hawks", List: bad})), fault.InvalidRequest)
	crowd := classes.List{Names: slices.Repeat([]string{"Bartholomew"}, 200)}
	wantCode(t, "201 children", errorOf(s.Classes.Add(ctx, s.teacher, s.id, crowd)), fault.RoomFull)
	s.wantNoTrace("Hawks", "Bartholomew")
}

func TestARenamedChildKeepsTheirCardAndCannotTakeAClassmatesName(t *testing.T) {
	s, ctx := newSchool(t, "Sam", "Sam"), t.Context()
	second, card := s.open("Sam 2"), s.card("Sam 2")
	wantCode(t, "a classmate's name", errorOf(s.Classes.Rename(ctx, s.teacher, s.id, second.ID, "sam")), fault.InvalidRequest)
	apptest.Must(s.Classes.Rename(ctx, s.teacher, s.id, second.ID, " Sam  B. "))
	if s.card("Sam B.").Code != card.Code || apptest.Must(s.Players.ByToken(ctx, second.Token)).Name != "Sam B." {
		t.Error("the seat changed with its name")
	}
}

func TestATeacherCannotReachAChildOfAnotherClass(t *testing.T) {
	s, ctx := newSchool(t, "Amelia"), t.Context()
	amelia, parent, other := s.open("Amelia"), s.member("Parent"), s.Player(t, "Other")
	hawks := apptest.Must(s.Classes.Create(ctx, other, classes.Plan{Name: "Hawks"})).ID
	wantCode(t, "renaming", errorOf(s.Classes.Rename(ctx, other, hawks, amelia.ID, "Mine")), fault.NotFound)
	wantCode(t, "a new card", errorOf(s.Classes.ReplaceCard(ctx, other, hawks, amelia.ID)), fault.NotFound)
	wantCode(t, "removing", s.Classes.Remove(ctx, other, hawks, amelia.ID), fault.NotFound)
	wantCode(t, "a card for a member", errorOf(s.Classes.ReplaceCard(ctx, s.teacher, s.id, parent.ID)), fault.NotFound)
	wantCode(t, "erasing a member", s.Classes.Remove(ctx, s.teacher, s.id, parent.ID), fault.NotFound)
}

func TestAReplacedCardEndsItsCodeItsKeyAndItsSessions(t *testing.T) {
	s, ctx := newSchool(t, "Amelia"), t.Context()
	before, old := s.open("Amelia"), s.card("Amelia")
	apptest.Must(s.Classes.ReplaceCard(ctx, s.teacher, s.id, before.ID))
	wantCode(t, "the session", errorOf(s.Players.ByToken(ctx, before.Token)), fault.Unauthorized)
	wantCode(t, "the code", errorOf(s.Players.OpenCard(ctx, "", players.CardProof{Code: old.Code})), fault.Unauthorized)
	wantCode(t, "the key", errorOf(s.Players.OpenCard(ctx, "", players.CardProof{Key: old.Key})), fault.Unauthorized)
	if s.open("Amelia").ID != before.ID {
		t.Error("the new card opens another seat")
	}
}

func TestAChildsOldestSessionsGiveWay(t *testing.T) {
	s := newSchool(t, "Amelia")
	first := s.open("Amelia")
	for range 20 {
		wantCode(t, "the first session", errorOf(s.Players.ByToken(t.Context(), first.Token)), "")
		s.Clock.Advance(time.Second)
		s.open("Amelia")
	}
	wantCode(t, "after 20 more", errorOf(s.Players.ByToken(t.Context(), first.Token)), fault.Unauthorized)
}

func TestWrongCodesHoldUpADeviceLongBeforeItsSchool(t *testing.T) {
	s := newSchool(t, "Amelia")
	card, wrong := s.card("Amelia"), "000 000 000 000"
	try := func(address string, proof players.CardProof) error {
		return errorOf(s.Players.OpenCard(t.Context(), address, proof))
	}
	for range 10 {
		wantCode(t, "too short to count", try("school", players.CardProof{Code: "123", Device: "prankster"}), fault.InvalidRequest)
		wantCode(t, "a wrong code", try("school", players.CardProof{Code: wrong, Device: "prankster"}), fault.Unauthorized)
	}
	wantCode(t, "the eleventh, though right", try("school", players.CardProof{Code: card.Code, Device: "prankster"}), fault.RateLimited)
	wantCode(t, "the next tablet", try("school", players.CardProof{Code: card.Code, Device: "next"}), "")

	for i := range 390 {
		wantCode(t, "a new device each time", try("school", players.CardProof{Code: wrong, Device: fmt.Sprint(i)}), fault.Unauthorized)
	}
	wantCode(t, "past the network's limit", try("school", players.CardProof{Code: card.Code, Device: "next"}), fault.RateLimited)
	wantCode(t, "a QR code meanwhile", try("school", players.CardProof{Key: card.Key}), "")
	wantCode(t, "at home meanwhile", try("home", players.CardProof{Code: card.Code}), "")
	s.Clock.Advance(5 * time.Second)
	wantCode(t, "five seconds on", try("school", players.CardProof{Code: card.Code, Device: "next"}), "")
}

func TestAChildCannotTakeTheirSeatOutOfTheClass(t *testing.T) {
	s, ctx := newSchool(t, "Amelia"), t.Context()
	amelia := s.open("Amelia")
	friends := apptest.Must(s.Groups.Create(ctx, s.teacher, groups.Plan{Name: "Friends"}))
	for what, err := range map[string]error{
		"renaming":      errorOf(s.Players.Update(ctx, amelia.Player, players.Profile{Name: new("Queen")})),
		"going public":  errorOf(s.Players.Update(ctx, amelia.Player, players.Profile{Private: new(false)})),
		"signing up":    errorOf(s.Players.SignUp(ctx, amelia, credentials)),
		"an API token":  errorOf(s.Players.IssueAPIToken(ctx, amelia, "bot")),
		"deleting":      s.Players.Delete(ctx, amelia, ""),
		"leaving":       errorOf(s.Groups.Leave(ctx, amelia.Player, s.id)),
		"another group": errorOf(s.Groups.Join(ctx, amelia.Player, friends.ID)),
		"a class":       errorOf(s.Classes.Create(ctx, amelia.Player, classes.Plan{Name: "Mine"})),
	} {
		wantCode(t, what, err, fault.Forbidden)
	}
	s.Solve(t, amelia.Player, s.SetDaily(t, "en-us", "cold", "warm"), 0)
	apptest.Must(s.Players.SignUp(ctx, players.Caller{}, credentials))
	account := apptest.Must(s.Players.SignIn(ctx, amelia, credentials))
	if len(apptest.Must(s.Players.Export(ctx, account.Player)).Attempts) != 0 || len(apptest.Must(s.Players.Export(ctx, amelia.Player)).Attempts) != 1 {
		t.Error("signing in merged the child")
	}
}

func TestTheCleanUpSparesAClassThatNobodyHasUsed(t *testing.T) {
	s := newSchool(t, "Amelia")
	s.Clock.Advance(90 * 24 * time.Hour)
	if deleted := apptest.Must(s.Players.DeleteUnused(t.Context())); deleted != 0 {
		t.Errorf("%d were deleted", deleted)
	}
	s.wantChildren("Amelia")
}

// busy gives a class a daily game, a race that has gone and one that runs, with a child and a member in each.
func (s school) busy() (amelia players.Caller, parent player.Player) {
	amelia, parent = s.open("Amelia"), s.member("Parent")
	daily := s.SetDaily(s.t, "en-us", "cold", "warm")
	s.Solve(s.t, amelia.Player, daily, 0)
	s.Solve(s.t, parent, daily, 0)
	s.race(amelia.Player, parent).close()
	s.race(amelia.Player, parent)
	return amelia, parent
}

func TestARemovedChildLeavesNoTrace(t *testing.T) {
	s := newSchool(t, "Amelia", "Ben")
	amelia, _ := s.busy()
	card := s.card("Amelia")
	wantCode(t, "removing", s.Classes.Remove(t.Context(), s.teacher, s.id, amelia.ID), "")
	s.wantNoTrace(amelia.ID, "Amelia", card.Code)
	s.wantChildren("Ben")
}

func TestAClassGoesWithItsChildrenAndOtherMembersOnlyLeave(t *testing.T) {
	for name, remove := range map[string]func(school) error{
		"deleted":          func(s school) error { return s.Classes.Delete(s.t.Context(), s.teacher, s.id) },
		"with its teacher": func(s school) error { return s.Players.Delete(s.t.Context(), players.Caller{Player: s.teacher}, "") },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSchool(t, "Amelia", "Benedict")
			amelia, parent := s.busy()
			wantCode(t, "deleting", remove(s), "")
			s.wantNoTrace(s.id, amelia.ID, "Amelia", "Benedict", "Owls")
			if left := apptest.Must(s.Players.Export(t.Context(), parent)); len(left.Attempts) != 1 || len(left.Groups) != 0 {
				t.Errorf("the member has %d games and %d groups", len(left.Attempts), len(left.Groups))
			}
		})
	}
}

func TestAClassOutlivesATeacherWhoHandedItOver(t *testing.T) {
	s, ctx := newSchool(t, "Amelia"), t.Context()
	_, heir := s.busy()
	apptest.Must(s.Groups.Update(ctx, s.teacher, s.id, groups.Change{Owner: heir.ID}))
	wantCode(t, "the old teacher reading cards", errorOf(s.Classes.Get(ctx, s.teacher, s.id)), fault.Forbidden)
	wantCode(t, "deleting", s.Players.Delete(ctx, players.Caller{Player: s.teacher}, ""), "")
	s.teacher = heir
	s.wantChildren("Amelia")
	if got := len(s.results()); got != 4 {
		t.Errorf("%d results outlived the rooms' host, want 4", got)
	}
}

func TestAGuestsClassFollowsThemIntoAnAccount(t *testing.T) {
	s, ctx := newSchool(t, "Amelia"), t.Context()
	s.busy()
	apptest.Must(s.Players.SignUp(ctx, players.Caller{}, credentials))
	s.teacher = apptest.Must(s.Players.SignIn(ctx, players.Caller{Player: s.teacher}, credentials)).Player
	s.wantChildren("Amelia")
	if len(s.results()) != 4 || s.class().Race == "" {
		t.Errorf("the results are %v, and the race is %q", s.results(), s.class().Race)
	}
}

func TestAnExportHasTheChildrensGamesButNoCardAndNoMembersGames(t *testing.T) {
	s := newSchool(t, "Amelia", "Ben")
	s.busy()
	export := apptest.Must(s.Classes.Export(t.Context(), s.teacher, s.id))
	if len(export.Children) != 2 || len(export.Children[0].Attempts) != 1 || len(export.Children[0].ClassRaces) != 2 || len(export.Members) != 4 || len(export.Races) != 4 {
		t.Errorf("the export is %+v", export)
	}
	file, card := string(apptest.Must(json.Marshal(export))), s.card("Amelia")
	if strings.Contains(file, card.Code) || strings.Contains(file, card.Key) || strings.Count(file, `"trail"`) != 1 {
		t.Errorf("the export holds too much: %s", file)
	}
}
