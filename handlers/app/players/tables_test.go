package players_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/player"
)

// holdings has every column that points at a player, and what becomes of its rows.
var holdings = map[string]struct {
	// merged rows pass from a guest to the account. Others end with the guest.
	merged bool
	// exported is the field of the export that shows the rows, or what they follow from.
	exported string
	// childOnly rows are only ever a child's, and package classes tests their end.
	childOnly bool
}{
	"accounts.player_id":       {exported: "account"},
	"tokens.player_id":         {exported: "sessions"},
	"attempts.player_id":       {merged: true, exported: "attempts"},
	"scores.player_id":         {merged: true, exported: "attempts"},
	"period_totals.player_id":  {merged: true, exported: "attempts"},
	"made_puzzles.player_id":   {merged: true, exported: "puzzles"},
	"group_members.player_id":  {merged: true, exported: "groups"},
	"group_removals.player_id": {merged: true, exported: "removed_from"},
	"stumbles.player_id":       {merged: true, exported: "refused_words"},
	"cards.player_id":          {childOnly: true},
	"kept_results.player_id":   {merged: true, exported: "class_races"},
	"word_requests.player_id":  {merged: true, exported: "word_requests"},
	"rooms.host_id":            {merged: true, exported: "rooms"},
	"room_seats.player_id":     {merged: true, exported: "rooms"},
	"room_removals.player_id":  {merged: true, exported: "rooms"},
	"audit_log.admin_id":       {exported: "admin_actions"},
}

// busyGuest has a row in every holding that a guest can have one in.
func (s site) busyGuest() players.Caller {
	ctx, guest := s.t.Context(), s.guest("Busy", player.UTC)
	s.apiToken(guest, "bot")
	s.Solve(s.t, guest.Player, s.daily(player.UTC), 0)
	apptest.Must(s.Schedule.MakeOwn(ctx, guest.Player, catalog.Ref{}, "cold", "warm"))
	apptest.Must(s.Groups.Create(ctx, guest.Player, groups.Plan{Name: "Breakfast Club"}))
	teacher := s.Player(s.t, "Teacher")
	kept, lost := apptest.Must(s.Groups.Create(ctx, teacher, groups.Plan{Name: "Kept"})), apptest.Must(s.Groups.Create(ctx, teacher, groups.Plan{Name: "Lost"}))
	apptest.Must(s.Groups.Join(ctx, guest.Player, kept.ID))
	apptest.Must(s.Groups.Join(ctx, guest.Player, lost.ID))
	apptest.Must(s.Groups.Remove(ctx, teacher, lost.ID, guest.ID))
	apptest.Must(s.DB.Pool.Exec(ctx, `WITH a AS (INSERT INTO assignments VALUES ($1, $1, $2, 1, NULL, now()))
		INSERT INTO stumbles VALUES ($1, $3, $1, 'kord', 'cold', 'unknown_word', 1, now())`, kept.ID, s.daily(player.UTC).ID, guest.ID))
	apptest.Must(s.DB.Pool.Exec(ctx, `INSERT INTO kept_results VALUES ($1, $2, 'KTW47M', now(), 1, 'cat', 'cot', 1, 'won', 1, 900, '{cat,cot}', '[]')`, kept.ID, guest.ID))
	apptest.Must(s.Moderation.Request(ctx, guest.Player, moderation.Appeal, "en-kids", "zorb"))
	s.room(guest.Player, "lobby", guest.Player)
	if err := s.DB.KeepOut(ctx, s.room(s.Player(s.t, "Host"), "playing", guest.Player), 1); err != nil {
		s.t.Fatal(err)
	}
	return guest
}

func (s site) rowsOf(holding, id string) (count int) {
	s.t.Helper()
	table, column, _ := strings.Cut(holding, ".")
	if err := s.DB.Pool.QueryRow(s.t.Context(), fmt.Sprintf("SELECT count(*) FROM %s WHERE %s = $1", table, column), id).Scan(&count); err != nil {
		s.t.Fatal(err)
	}
	return count
}

// wantNoTrace looks for a player's id in every value, JSON included.
func (s site) wantNoTrace(id string) {
	s.t.Helper()
	for table, rows := range dbtest.Contents(s.t, s.DatabaseURL) {
		if strings.Contains(strings.Join(rows, "\n"), id) {
			s.t.Errorf("%s still holds %q", table, id)
		}
	}
}

func TestEveryColumnThatPointsAtAPlayerIsAccountedFor(t *testing.T) {
	t.Parallel()
	rows, _ := dbtest.New(t).Pool.Query(t.Context(), `
		SELECT conrelid::regclass || '.' || attname FROM pg_constraint
		JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY (conkey) WHERE confrelid = 'players'::regclass
		UNION SELECT table_name || '.' || column_name FROM information_schema.columns
		JOIN information_schema.tables USING (table_schema, table_name)
		WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND column_name = 'player_id'`)
	found := apptest.Must(pgx.CollectRows(rows, pgx.RowTo[string]))
	slices.Sort(found)
	if diff := cmp.Diff(slices.Sorted(maps.Keys(holdings)), found); diff != "" {
		t.Errorf("handle each in merge.go and export.go, then add it to holdings and busyGuest (-listed +schema):\n%s", diff)
	}
}

func TestAMergeLosesNothingOfTheGuestButTheirTokens(t *testing.T) {
	s := newSite(t)
	account, guest := s.member("ada"), s.busyGuest()
	want := map[string]int{}
	for holding, fate := range holdings {
		if fate.merged {
			want[holding] = s.rowsOf(holding, guest.ID)
		}
	}
	apptest.Must(s.Players.SignIn(t.Context(), guest, ada))
	for holding, rows := range want {
		if got := s.rowsOf(holding, account.ID); got != rows || rows == 0 {
			t.Errorf("%s: the guest had %d rows, and the account has %d", holding, rows, got)
		}
	}
	s.wantNoTrace(guest.ID)

	// This time the two have rows in common.
	twin := s.busyGuest()
	for _, group := range apptest.Must(s.Players.Export(t.Context(), account.Player)).Groups {
		apptest.Must(s.Groups.Join(t.Context(), twin.Player, group.ID))
	}
	apptest.Must(s.Players.SignIn(t.Context(), twin, ada))
	s.wantNoTrace(twin.ID)
}

func TestAllOfAPlayerIsExportedAndThenDeleted(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	key := s.setupKey()
	account := apptest.Must(s.Players.SetUp(ctx, s.busyGuest().Player, key, ada))
	apptest.Must(s.Players.Promote(ctx, account.Player, s.member("bob").Username))
	var export map[string]json.RawMessage
	if err := json.Unmarshal(apptest.Must(json.Marshal(apptest.Must(s.Players.Export(ctx, account.Player)))), &export); err != nil {
		t.Fatal(err)
	}
	for holding, fate := range holdings {
		if rows, shown := s.rowsOf(holding, account.ID), export[fate.exported]; !fate.childOnly && (rows == 0 || len(shown) <= len("null")) {
			t.Errorf("%s has %d rows, and the export's %q is %s", holding, rows, fate.exported, shown)
		}
	}
	wantCode(t, "deleting", s.Players.Delete(ctx, callerOf(account), password), "")
	s.wantNoTrace(account.ID)
}
