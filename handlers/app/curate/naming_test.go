package curate_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func publishOwn(t *testing.T, a *apptest.App, list string, options curate.ImportOptions) curate.ImportReport {
	t.Helper()
	options.Slug = "own"
	return apptest.Must(a.Curate.Import(t.Context(), admin, strings.NewReader(strings.ReplaceAll(list, " ", "\n")), options, curate.Acceptance{Publish: true}))
}

const withNames = "bare bark Carl care Dale dare dark Mark Mary mare"

func TestNoNameEndsAPuzzleEvenWhenThePairsRunOut(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	if report := publishOwn(t, a, withNames, curate.ImportOptions{}); report.Names != 4 || report.Accepted != 10 {
		t.Fatalf("got %+v", report)
	}
	races := apptest.Must(a.Pairs.Setter(apptest.Must(a.Words.Choose(t.Context(), wordset.Choice{Dictionary: "own"})), "link"))
	for i := range 30 {
		daily := apptest.Must(a.Schedule.Fill(t.Context(), schedule.Slot{Dictionary: "own", Track: "classic", Date: a.Schedule.Today(admin.Zone) + puzzle.Date(i)}))
		practice := apptest.Must(a.Schedule.MakePractice(t.Context(), catalog.Ref{Dictionary: "own"}, schedule.Wish{}))
		race := apptest.Must(races.Draw(t.Context(), "easy", "", nil, rand.New(rand.NewPCG(uint64(i), 0))))
		for _, end := range []string{daily.FromWord, daily.ToWord, practice.From, practice.To, race.From, race.To} {
			if slices.Contains([]string{"carl", "dale", "mark", "mary"}, end) {
				t.Fatalf("%s ends a puzzle", end)
			}
		}
	}
}

func TestOnlyAnAdminsOwnEditMakesANameFamiliar(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	publishOwn(t, a, withNames, curate.ImportOptions{FamiliarFrom: "en-us"})
	wantTier := func(a *apptest.App, want string) {
		t.Helper()
		if tiers := draftOf(t, a, "own", curate.Search{}); tiers["mark"] != want || tiers["dark"] != "common" {
			t.Errorf("got %v, want mark %s", tiers, want)
		}
	}
	wantTier(a, "accepted")
	// Another server has to read the names from the snapshot.
	b := a.Another(t)
	publishOwn(t, b, "mark,900 dark,800 care,20 bare,7", curate.ImportOptions{Mode: curate.SetTiers})
	wantTier(b, "accepted")
	apptest.Must(b.Curate.Edit(t.Context(), admin, "own", curate.DraftEdit{Tiers: map[string]string{"mark": "familiar"}}))
	publishOwn(t, b, "mark dark", curate.ImportOptions{Mode: curate.SetTiers})
	wantTier(b, "common")
}
