package curate_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func withPets(t *testing.T) *apptest.App {
	t.Helper()
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "pets", lexicon.English, "cat cot dot")
	return a
}

func edit(t *testing.T, a *apptest.App, change curate.DraftEdit) int {
	return apptest.Must(a.Curate.Edit(t.Context(), admin, "pets", change))
}

// wantDraft takes the draft of pets as "cat:common hen:accepted".
func wantDraft(t *testing.T, a *apptest.App, want string) {
	t.Helper()
	if got := fmt.Sprint(draftOf(t, a, "pets", curate.Search{})); got != "map["+want+"]" {
		t.Errorf("the draft is %s, want %s", got, want)
	}
}

func wantCode(t *testing.T, err error, want fault.Code) {
	t.Helper()
	if fault.CodeOf(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAnEditCountsOnlyTheWordsThatItChanges(t *testing.T) {
	a := withPets(t)
	if changed := edit(t, a, curate.DraftEdit{Add: []string{"cat", "Hen"}, Remove: []string{"dot", "owl"}}); changed != 2 {
		t.Errorf("changed %d words, want 2", changed)
	}
	wantDraft(t, a, "cat:common cot:common hen:accepted")
}

func TestAnEditWithOneBadWordChangesNothing(t *testing.T) {
	a := withPets(t)
	_, err := a.Curate.Edit(t.Context(), admin, "pets", curate.DraftEdit{Add: []string{"hen", "ice cream"}})
	wantCode(t, err, fault.InvalidRequest)
	wantDraft(t, a, "cat:common cot:common dot:common")
}

func TestAWordThatIsPutBackHasItsTierAndLeavesNoDraft(t *testing.T) {
	a := withPets(t)
	edit(t, a, curate.DraftEdit{Remove: []string{"cat"}})
	edit(t, a, curate.DraftEdit{Add: []string{"cat"}})
	wantDraft(t, a, "cat:common cot:common dot:common")
	if apptest.Must(a.Curate.Dictionary(t.Context(), "pets")).HasDraft {
		t.Error("there is still a draft")
	}
}

func TestAnEditAnswersTheRequestsThatItGrantsAndNoOthers(t *testing.T) {
	a := withPets(t)
	bob := a.Player(t, "Bob")
	for word, kind := range map[string]moderation.RequestKind{"hen": moderation.Appeal, "dot": moderation.Report, "cat": moderation.Report} {
		apptest.Must(a.Moderation.Request(t.Context(), bob, kind, "pets", word))
	}
	edit(t, a, curate.DraftEdit{Add: []string{"hen", "cat"}, Remove: []string{"dot"}})
	if left := apptest.Must(a.Moderation.Queue(t.Context(), paging.Request{})).Items; len(left) != 1 || left[0].Word != "cat" {
		t.Errorf("%+v are left, want the report against cat", left)
	}
}

func TestEveryChangeToADraftRefusesAStaleRevision(t *testing.T) {
	a := withPets(t)
	ctx, seen := t.Context(), new(apptest.Must(a.Curate.Dictionary(t.Context(), "pets")).Revision)
	edit(t, a, curate.DraftEdit{Add: []string{"hen"}})
	_, editing := a.Curate.Edit(ctx, admin, "pets", curate.DraftEdit{Remove: []string{"cat"}, Revision: seen})
	_, publishing := a.Curate.Publish(ctx, admin, "pets", seen)
	_, restoring := a.Curate.Rollback(ctx, admin, "pets", 1, seen)
	_, importing := a.Curate.Import(ctx, admin, strings.NewReader("owl"), curate.ImportOptions{Slug: "pets"}, curate.Acceptance{Revision: seen})
	for _, err := range []error{editing, publishing, restoring, importing, a.Curate.Discard(ctx, admin, "pets", seen)} {
		wantCode(t, err, fault.StaleRevision)
	}
	wantDraft(t, a, "cat:common cot:common dot:common hen:accepted")
}

func TestADraftWithNoWordsCannotBePublished(t *testing.T) {
	a := withPets(t)
	edit(t, a, curate.DraftEdit{Remove: []string{"cat", "cot", "dot"}})
	_, err := a.Curate.Publish(t.Context(), admin, "pets", nil)
	wantCode(t, err, fault.InvalidRequest)
}

func TestAStagedListWaitsADay(t *testing.T) {
	a := withPets(t)
	upload := apptest.Must(a.Curate.Stage(t.Context(), strings.NewReader("owl"), curate.ImportOptions{Slug: "pets"}))
	a.Clock.Advance(24 * time.Hour)
	_, err := a.Curate.Upload(t.Context(), upload.ID)
	wantCode(t, err, "")
	a.Clock.Advance(time.Second)
	_, err = a.Curate.Accept(t.Context(), admin, upload.ID, curate.Acceptance{})
	wantCode(t, err, fault.NotFound)
}

func TestADictionarysNameIsOneShortLine(t *testing.T) {
	a := withPets(t)
	for _, name := range []string{" ", "two\nlines", strings.Repeat("é", 61), "\xff"} {
		_, err := a.Curate.Configure(t.Context(), admin, "pets", curate.DictionarySettings{Name: &name})
		wantCode(t, err, fault.InvalidRequest)
	}
}
