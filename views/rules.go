package views

import (
	"strings"

	"github.com/wordlink/wordlink/rules/ladder"
)

// RuleLine says in a sentence or two what a step may do.
func RuleLine(rules ladder.Rules) string {
	line := "Change one letter at a time."
	switch rules.Set {
	case ladder.Flex:
		line = "Change, add or remove one letter at a time."
	case ladder.Link:
		line = "Change, add, remove or move one letter, or swap two."
	case ladder.Grow:
		line = "Change or add one letter at a time."
	}
	if rules.Wildcard != "" {
		line += " The letter ‘" + rules.Wildcard + "’ is wild: add or drop as many as you like."
	}
	return line
}

// example is a tiny ladder that shows the rules at work.
func example(rules ladder.Rules) Climb {
	switch rules.Set {
	case ladder.Flex, ladder.Grow:
		return sample(rules.Set, "cat cot coat")
	case ladder.Link:
		return sample(rules.Set, "tap pat spat")
	default:
		return sample(rules.Set, "cat cot dot")
	}
}

func sample(set ladder.RuleSet, words string) Climb {
	return Climb{Words: strings.Fields(words), Rules: ladder.Rules{Set: set}}
}

// toItsEnd makes the last word the target.
func (c Climb) toItsEnd() Climb {
	c.Target = c.Words[len(c.Words)-1]
	return c
}
