// Package audit writes the log of what admins do. It serves this program alone.
package audit

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/player"
)

// Record logs an action, in the transaction that takes it. An admin who is not
// a stored player, such as the command line, has only a name.
func Record(ctx context.Context, q *query.Queries, at time.Time, admin player.Player, action, detail string) error {
	entry := query.AddAuditEntryParams{At: at, AdminName: admin.Name, Action: action, Detail: detail}
	if admin.Known() {
		entry.AdminID = &admin.ID
	}
	return q.AddAuditEntry(ctx, entry)
}
