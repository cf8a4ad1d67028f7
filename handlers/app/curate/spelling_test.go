package curate_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/rules/fault"
)

func publishList(t *testing.T, a *apptest.App, words string, options curate.ImportOptions) (curate.ImportReport, error) {
	return a.Curate.Import(t.Context(), admin, strings.NewReader(strings.ReplaceAll(words, " ", "\n")), options, curate.Acceptance{Publish: true})
}

func TestADictionaryKeepsItsSpelling(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	wantFolded := func(after string) {
		t.Helper()
		edition := apptest.Must(a.Another(t).Catalog.Edition(t.Context(), "mots", 0))
		if _, err := edition.Find("MÈRE"); err != nil || edition.Spelling != catalog.Folded || edition.Words.Language() != edition.Language {
			t.Fatalf("after %s, the spelling is %s: %v", after, edition.Spelling, err)
		}
	}
	upload := apptest.Must(a.Curate.Stage(t.Context(), strings.NewReader("mère\nmere\npère\ncœur\n"), curate.ImportOptions{Slug: "mots", Language: "fr", Spelling: catalog.Folded}))
	if want := []wordlist.Folding{{Exact: "mère", Folded: "mere"}, {Exact: "cœur", Folded: "coeur"}}; upload.Duplicates != 1 || !slices.Equal(upload.Foldings, want) {
		t.Errorf("got %d duplicates and the examples %v", upload.Duplicates, upload.Foldings)
	}
	apptest.Must(a.Curate.Accept(t.Context(), admin, upload.ID, curate.Acceptance{Publish: true}))
	wantFolded("a staged import")

	apptest.Must(a.Curate.Edit(t.Context(), admin, "mots", curate.DraftEdit{Add: []string{"fête"}}))
	apptest.Must(a.Curate.Configure(t.Context(), admin, "mots", curate.DictionarySettings{Name: new("Mots")}))
	apptest.Must(a.Curate.Publish(t.Context(), admin, "mots", nil))
	wantFolded("an edit")

	apptest.Must(publishList(t, a, "mère gare", curate.ImportOptions{Slug: "mots", Language: "fr"}))
	wantFolded("an import that names no spelling")

	_, err := publishList(t, a, "mère", curate.ImportOptions{Slug: "mots", Spelling: catalog.Exact})
	if fault.CodeOf(err) != fault.InvalidRequest || !strings.Contains(err.Error(), "has folded spelling, not exact") {
		t.Errorf("an import in the other spelling got %v", err)
	}
	apptest.Must(a.Curate.Rollback(t.Context(), admin, "mots", 1, nil))
	wantFolded("a rollback")
}

func TestTiersCarryOverFromTheOtherSpellingAndTheBetterOneWins(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	if report := apptest.Must(publishList(t, a, "pâte pâté côte", curate.ImportOptions{Slug: "exact", Language: "fr"})); report.Spelling != catalog.Exact {
		t.Errorf("the default spelling is %s", report.Spelling)
	}
	apptest.Must(a.Curate.Edit(t.Context(), admin, "exact", curate.DraftEdit{Tiers: map[string]string{"pâte": "accepted", "côte": "familiar"}}))
	apptest.Must(a.Curate.Publish(t.Context(), admin, "exact", nil))
	apptest.Must(publishList(t, a, "pâte côte gare", curate.ImportOptions{Slug: "folded", Language: "fr", Spelling: catalog.Folded, FamiliarFrom: "exact"}))
	apptest.Must(publishList(t, a, "côté", curate.ImportOptions{Slug: "again", Language: "fr", FamiliarFrom: "folded"}))
	for slug, want := range map[string]map[string]string{
		"folded": {"pate": "common", "cote": "familiar", "gare": "accepted"},
		"again":  {"côté": "familiar"},
	} {
		if got := draftOf(t, a, slug, curate.Search{}); !maps.Equal(got, want) {
			t.Errorf("%s has %v, want %v", slug, got, want)
		}
	}
}

func TestAFoldedEnglishListKeepsItsDefinitionsAndBlockedWords(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	report := apptest.Must(publishList(t, a, "cat shit", curate.ImportOptions{Slug: "pets", Spelling: catalog.Folded}))
	edition := apptest.Must(a.Catalog.Edition(t.Context(), "pets", 0))
	if word := edition.Describe(apptest.Must(edition.Find("cat"))); word.PartOfSpeech == "" || report.Skipped != 1 {
		t.Errorf("got %+v, with %d skipped", word, report.Skipped)
	}
}
