package blocklist

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// List holds a language's blocked and sensitive words: the built-in lists, with
// the admins' changes. It is immutable, and the zero List hides nothing.
//
// One list serves both spellings. Among folded words, an entry stands for what
// it folds to. Among exact words it stands for itself and, if it is already
// folded, for every word that folds to it: an admin may have met it in either.
type List struct {
	// language is that of the words to be judged.
	language lexicon.Language
	// entries are as they were given, with those that an admin allowed.
	entries map[string]Verdict
	// folded has the entries that folding changes, by what they fold to.
	folded map[string]Verdict
	// edits are the entries that are the admins' own.
	edits map[string]Verdict
}

// Builtin is a language's list as it is shipped.
func Builtin(language lexicon.Language) List { return builtins().Of(language) }

var builtins = sync.OnceValue(func() Lists {
	lists := Lists{}
	for _, language := range dicts.Languages() {
		lists[language] = sync.OnceValue(func() List { return readBuiltin(language) })
	}
	return lists
})

func readBuiltin(language lexicon.Language) List {
	verdicts := map[string]Verdict{}
	for _, word := range dicts.Sensitive(language) {
		verdicts[word] = Sensitive
	}
	for _, word := range dicts.Blocked(language) {
		verdicts[word] = Blocked
	}
	return List{language: language}.With(verdicts)
}

// With is the list after an edit.
func (l List) With(verdicts map[string]Verdict) List {
	next := List{language: l.language, entries: map[string]Verdict{}, folded: map[string]Verdict{}}
	maps.Copy(next.entries, l.entries)
	maps.Copy(next.entries, verdicts)
	language := l.language.Folded()
	for entry, verdict := range next.entries {
		if word := language.Normalize(entry); word != entry {
			next.folded[word] = stricter(next.folded[word], verdict)
		}
	}
	return next
}

func stricter(a, b Verdict) Verdict {
	if b == Blocked || a == "" || a == Allowed {
		return cmp.Or(b, a)
	}
	return a
}

// Verdict is a normalized word's standing, or "" if it is on neither list.
func (l List) Verdict(word string) Verdict {
	verdict := l.entries[word]
	if l.language.IsFolded() {
		verdict = stricter(verdict, l.folded[word])
	} else if verdict == "" && len(l.entries) > 0 && !isASCII(word) {
		verdict = l.entries[l.language.Folded().Normalize(word)]
	}
	if verdict == Allowed {
		return ""
	}
	return verdict
}

func isASCII(word string) bool { return utf8.RuneCountInString(word) == len(word) }

// Hides reports whether the product must never volunteer the word.
func (l List) Hides(word string) bool { return l.Verdict(word) != "" }

// spoilsName reports whether no name may hold the word, with its accents or
// without. A pack's lists meet the names of every language, so they let pass
// what is innocent in another.
func (l List) spoilsName(word string) bool {
	if l.language == lexicon.English || l.edits[word] != "" {
		return l.Hides(word)
	}
	listed := l.Hides(word) || l.folded[word] == Sensitive || l.folded[word] == Blocked
	return listed && !dicts.IsInnocentElsewhere(word)
}

// Blocks reports whether the word is to be kept out of dictionaries too.
func (l List) Blocks(word string) bool { return l.Verdict(word) == Blocked }

// Entries lists, in order and as they were given, the entries that have a verdict.
func (l List) Entries(verdict Verdict) []string {
	entries := []string{}
	for entry, has := range l.entries {
		if has == verdict {
			entries = append(entries, entry)
		}
	}
	slices.Sort(entries)
	return entries
}
