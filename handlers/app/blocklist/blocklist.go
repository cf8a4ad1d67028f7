// Package blocklist owns each language's blocked and sensitive words, and judges
// names by them.
package blocklist

import (
	"context"
	"maps"
	"sync"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/names"
)

// Verdict is a word's standing on its language's lists.
type Verdict string

// The verdicts. Allowed is that of any word on neither list.
const (
	Allowed   Verdict = "allowed"
	Sensitive Verdict = "sensitive"
	Blocked   Verdict = "blocked"
)

// Lists holds the list of each language that has one, by its bare code. A list
// is read when it is first needed, so a language that nobody plays costs a start nothing.
type Lists map[lexicon.Language]func() List

// Of is a language's list, to judge words in that language's spelling.
func (l Lists) Of(language lexicon.Language) (list List) {
	if read := l[language.Exact()]; read != nil {
		list = read()
	}
	list.language = language
	return list
}

// Load reads the lists as they stand.
func Load(ctx context.Context, q *query.Queries) (Lists, error) {
	rows, err := q.BlocklistEdits(ctx)
	if err != nil {
		return nil, err
	}
	edits := map[lexicon.Language]map[string]Verdict{}
	for _, row := range rows {
		language := lexicon.Language(row.Language)
		if edits[language] == nil {
			edits[language] = map[string]Verdict{}
		}
		edits[language][row.Word] = Verdict(row.Verdict)
	}
	lists := maps.Clone(builtins())
	for language, verdicts := range edits {
		lists[language] = sync.OnceValue(func() List {
			list := Builtin(language).With(verdicts)
			list.edits = verdicts
			return list
		})
	}
	return lists, nil
}

// CleanName tidies a name that others will see, or says why it will not do.
func (l Lists) CleanName(typed string) (string, error) {
	name, err := names.Clean(typed)
	if err != nil {
		return "", err
	}
	if l.Offends(name) {
		return "", fault.New(fault.InvalidRequest, "Please choose another name. Children play here too.")
	}
	return name, nil
}

// Offends reports whether a name is unfit to show. Names have no language, so
// it goes by every list.
func (l Lists) Offends(name string) bool {
	return names.Offensive(name, func(word string) bool {
		for _, list := range l {
			if list().spoilsName(word) {
				return true
			}
		}
		return false
	})
}
