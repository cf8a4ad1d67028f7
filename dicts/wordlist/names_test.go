package wordlist_test

import (
	"strings"
	"testing"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func TestAWordThatComesOnlyWithACapitalIsANameWhereCapitalsTell(t *testing.T) {
	for _, c := range []struct {
		language   lexicon.Language
		list, want string
	}{
		{"en", "cat dog Paris hen McCoy", "mccoy paris"},
		{"en", "cat Rose rose bill Bill NASA", "nasa"},
		{"en", "the,900 Paris,800 cat,20 dog,7", "paris"},
		{"fr", "chat Émile mère", "émile"},
		{"en", "Cat Dog Paris Hen", ""},
		{"en", "CAT DOG PARIS HEN", ""},
		{"en", "Ant Bee Cat Dog Hen owl", ""},
		{"de", "und Haus Maus kalt", ""},
		{lexicon.Language("de").Folded(), "und Haus Maus kalt", ""},
		{"lb", "an Haus kal", ""},
	} {
		list, err := wordlist.Read(strings.NewReader(strings.ReplaceAll(c.list, " ", "\n")), wordlist.Options{Language: c.language})
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, entry := range list.Entries(nil, nil) {
			if entry.Tier == lexicon.Accepted {
				names = append(names, entry.Word)
			}
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%s %q has the names %q, want %q", c.language, c.list, got, c.want)
		}
	}
}
