// Package audit writes the log of what admins do.
package audit

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

// wordsNamed is how many words of a bulk change the log spells out.
const wordsNamed = 20

// Change ends the transaction of an admin's write. It logs the action, and
// refuses it if one of its subjects has changed since the admin looked.
func Change(ctx context.Context, q *query.Queries, at time.Time, admin player.Player, subjects guard.Subjects, action, format string, args ...any) error {
	entry, err := write(ctx, q, at, admin, action, format, args...)
	if err != nil {
		return err
	}
	return guard.Claim(ctx, q, entry, subjects...)
}

// Record only logs. It is for what no page does, and for a step before a [Change].
func Record(ctx context.Context, q *query.Queries, at time.Time, admin player.Player, action, format string, args ...any) error {
	_, err := write(ctx, q, at, admin, action, format, args...)
	return err
}

// write gives only a name to an admin who is not a stored player, such as the command line.
func write(ctx context.Context, q *query.Queries, at time.Time, admin player.Player, action, format string, args ...any) (int64, error) {
	detail := message.NewPrinter(language.English).Sprintf(format, args...)
	entry := query.AddAuditEntryParams{At: at, AdminName: admin.Name, Action: action, Detail: detail}
	if admin.Known() {
		entry.AdminID = &admin.ID
	}
	return q.AddAuditEntry(ctx, entry)
}

// Words lists words under what became of them: "made common ‘cat’, ‘dog’; removed ‘baud’".
func Words[Outcome ~string](outcomes map[string]Outcome) string {
	byOutcome := map[Outcome][]string{}
	for _, word := range slices.Sorted(maps.Keys(outcomes)) {
		byOutcome[outcomes[word]] = append(byOutcome[outcomes[word]], word)
	}
	var parts []string
	for _, outcome := range slices.Sorted(maps.Keys(byOutcome)) {
		words := byOutcome[outcome]
		part := string(outcome) + " ‘" + strings.Join(words[:min(len(words), wordsNamed)], "’, ‘") + "’"
		if len(words) > wordsNamed {
			part += fmt.Sprintf(" and %d more", len(words)-wordsNamed)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

// Puzzle names a puzzle in the log.
func Puzzle(p schedule.Puzzle) string {
	p = p.Revealed()
	if p.Kind == schedule.Daily {
		return fmt.Sprintf("the %s puzzle of %s for %s (%s)", p.Track, p.Dictionary, p.Date, lexicon.Chain(p.From, p.To))
	}
	return fmt.Sprintf("the %s puzzle %s (%s)", p.Kind, p.ID, lexicon.Chain(p.From, p.To))
}
