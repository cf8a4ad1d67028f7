package players_test

import (
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/rules/player"
)

func TestOnlyAGuestWhoHasDoneNothingIn30DaysIsDeleted(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	idle, played, grouped := a.Player(t, "Idle"), a.Player(t, "Played"), a.Player(t, "Grouped")
	yesterday := apptest.Must(a.Schedule.Daily(t.Context(), "en-us", "classic", "2026-03-08", player.UTC))
	apptest.Must(a.Play.Start(t.Context(), played, yesterday.ID))
	apptest.Must(a.Groups.Create(t.Context(), grouped, groups.Plan{Name: "Friends"}))
	apptest.Must(a.DB.Pool.Exec(t.Context(),
		"INSERT INTO players (id, name, zone, created_at) SELECT n, 'One of many', 'UTC', $1 FROM generate_series(1, 1500) n", a.Now()))

	a.Clock.Advance(30 * 24 * time.Hour)
	if deleted := apptest.Must(a.Players.DeleteUnused(t.Context())); deleted != 0 {
		t.Errorf("%d were deleted early", deleted)
	}
	a.Clock.Advance(time.Second)
	if deleted := apptest.Must(a.Players.DeleteUnused(t.Context())); deleted != 1501 {
		t.Errorf("%d were deleted, want 1501", deleted)
	}
	if _, err := a.DB.PlayerByID(t.Context(), idle.ID); !db.IsMissing(err) {
		t.Errorf("the idle guest: %v", err)
	}
}

func TestEveryTableThatRefersToAGuestKeepsThem(t *testing.T) {
	t.Parallel()
	rows, _ := apptest.New(t).DB.Pool.Query(t.Context(), `
		SELECT conrelid::regclass::text FROM pg_constraint WHERE confrelid = 'players'::regclass
		EXCEPT SELECT table_name FROM information_schema.view_table_usage WHERE view_name = 'unused_guests'`)
	if missing := apptest.Must(pgx.CollectRows(rows, pgx.RowTo[string])); len(missing) > 0 {
		t.Errorf("the view unused_guests does not look at %v", missing)
	}
}
