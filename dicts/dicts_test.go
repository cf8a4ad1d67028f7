package dicts_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func load(t testing.TB, slug string) *lexicon.Lexicon {
	t.Helper()
	words, err := dicts.Load(slug)
	if err != nil {
		t.Fatal(err)
	}
	return words
}

// rows reads a table from testdata, without its header.
func rows(t *testing.T, name string) [][]string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var table [][]string
	for line := range strings.Lines(string(data)) {
		table = append(table, strings.Fields(line))
	}
	return table[1:]
}

func standing(words *lexicon.Lexicon, word string) string {
	id, ok := words.Find(word)
	if !ok {
		return "absent"
	}
	return words.Tier(id).String()
}

func TestWordsStandWherePlayersExpect(t *testing.T) {
	for _, c := range []struct{ slug, want, words string }{
		{"en-us", "common", "hen bee hug fox cold warm color cats"},
		{"en-us", "familiar", "axis grey emu nerd the than gay kill"},
		{"en-us", "accepted", "baud lath mete piked silts hayed direr sexy tit cock ass rape slave"},
		{"en-us", "absent", "thru nite tite gonna lite tho cs ms hes whats a i colour cat's xiv"},
		{"en-us", "accepted", "flyer shorn briar unmute unmuted repo repos matcha ebook ebooks ew apnea mangos"},
		{"en-us", "familiar", "jitters"},
		{"en-us", "absent", "apnoea maths gaol lol jane fifa goin ofay"},
		{"en-gb", "accepted", "unmute matcha ew apnoea maths prized meow"},
		{"en-gb", "absent", "apnea"},
		{"en-large", "accepted", "unmute apnea apnoea maths"},
		{"en-kids", "accepted", "flyer unmute ew"},
		{"en-kids", "absent", "colour nudie"},
		{"en-kids-gb", "common", "colour grey mum tyre maths lorry hen"},
		{"en-kids-gb", "familiar", "colours coloured mums lorries favourite tire"},
		{"en-kids-gb", "accepted", "dime diaper unmute"},
		{"en-kids-gb", "absent", "color gray mom sexy arse"},
		{"en-gb", "common", "colour axe hen"},
		{"en-gb", "absent", "color"},
		{"en-large", "accepted", "colour qi"},
		{"en-large", "common", "color hen"},
		{"en-kids", "common", "hen bee hug fox donut cafe"},
		{"en-kids", "familiar", "hens hugged mice went the"},
		{"en-kids", "accepted", "fund loan kill beer drunk dogged"},
		{"en-kids", "absent", "sexy ass slave"},
	} {
		for word := range strings.FieldsSeq(c.words) {
			if got := standing(load(t, c.slug), word); got != c.want {
				t.Errorf("%s: %s is %s, want %s", c.slug, word, got, c.want)
			}
		}
	}
}

func TestInflectionsAreMarked(t *testing.T) {
	words := load(t, "en-us")
	for want, list := range map[bool]string{
		true:  "cats boxes mice went hoped hopped running bigger was repos unmuted",
		false: "cat news seed bed bus ring thing number liver rose saw best",
	} {
		for word := range strings.FieldsSeq(list) {
			if id, ok := words.Find(word); !ok || words.Entry(id).Inflected != want {
				t.Errorf("%s: want it present, and inflected %t", word, want)
			}
		}
	}
}

func TestNoBlockedWordIsAcceptedAndNoSensitiveOneFamiliar(t *testing.T) {
	for _, builtin := range dicts.Builtins() {
		words := load(t, builtin.Slug)
		for _, word := range dicts.Blocked(builtin.Language) {
			if got := standing(words, builtin.Language.Normalize(word)); got != "absent" {
				t.Errorf("%s: blocked %s is %s", builtin.Slug, word, got)
			}
		}
		for _, word := range dicts.Sensitive(builtin.Language) {
			if got := standing(words, builtin.Language.Normalize(word)); got != "absent" && (builtin.Kids || got != "accepted") {
				t.Errorf("%s: sensitive %s is %s", builtin.Slug, word, got)
			}
		}
	}
}

func hiddenWords() map[string]bool {
	hidden := map[string]bool{}
	for _, word := range slices.Concat(dicts.Blocked(lexicon.English), dicts.Sensitive(lexicon.English)) {
		hidden[word] = true
	}
	return hidden
}

func TestThePluralOfAHiddenWordIsHidden(t *testing.T) {
	hidden, words := hiddenWords(), load(t, "en-us")
	innocent := strings.Fields("assess hoes hoses japes spices spikes willies crapes meths heroines crappies")
	for word := range hidden {
		for _, plural := range []string{word + "s", word + "es", strings.TrimSuffix(word, "y") + "ies"} {
			if standing(words, plural) != "absent" && !hidden[plural] && !slices.Contains(innocent, plural) {
				t.Errorf("%s is hidden, and %s is not", word, plural)
			}
		}
	}
}

func TestInnocentWordsAreNotHidden(t *testing.T) {
	hidden := hiddenWords()
	for word := range strings.FieldsSeq("black chunky sooty gay lesbian spade spice cocky fairy tart screw hoe grape") {
		if hidden[word] {
			t.Errorf("%s is hidden", word)
		}
	}
}

func TestOnlyBuiltInLanguagesHaveLists(t *testing.T) {
	for _, list := range []func(lexicon.Language) []string{dicts.Blocked, dicts.Sensitive} {
		for _, language := range append(dicts.Languages(), "haw") {
			if words := list(language); (words == nil) != (language == "haw") || !slices.IsSorted(words) {
				t.Errorf("%s has %d words", language, len(words))
			}
		}
	}
}

func TestAChildrensDictionaryIsTheAdultsWithoutItsSensitiveWords(t *testing.T) {
	for slug, source := range map[string]string{"en-kids": "en-us", "en-kids-gb": "en-gb"} {
		adults, kids, hidden := load(t, source), load(t, slug), hiddenWords()
		kept := 0
		for id := range lexicon.ID(adults.Len()) {
			word := adults.Word(id)
			if _, ok := kids.Find(word); ok {
				kept++
			} else if !hidden[word] {
				t.Errorf("%s lacks %s", slug, word)
			}
		}
		if kept != kids.Len() {
			t.Errorf("%s has %d words of its own", slug, kids.Len()-kept)
		}
	}
}

func TestTheWorkedGridsUseAcceptedWords(t *testing.T) {
	for _, row := range rows(t, "grids.tsv") {
		if standing(load(t, "en-us"), row[1]) == "absent" {
			t.Errorf("en-us lacks %s", row[1])
		}
	}
}

func TestOnlyATruePluralOrPastCounts(t *testing.T) {
	more := [][]string{
		{"our", "ours", "no"}, {"her", "hers", "no"}, {"wee", "weed", "no"}, {"pas", "pass", "no"},
		{"ski", "skid", "no"}, {"suite", "suited", "no"}, {"tee", "teed", "yes"},
		{"hope", "hoped", "yes"}, {"overhear", "overheard", "yes"}, {"", "", "no"},
	}
	for _, row := range append(rows(t, "plurals.tsv"), more...) {
		if got := dicts.IsPluralOrPast(row[0], row[1]); got != (row[2] == "yes") {
			t.Errorf("%s → %s: got %t", row[0], row[1], got)
		}
	}
}

func TestAnUnknownDictionaryIsNamedInTheError(t *testing.T) {
	if _, err := dicts.Load("en-xx"); err == nil || !strings.Contains(err.Error(), "en-xx") {
		t.Errorf("got %v", err)
	}
}

func TestEverySourceCarriesItsNotice(t *testing.T) {
	holders := []string{"Kevin Atkinson", "Princeton University", "Titus Wormer", "Attribution 4.0", "Robyn Speer"}
	credits := dicts.Credits()
	for _, credit := range credits[len(holders):] {
		if !strings.Contains(credit.Licence, "Mozilla Public") && !strings.Contains(credit.Licence, "Attribution") && !strings.Contains(credit.Licence, "Permission") {
			t.Errorf("%s: the notice has no licence that lets a pack be embedded", credit.Name)
		}
	}
	for i, credit := range credits[:len(holders)] {
		if !strings.Contains(credit.Licence, holders[i]) {
			t.Errorf("%s: the notice lacks %q", credit.Name, holders[i])
		}
	}
}
