package locale

import (
	"context"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/message"

	"github.com/wordlink/wordlink/rules/phrase"
)

// Count writes a number with its thousands set apart: 12,345. A message that
// has a singular does that for its own numbers.
func Count[N int | int64](ctx context.Context, n N) string {
	if 0 <= n && n < 1000 { // the printer is slow, and a leaderboard has a hundred numbers
		return strconv.Itoa(int(n))
	}
	return message.NewPrinter(Of(ctx).tag).Sprintf("%d", n)
}

var ordinals = map[plural.Form]phrase.Key{plural.One: "%sst", plural.Two: "%snd", plural.Few: "%srd"}

// Ordinal writes a place as 1st, 2nd or 11th.
func Ordinal[N int | int64](ctx context.Context, n N) string {
	if key, ok := ordinals[plural.Ordinal.MatchPlural(Of(ctx).tag, int(n), 0, 0, 0, 0)]; ok {
		return T(ctx, key, Count(ctx, n))
	}
	return T(ctx, "%sth", Count(ctx, n))
}

// List joins names as "Ada, Ben and Cleo".
func List(ctx context.Context, names []string) string {
	if last := len(names) - 1; last > 0 {
		return T(ctx, "%s and %s", strings.Join(names[:last], ", "), names[last])
	}
	return strings.Join(names, "")
}
