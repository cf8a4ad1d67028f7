package tiles

import (
	"context"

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
