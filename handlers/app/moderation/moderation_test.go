package moderation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

var admin = player.Player{Name: "Ada"}

func withPets(t *testing.T) *apptest.App {
	t.Helper()
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "pets", lexicon.English, "cat cot dot dog")
	return a
}

func ask(t *testing.T, a *apptest.App, who player.Player, kind moderation.RequestKind, word string) moderation.Receipt {
	return apptest.Must(a.Moderation.Request(t.Context(), who, kind, "pets", word))
}

func block(t *testing.T, a *apptest.App, words ...string) moderation.ListEffect {
	return apptest.Must(a.Moderation.EditLists(t.Context(), admin, "en", moderation.ListEdit{Blocked: words}))
}

// wantQueue takes the queue as "hen appeal 2, cot report 1".
func wantQueue(t *testing.T, a *apptest.App, want string) {
	t.Helper()
	var got []string
	for _, request := range apptest.Must(a.Moderation.Queue(t.Context(), paging.Request{})).Items {
		got = append(got, fmt.Sprintf("%s %s %d", request.Word, request.Kind, request.Players))
	}
	if strings.Join(got, ", ") != want {
		t.Errorf("the queue is %q, want %q", got, want)
	}
}

func TestTheQueueCountsEachPlayerOnceAndPutsTheMostRequestedFirst(t *testing.T) {
	a := withPets(t)
	bob, eve := a.Player(t, "Bob"), a.Player(t, "Eve")
	ask(t, a, bob, moderation.Report, "cot")
	for _, who := range []player.Player{bob, bob, eve} {
		ask(t, a, who, moderation.Appeal, "Hen")
	}
	wantQueue(t, a, "hen appeal 2, cot report 1")
}

func TestAnAppealForAListedOrABlockedWordIsAnsweredAtOnce(t *testing.T) {
	a := withPets(t)
	block(t, a, "rat")
	bob := a.Player(t, "Bob")
	for word, want := range map[string]string{"cat": "‘cat’ is in pets now. New puzzles accept it.", "rat": "That word is left out on purpose."} {
		if got := ask(t, a, bob, moderation.Appeal, word); got.Detail != want || got.Phrase.String() != want {
			t.Errorf("%s: got %+v, want %q", word, got, want)
		}
	}
	wantQueue(t, a, "")
}

func TestAPlayerMayHaveAHundredWordsWaiting(t *testing.T) {
	a := withPets(t)
	bob := a.Player(t, "Bob")
	for i := range 100 {
		ask(t, a, bob, moderation.Appeal, fmt.Sprintf("z%c%c", 'a'+i/10, 'a'+i%10))
	}
	_, err := a.Moderation.Request(t.Context(), bob, moderation.Appeal, "pets", "hen")
	apptest.WantCode(t, err, fault.InvalidRequest)
}

func TestADecisionClosesItsRequestsAndChangesTheDraftOrTheLists(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		kind         moderation.RequestKind
		word, action string
		want         string
	}{
		{moderation.Appeal, "hen", "agree", "added [hen], removed [], blocked false, sensitive false"},
		{moderation.Appeal, "hen", "dismiss", "added [], removed [], blocked false, sensitive false"},
		{moderation.Report, "cot", "agree", "added [], removed [cot], blocked false, sensitive false"},
		{moderation.Report, "cot", "sensitive", "added [], removed [], blocked false, sensitive true"},
		{moderation.Report, "cot", "block", "added [], removed [cot], blocked true, sensitive false"},
	} {
		t.Run(c.action+" "+string(c.kind), func(t *testing.T) {
			a := withPets(t)
			ask(t, a, a.Player(t, "Bob"), c.kind, c.word)
			apptest.WantCode(t, a.Moderation.Decide(t.Context(), admin, moderation.Decision{Dictionary: "pets", Word: c.word, Kind: c.kind, Action: c.action}), "")
			draft, lists := apptest.Must(a.Curate.Preview(t.Context(), "pets")), apptest.Must(a.Moderation.Lists(t.Context(), "en"))
			got := fmt.Sprintf("added %v, removed %v, blocked %t, sensitive %t",
				draft.Added, draft.Removed, slices.Contains(lists.Blocked, c.word), slices.Contains(lists.Sensitive, c.word))
			if got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			wantQueue(t, a, "")
		})
	}
}

func TestAnUnknownDecisionLeavesTheRequestWaiting(t *testing.T) {
	a := withPets(t)
	ask(t, a, a.Player(t, "Bob"), moderation.Appeal, "hen")
	apptest.WantCode(t, a.Moderation.Decide(t.Context(), admin, moderation.Decision{Dictionary: "pets", Word: "hen", Kind: moderation.Appeal, Action: "ponder"}), fault.InvalidRequest)
	wantQueue(t, a, "hen appeal 1")
}

func TestBlockingAWordWithdrawsThePuzzlesThatEndInIt(t *testing.T) {
	a := withPets(t)
	ends := apptest.Must(a.Schedule.MakeCustom(t.Context(), catalog.Ref{Dictionary: "pets"}, "cat", "dog"))
	apptest.Must(a.Schedule.MakeCustom(t.Context(), catalog.Ref{Dictionary: "pets"}, "cat", "dot"))
	if effect := block(t, a, "dog"); effect.Withdrawn != 1 {
		t.Errorf("got %+v, want one puzzle withdrawn", effect)
	}
	_, err := a.Schedule.Puzzle(t.Context(), ends.ID)
	apptest.WantCode(t, err, fault.NotFound)
}

func TestBlockingAWordReplacesTheNamesThatHoldIt(t *testing.T) {
	a := withPets(t)
	holder := a.Player(t, "Top Dog")
	a.Player(t, "Bob")
	effect := block(t, a, "dog")
	if name := apptest.Must(a.Moderation.Player(t.Context(), holder.ID)).Name; effect.Renamed != 1 || name == holder.Name {
		t.Errorf("got %+v, and the name is %q", effect, name)
	}
}

func TestAWordIsOnOneListOnly(t *testing.T) {
	a := withPets(t)
	_, err := a.Moderation.EditLists(t.Context(), admin, "en", moderation.ListEdit{Blocked: []string{"cat"}, Sensitive: []string{"CAT"}})
	apptest.WantCode(t, err, fault.InvalidRequest)
}

func TestAnAllowedWordLeavesTheLists(t *testing.T) {
	a := withPets(t)
	block(t, a, "cat")
	apptest.Must(a.Moderation.EditLists(t.Context(), admin, "en", moderation.ListEdit{Allowed: []string{"cat"}}))
	if lists := apptest.Must(a.Moderation.Lists(t.Context(), "en")); slices.Contains(append(lists.Blocked, lists.Sensitive...), "cat") {
		t.Error("cat is still listed")
	}
}

func TestHidingANameReplacesItAndLogsBothNames(t *testing.T) {
	a := withPets(t)
	eve := a.Player(t, "Eve")
	apptest.Must(a.Moderation.HideName(t.Context(), admin, eve.ID))
	name := apptest.Must(a.Moderation.Player(t.Context(), eve.ID)).Name
	log := apptest.Must(a.Moderation.Audit(t.Context(), paging.Request{})).Items
	if name == "Eve" || len(log) != 1 || log[0].Admin != "Ada" || log[0].Detail != "Replaced the name “Eve” with “"+name+"”." {
		t.Errorf("the name is %q, and the log %+v", name, log)
	}
}

func TestAScoreIsHiddenOnce(t *testing.T) {
	a := withPets(t)
	eve, daily := a.Player(t, "Eve"), a.SetDaily(t, "pets", "cat", "dog")
	a.Solve(t, eve, daily, 0)
	apptest.WantCode(t, a.Moderation.HideScore(t.Context(), admin, eve.ID, daily.ID), "")
	if scores := apptest.Must(a.Moderation.Player(t.Context(), eve.ID)).Scores; len(scores) != 0 {
		t.Errorf("%+v are left", scores)
	}
	apptest.WantCode(t, a.Moderation.HideScore(t.Context(), admin, eve.ID, daily.ID), fault.NotFound)
}

func TestTheLogIsPagedFromTheLatestEntry(t *testing.T) {
	a := withPets(t)
	for _, word := range []string{"ant", "bee", "elk"} {
		block(t, a, word)
	}
	first := apptest.Must(a.Moderation.Audit(t.Context(), paging.Request{Limit: 2}))
	if len(first.Items) != 2 || !strings.Contains(first.Items[0].Detail, "‘elk’") {
		t.Fatalf("the first page is %+v", first)
	}
	second := apptest.Must(a.Moderation.Audit(t.Context(), paging.Request{Limit: 2, Cursor: first.NextCursor}))
	if len(second.Items) != 1 || !strings.Contains(second.Items[0].Detail, "‘ant’") || second.NextCursor != "" {
		t.Errorf("the second page is %+v", second)
	}
}
