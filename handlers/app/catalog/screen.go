package catalog

import (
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

// Screen holds a language's blocked and sensitive words: the built-in lists,
// with the admins' changes. It is shared, and must not be written to.
type Screen map[string]Verdict

// Hides reports whether the product must never volunteer the word.
func (s Screen) Hides(word string) bool {
	_, listed := s[word]
	return listed
}

// Blocks reports whether the word is to be kept out of dictionaries too.
func (s Screen) Blocks(word string) bool { return s[word] == Blocked }

// Screen is a language's lists as they stand now, whatever the version of the
// dictionary.
func (c *Catalog) Screen(language lexicon.Language) Screen { return c.index.Load().screens[language] }

// CleanName tidies a name that others will see, or says why it will not do.
func (c *Catalog) CleanName(typed string) (string, error) {
	name, err := names.Clean(typed)
	if err == nil && c.Offends(name) {
		return "", fault.New(fault.InvalidRequest, "Please choose another name. Children play here too.")
	}
	return name, err
}

// Offends reports whether a name is unfit to show, by the lists as they stand
// now. Names have no language, so it goes by those of them all.
func (c *Catalog) Offends(name string) bool {
	screens := c.index.Load().screens
	return names.Offensive(name, func(word string) bool {
		for _, screen := range screens {
			if screen.Hides(word) {
				return true
			}
		}
		return false
	})
}

func screensOf(edits []query.ScreenedWord) map[lexicon.Language]Screen {
	screens := map[lexicon.Language]Screen{lexicon.English: builtinScreen(lexicon.English)}
	for _, edit := range edits {
		language := lexicon.Language(edit.Language)
		if screens[language] == nil {
			screens[language] = builtinScreen(language)
		}
		if verdict := Verdict(edit.Verdict); verdict == Allowed {
			delete(screens[language], edit.Word)
		} else {
			screens[language][edit.Word] = verdict
		}
	}
	return screens
}

func builtinScreen(language lexicon.Language) Screen {
	screen := Screen{}
	for _, word := range dicts.Sensitive(language) {
		screen[word] = Sensitive
	}
	for _, word := range dicts.Blocked(language) {
		screen[word] = Blocked
	}
	return screen
}
