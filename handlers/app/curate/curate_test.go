package curate_test

import (
	"fmt"
	"path"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

var admin = player.Player{Name: "Ada"}

func draftOf(t *testing.T, a *apptest.App, slug string, search curate.Search) map[string]string {
	tiers := map[string]string{}
	for _, word := range apptest.Must(a.Curate.Search(t.Context(), slug, search)).Items {
		tiers[word.Word.Word] = word.Tier
	}
	return tiers
}

func TestEditsFromTwoServersAtOnceAreAllKept(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "pets", lexicon.English, "cat")
	var editing sync.WaitGroup
	for i, server := range []*apptest.App{a, a.Another(t)} {
		for j := range 5 {
			editing.Go(func() {
				if _, err := server.Curate.Edit(t.Context(), admin, "pets", curate.DraftEdit{Add: []string{fmt.Sprintf("%c%c", 'a'+i, 'a'+j)}}); err != nil {
					t.Error(err)
				}
				apptest.Must(server.Curate.Publish(t.Context(), admin, "pets", nil))
			})
		}
	}
	editing.Wait()
	if d := apptest.Must(a.Curate.Dictionary(t.Context(), "pets")); d.WordCount != 11 || d.HasDraft {
		t.Errorf("got %+v, want 11 words published", d)
	}
}

func TestASearchAgreesWithAShellPattern(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	words := strings.Fields("a ä aa ab äb ba bä aab aba bab bäb abab abba baaab")
	a.Publish(t, "ab", "de", strings.Join(words, " "))
	rapid.Check(t, func(r *rapid.T) {
		pattern := rapid.StringMatching(`[abä?*]{0,5}`).Draw(r, "pattern")
		found := draftOf(t, a, "ab", curate.Search{Pattern: pattern})
		if !strings.ContainsAny(pattern, "?*") {
			pattern += "*"
		}
		for _, word := range words {
			// path.Match lets * stop inside a letter of several bytes.
			plain := strings.NewReplacer("ä", "e")
			if want := apptest.Must(path.Match(plain.Replace(pattern), plain.Replace(word))); want != (found[word] != "") {
				r.Fatalf("%q should match %q: %v", pattern, word, want)
			}
		}
	})
}

func TestAForeignListReadAsEnglishIsWarnedOf(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	for _, c := range []struct {
		list, language string
		warned         bool
	}{
		{"hår, här, har, hat", "", true},
		{"hår, här, har, hat", "sv", false},
		{"café\n" + strings.Repeat("tea\n", 30), "", false},
	} {
		upload, err := a.Curate.Stage(t.Context(), strings.NewReader(c.list), curate.ImportOptions{Slug: "new", Language: c.language})
		if err != nil || strings.Contains(strings.Join(upload.Warnings, " "), "lost their accents") != c.warned {
			t.Errorf("%+v: got %q, %v", c, upload.Warnings, err)
		}
	}
}
