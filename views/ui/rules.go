package ui

import (
	"context"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
)

var rulesNames = map[ladder.RuleSet]phrase.Key{
	ladder.Classic: "Change a letter",
	ladder.Grow:    "Change or add a letter",
	ladder.Flex:    "Change, add or remove a letter",
	ladder.Link:    "All five moves",
}

// RulesName names a rule set by its moves, as every page does.
func RulesName(ctx context.Context, set ladder.RuleSet) string { return locale.T(ctx, rulesNames[set]) }

// RulesOptions offers the rule sets, from the fewest moves to the most.
func RulesOptions(ctx context.Context) (options []Option) {
	for _, set := range []ladder.RuleSet{ladder.Classic, ladder.Grow, ladder.Flex, ladder.Link} {
		options = append(options, Option{Value: string(set), Label: RulesName(ctx, set)})
	}
	return options
}
