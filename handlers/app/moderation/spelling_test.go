package moderation_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func TestBlockingAWordWithdrawsItsPuzzlesInBothSpellings(t *testing.T) {
	for name, block := range map[string]func(*apptest.App) error{
		"on the lists": func(a *apptest.App) error {
			_, err := a.Moderation.EditLists(t.Context(), admin, "it", moderation.ListEdit{Blocked: []string{"Però"}})
			return err
		},
		"from the folded dictionary's queue": func(a *apptest.App) error {
			return a.Moderation.Decide(t.Context(), admin, moderation.Decision{Dictionary: "folded", Word: "però", Kind: moderation.Report, Action: "block"})
		},
	} {
		a := apptest.New(t)
		a.Publish(t, "exact", "it", "però pera sera")
		a.Publish(t, "folded", lexicon.Language("it").Folded(), "però pera sera")
		bob := a.Player(t, "Bob")
		ids := []string{a.SetDaily(t, "exact", "però", "sera").ID, a.SetDaily(t, "folded", "pero", "sera").ID}
		for _, id := range ids {
			apptest.Must(a.Play.Start(t.Context(), bob, id))
		}
		if err := block(a); err != nil {
			t.Fatal(name, err)
		}
		for _, id := range ids {
			if _, err := a.Play.Start(t.Context(), a.Player(t, "Eve"), id); err == nil {
				t.Errorf("blocked %s, a puzzle can still be started", name)
			}
		}
		if lists := apptest.Must(a.Moderation.Lists(t.Context(), "it")); len(lists.Blocked) != 1 {
			t.Errorf("blocked %s, the lists are %+v", name, lists)
		}
	}
}

func TestEveryBlockedWordTakesItsNamesWhateverAnExactDictionaryAdds(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "exact", "it", "barca bàrca sera")
	zorka := spread(t, a, a.Player(t, "Zorka"))
	apptest.Must(a.Moderation.EditLists(t.Context(), admin, "it", moderation.ListEdit{Blocked: []string{"barca", "zorka"}}))
	wantGone(t, "Zorka", zorka())
}
