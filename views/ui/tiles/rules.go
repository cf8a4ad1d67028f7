package tiles

import (
	"context"
	"strings"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/views/locale"
)

// RuleLine says in a sentence or two what a step may do.
func RuleLine(ctx context.Context, rules ladder.Rules) string {
	line := locale.T(ctx, "Change one letter at a time.")
	switch rules.Set {
	case ladder.Flex:
		line = locale.T(ctx, "Change, add or remove one letter at a time.")
	case ladder.Link:
		line = locale.T(ctx, "Change, add, remove or move one letter, or swap two.")
	case ladder.Grow:
		line = locale.T(ctx, "Change or add one letter at a time.")
	}
	if rules.Wildcard != "" {
		line += " " + locale.T(ctx, "The letter ‘%s’ is wild: add or drop as many as you like.", rules.Wildcard)
	}
	return line
}

// Example is a tiny ladder that shows the rules at work.
func Example(rules ladder.Rules) Climb {
	switch rules.Set {
	case ladder.Flex, ladder.Grow:
		return Sample(rules.Set, "cat cot coat")
	case ladder.Link:
		return Sample(rules.Set, "tap pat spat")
	default:
		return Sample(rules.Set, "cat cot dot")
	}
}

func Sample(set ladder.RuleSet, words string) Climb {
	return Climb{Words: strings.Fields(words), Rules: ladder.Rules{Set: set}}
}

// ToItsEnd makes the last word the target.
func (c Climb) ToItsEnd() Climb {
	c.Target = c.Words[len(c.Words)-1]
	return c
}
