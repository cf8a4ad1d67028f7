package moderation_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
)

func TestAHiddenScoreKeepsItsStreakAndComesBackAsItWas(t *testing.T) {
	a, ctx := withPets(t), t.Context()
	eve := a.Player(t, "Eve")
	custom := apptest.Must(a.Schedule.MakeCustom(ctx, catalog.Ref{Dictionary: "pets"}, "cat", "dot"))
	for _, p := range []schedule.Puzzle{a.SetDaily(t, "pets", "cat", "dog"), custom} {
		apptest.Must(a.Play.Start(ctx, eve, p.ID))
		a.Clock.Advance(41 * time.Second)
		solved := a.Solve(t, eve, p, 1)
		before := dbtest.Contents(t, a.DatabaseURL)

		apptest.WantCode(t, a.Moderation.HideScore(ctx, admin, eve.ID, p.ID), "")
		if streak := apptest.Must(a.History.Stats(ctx, eve)).Streak; streak != 1 {
			t.Errorf("the streak is %d", streak)
		}
		if hidden := apptest.Must(a.Moderation.Player(ctx, eve.ID)).Hidden; len(hidden) != 1 || hidden[0].Score != 1 {
			t.Errorf("the hidden scores are %+v", hidden)
		}

		apptest.WantCode(t, a.Moderation.RestoreScore(ctx, admin, eve.ID, p.ID), "")
		apptest.WantCode(t, a.Moderation.RestoreScore(ctx, admin, eve.ID, p.ID), fault.NotFound)
		after := dbtest.Contents(t, a.DatabaseURL)
		for _, table := range []string{"scores", "period_totals"} {
			if diff := cmp.Diff(before[table], after[table]); diff != "" || len(after[table]) == 0 {
				t.Errorf("%s has %d rows, and differs by %s", table, len(after[table]), diff)
			}
		}
		if back := apptest.Must(a.Play.Start(ctx, eve, p.ID)); back.UnrankedReason != solved.UnrankedReason {
			t.Errorf("it is unranked as %q, want %q", back.UnrankedReason, solved.UnrankedReason)
		}
	}
}
