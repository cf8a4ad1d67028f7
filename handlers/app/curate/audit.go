package curate

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/internal/cursor"
	"github.com/wordlink/wordlink/rules/player"
)

// namedInLog is how many words of a bulk change the log spells out.
const namedInLog = 20

// AuditEntry is one thing that an admin did.
type AuditEntry struct {
	At       time.Time `json:"at" example:"2026-03-14T09:30:00Z"`
	AdminID  *string   `json:"admin_id,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"Absent for the command line, and for an admin who has left."`
	Admin    string    `json:"admin" example:"Brave Otter" doc:"Their name at the time."`
	Username string    `json:"username,omitempty" example:"ada" doc:"Absent if they have no account."`
	Action   string    `json:"action" example:"publish"`
	Detail   string    `json:"detail" example:"Published version 2 of en-us."`
}

// Audit is a page of the log, the latest first, and the cursor of the next.
func (c *Curate) Audit(ctx context.Context, limit int, after string) (page []AuditEntry, next string, err error) {
	if limit, err = cursor.Limit(limit); err != nil {
		return nil, "", err
	}
	before, err := cursor.Decode(after, int64(math.MaxInt64))
	if err != nil {
		return nil, "", err
	}
	rows, err := c.db.AuditEntriesBefore(ctx, before, limit+1)
	if len(rows) > limit {
		rows, next = rows[:limit], cursor.Encode(rows[limit-1].ID)
	}
	page = make([]AuditEntry, len(rows))
	for i, row := range rows {
		page[i] = AuditEntry{At: row.At, AdminID: row.AdminID, Admin: row.AdminName, Username: row.Username, Action: row.Action, Detail: row.Detail}
	}
	return page, next, err
}

// record logs an action, in the transaction that takes it.
func (c *Curate) record(ctx context.Context, q *query.Queries, admin player.Player, action, format string, args ...any) error {
	return audit.Record(ctx, q, c.now(), admin, action, sprintf(format, args...))
}

// sprintf writes numbers as the pages do: 121,239.
func sprintf(format string, args ...any) string {
	return message.NewPrinter(language.English).Sprintf(format, args...)
}

// grouped lists words under what became of them: "made common ‘cat’, ‘dog’; removed ‘baud’".
func grouped(outcomes map[string]string) string {
	byOutcome := map[string][]string{}
	for _, word := range slices.Sorted(maps.Keys(outcomes)) {
		byOutcome[outcomes[word]] = append(byOutcome[outcomes[word]], word)
	}
	var parts []string
	for _, outcome := range slices.Sorted(maps.Keys(byOutcome)) {
		words := byOutcome[outcome]
		part := outcome + " ‘" + strings.Join(words[:min(len(words), namedInLog)], "’, ‘") + "’"
		if len(words) > namedInLog {
			part += fmt.Sprintf(" and %d more", len(words)-namedInLog)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}
