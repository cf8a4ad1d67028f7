package curate_test

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/guard"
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
	apptest.WantCode(t, err, fault.InvalidRequest)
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
		apptest.WantCode(t, err, fault.StaleRevision)
	}
	wantDraft(t, a, "cat:common cot:common dot:common hen:accepted")
}

func TestADraftWithNoWordsCannotBePublished(t *testing.T) {
	a := withPets(t)
	edit(t, a, curate.DraftEdit{Remove: []string{"cat", "cot", "dot"}})
	_, err := a.Curate.Publish(t.Context(), admin, "pets", nil)
	apptest.WantCode(t, err, fault.InvalidRequest)
}

func TestAStagedListWaitsADay(t *testing.T) {
	a := withPets(t)
	upload := apptest.Must(a.Curate.Stage(t.Context(), strings.NewReader("owl"), curate.ImportOptions{Slug: "pets"}))
	a.Clock.Advance(24 * time.Hour)
	_, err := a.Curate.Upload(t.Context(), upload.ID)
	apptest.WantCode(t, err, "")
	a.Clock.Advance(time.Second)
	_, err = a.Curate.Accept(t.Context(), admin, upload.ID, curate.Acceptance{})
	apptest.WantCode(t, err, fault.NotFound)
}

func TestADictionarysNameIsOneShortLine(t *testing.T) {
	a := withPets(t)
	for _, name := range []string{" ", "two\nlines", strings.Repeat("é", 61), "\xff"} {
		_, err := a.Curate.Configure(t.Context(), admin, "pets", curate.DictionarySettings{Name: &name})
		apptest.WantCode(t, err, fault.InvalidRequest)
	}
}

func importList(t *testing.T, a *apptest.App, mode curate.Mode, list string, publish bool) {
	apptest.Must(a.Curate.Import(t.Context(), admin, strings.NewReader(list), curate.ImportOptions{Slug: "pets", Mode: mode}, curate.Acceptance{Publish: publish}))
}

func TestAWaitingImportDoesNotUndoARestore(t *testing.T) {
	t.Parallel()
	for mode, want := range map[curate.Mode]string{
		curate.AddWords:     "cat:common cot:common dot:common owl:common",
		curate.SetTiers:     "cat:common cot:accepted dot:common",
		curate.ReplaceWords: "cat:common owl:common",
	} {
		t.Run(string(mode), func(t *testing.T) {
			a := withPets(t)
			importList(t, a, curate.ReplaceWords, "cat cot bad", true)
			importList(t, a, mode, "cat owl", false)
			apptest.Must(a.Curate.Rollback(t.Context(), admin, "pets", 1, nil))
			apptest.Must(a.Curate.Publish(t.Context(), admin, "pets", nil))
			wantDraft(t, a, want)
		})
	}
}

func TestAWaitingImportRenamesADictionaryOnlyFromTheNameThatItFound(t *testing.T) {
	a := withPets(t)
	stage := func(slug, name string) string {
		return apptest.Must(a.Curate.Stage(t.Context(), strings.NewReader("owl"), curate.ImportOptions{Slug: slug, Name: name})).ID
	}
	wantName := func(upload, want string) {
		t.Helper()
		report := apptest.Must(a.Curate.Accept(t.Context(), admin, upload, curate.Acceptance{}))
		if d := apptest.Must(a.Curate.Dictionary(t.Context(), report.Dictionary)); d.Name != want || report.Name != want {
			t.Errorf("it is called %q, and the report says %q, want %q", d.Name, report.Name, want)
		}
	}
	waiting, first, second := stage("pets", ""), stage("birds", "Birds"), stage("birds", "Fowl")
	apptest.Must(a.Curate.Configure(t.Context(), admin, "pets", curate.DictionarySettings{Name: new("Animals")}))
	wantName(waiting, "Animals")
	wantName(stage("pets", "Beasts"), "Beasts")
	wantName(first, "Birds")
	wantName(second, "Birds")
}

func TestGrantedRequestsReturnToTheQueueUnlessTheyArePublished(t *testing.T) {
	a := withPets(t)
	bob := a.Player(t, "Bob")
	apptest.Must(a.Moderation.Request(t.Context(), bob, moderation.Appeal, "pets", "hen"))
	apptest.Must(a.Moderation.Request(t.Context(), bob, moderation.Report, "pets", "dot"))
	wantWaiting := func(want int64) {
		t.Helper()
		if queue := apptest.Must(a.Moderation.Queue(t.Context(), paging.Request{})); queue.Total != want {
			t.Errorf("%+v are waiting, want %d", queue.Items, want)
		}
	}
	grant := curate.DraftEdit{Add: []string{"hen"}, Remove: []string{"dot"}}
	edit(t, a, grant)
	wantWaiting(0)
	apptest.WantCode(t, a.Curate.Discard(t.Context(), admin, "pets", nil), "")
	wantWaiting(2)

	edit(t, a, grant)
	importList(t, a, curate.ReplaceWords, "cat cot", false)
	wantWaiting(1)

	edit(t, a, grant)
	apptest.Must(a.Curate.Publish(t.Context(), admin, "pets", nil))
	apptest.WantCode(t, a.Curate.Discard(t.Context(), admin, "pets", nil), "")
	wantWaiting(0)
}

func TestOfAdminsWhoSaveAtOnceFromOneRevisionOneSucceeds(t *testing.T) {
	a := withPets(t)
	ctx := guard.Seen(t.Context(), new(apptest.Must(a.Moderation.Revision(t.Context()))))
	var saving sync.WaitGroup
	var saved atomic.Int32
	for range 6 {
		saving.Go(func() {
			_, err := a.Moderation.EditLists(ctx, admin, "en", moderation.ListEdit{Blocked: []string{"zorb"}})
			if err == nil {
				saved.Add(1)
				return
			}
			apptest.WantCode(t, err, fault.StaleRevision)
		})
	}
	saving.Wait()
	if saved.Load() != 1 {
		t.Errorf("%d were saved", saved.Load())
	}
}
