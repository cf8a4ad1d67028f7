package puzzle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/views/ui"
)

// importedDaily imports the words through the API. Today's puzzle leads from the first to the last.
func importedDaily(t *testing.T, server *servertest.Server, code, spelling, list string) schedule.Puzzle {
	t.Helper()
	slug, words, language := code+"-"+spelling, strings.Fields(list), lexicon.Language(code)
	path := fmt.Sprintf("/admin/dictionaries/%s/import?publish=true&language=%s&spelling=%s", slug, code, spelling)
	server.Admin(t).Post(path, []byte(strings.Join(words, "\n"))).OK().Want("language", code).Want("spelling", spelling)
	if spelling == "folded" {
		language = language.Folded()
	}
	return server.SetDaily(t, slug, language.Normalize(words[0]), language.Normalize(words[len(words)-1]))
}

// wantDrawn reads the tiles as they stand on the screen, from the left, with their capitals.
func wantDrawn(t *testing.T, page *browsertest.Page, selector string, want ...string) {
	t.Helper()
	got := browsertest.Eval[string](page, fmt.Sprintf(`[...document.querySelectorAll(%q)]
		.sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x).map(tile => tile.innerText).join(" ")`, selector))
	if got != strings.Join(want, " ") {
		t.Errorf("%s reads %q from the left, want %q", selector, got, want)
	}
}

const standingOn = ".board [data-end=start] .tile"

func TestADailyIsPlayedInAnImportedHebrewList(t *testing.T) {
	server := servertest.New(t)
	daily := importedDaily(t, server, "he", "folded", "מים מין מיץ עיץ דין דון דור אור")
	page := touchingTheBoard(t, server, daily, browsertest.Phone)
	wantDrawn(t, page, standingOn, "ם", "י", "מ")
	wantDrawn(t, page, ".keys > :first-child .key", "ק", "ר", "א", "ט", "ו", "פ")

	// The keys have one form of each letter, and the tiles choose.
	sitetest.TapStep(page, ladder.Rules{}, "מימ", "מיצ")
	wantDrawn(t, page, ".entry-tiles .tile", "ץ", "י", "מ")
	page.Tap(sitetest.EnterKey)
	sitetest.WaitAtWord(page, "מיץ")
	wantDrawn(t, page, "#ladder .tile.moved", "ץ")
	page.Tap("#undo button")
	sitetest.WaitAtWord(page, "מים")

	for _, key := range []string{"מ", "נ", "מ"} {
		page.Tap(sitetest.Key(key))
	}
	page.Tap(sitetest.EnterKey)
	page.WaitText("#message", "‘\u2068מנם\u2069’")
	page.Audit("hebrew-refused")
	for range 3 {
		page.Tap(sitetest.Key(""))
	}

	page.Tap("[data-keyboard=system]")
	sitetest.Climb(page, "מין", "דין", "דון")
	page.Audit("hebrew-board")
	sitetest.Climb(page, "דור", "אור")
	page.WaitFor("#puzzle[data-won]")
	page.Audit("hebrew-result")
	for _, tab := range []string{"review", "map"} {
		page.Go(ui.PuzzlePath(daily) + "/" + tab)
		page.Audit("hebrew-" + tab)
	}
	page.WaitText("#wordmap-words", "מים")
}

func TestATileShowsEveryMarkThatTheRulesCount(t *testing.T) {
	server := servertest.New(t)
	for _, c := range []struct{ language, spelling, list, want string }{
		{"el", "exact", "νέος νέοι ναοί ναός ζώο νέου", "ν έ ο ς"},
		{"el", "folded", "νέος νέοι ναοί ναός ζώο νέου", "Ν Ε Ο Σ"},
		{"ru", "folded", "мёд лёд лес", "М Е Д"},
		{"de", "exact", "maß mal", "M A ß"},
		{"tr", "folded", "kıl kil", "K I L"},
		{"tr", "exact", "kir kır", "K İ R"},
		{"az", "folded", "kir kır", "K İ R"},
		{"und", "exact", "kır kir", "K ı R"},
	} {
		page := touchingTheBoard(t, server, importedDaily(t, server, c.language, c.spelling, c.list), browsertest.Narrow)
		wantDrawn(t, page, standingOn, c.want)
		page.Screenshot("tiles-" + c.language + "-" + c.spelling)
	}
}

func TestTheKeysReachEveryLetterOfAnExactList(t *testing.T) {
	server := servertest.New(t)
	page := touchingTheBoard(t, server, importedDaily(t, server, "fr", "exact", "pate pâte pâté œuf ça où île mère fête noël pavé pâle"), browsertest.Narrow)
	page.Tap(standingOn + ":nth-child(2)")
	page.Tap(".keys [data-more]")
	page.Audit("more-keys")
	page.Tap(`.more-keys [data-key="â"]`)
	page.Tap(sitetest.EnterKey)
	sitetest.WaitAtWord(page, "pâte")
}
