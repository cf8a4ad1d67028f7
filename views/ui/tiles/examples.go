package tiles

import (
	"context"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/views/locale"
)

// Examples are the words that show how a game goes.
type Examples struct{ *dicts.Examples }

// ExamplesFor gives those of the language being played or, if it has none, the reader's.
func ExamplesFor(ctx context.Context, played lexicon.Language) Examples {
	return Examples{dicts.ExamplesIn(played, locale.Words(ctx))}
}

// Of is a tiny ladder that shows the rules at work.
func (e Examples) Of(set ladder.RuleSet) Climb {
	switch set {
	case ladder.Flex, ladder.Grow:
		return e.Climb(set, e.Flex)
	case ladder.Link:
		return e.Climb(set, e.Link)
	default:
		return e.Climb(set, e.Classic)
	}
}

// Climb makes a ladder of some of the examples' words.
func (e Examples) Climb(set ladder.RuleSet, words []string) Climb {
	return Climb{Words: words, Rules: ladder.Rules{Set: set}, Language: e.Language}
}

// ToItsEnd makes the last word the target.
func (c Climb) ToItsEnd() Climb {
	c.Target = c.Words[len(c.Words)-1]
	return c
}
