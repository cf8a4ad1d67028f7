// Package blocklist owns each language's blocked and sensitive words, and judges
// names by them.
package blocklist

import (
	"context"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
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

// List holds a language's blocked and sensitive words: the built-in lists,
// with the admins' changes. It is shared, and must not be written to.
type List map[string]Verdict

// Hides reports whether the product must never volunteer the word.
func (l List) Hides(word string) bool {
	_, listed := l[word]
	return listed
}

// Blocks reports whether the word is to be kept out of dictionaries too.
func (l List) Blocks(word string) bool { return l[word] == Blocked }

// Lists holds the list of each language that has one.
type Lists map[lexicon.Language]List

// Load reads the lists as they stand.
func Load(ctx context.Context, q *query.Queries) (Lists, error) {
	edits, err := q.BlocklistEdits(ctx)
	if err != nil {
		return nil, err
	}
	lists := Lists{lexicon.English: builtin(lexicon.English)}
	for _, edit := range edits {
		language := lexicon.Language(edit.Language)
		if lists[language] == nil {
			lists[language] = builtin(language)
		}
		if verdict := Verdict(edit.Verdict); verdict == Allowed {
			delete(lists[language], edit.Word)
		} else {
			lists[language][edit.Word] = verdict
		}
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
			if list.Hides(word) {
				return true
			}
		}
		return false
	})
}

func builtin(language lexicon.Language) List {
	list := List{}
	for _, word := range dicts.Sensitive(language) {
		list[word] = Sensitive
	}
	for _, word := range dicts.Blocked(language) {
		list[word] = Blocked
	}
	return list
}
