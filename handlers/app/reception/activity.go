package reception

import (
	"context"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// DaysShown is how many days [Activity] has, today included.
const DaysShown = 30

// wholeSite is the subject of the stored [Activity].
const wholeSite = ""

// Activity is how many people played on each of the latest days. Its JSON is
// stored, so its fields may only be added to.
type Activity struct {
	Days []ActiveDay `json:"days" doc:"The last 30 in UTC, the earliest first."`
	Count
}

// ActiveDay is one day in UTC.
type ActiveDay struct {
	Date     puzzle.Date `json:"date" format:"date" example:"2026-03-14"`
	Players  int64       `json:"players" example:"120" doc:"Those who started a puzzle of any kind that day."`
	CameBack int64       `json:"came_back" example:"85" doc:"Those of them who had started one on an earlier day."`
	Games    int64       `json:"games" example:"210" doc:"The attempts that they started."`
}

// Activity says how many played each day, and how many of them had played before.
func (r *Reception) Activity(ctx context.Context, wait Patience) (Activity, error) {
	var activity Activity
	row, found, err := r.stored(ctx, wholeSite, &activity)
	if err != nil {
		return activity, err
	}
	now := r.now()
	activity.Behind = isBehind(row, now)
	if found && (wait == Quick || !activity.Behind) {
		return activity, nil
	}
	activity = Activity{Count: Count{CountedAt: now}}
	err = r.recount(ctx, wholeSite, now, found, &activity, func(q *query.Queries) (bool, error) {
		attempts, err := activity.count(ctx, q, puzzle.DateOf(now.UTC())-DaysShown+1)
		return attempts > r.fewInAll, err
	})
	return activity, err
}

// count also says how many attempts it read.
func (a *Activity) count(ctx context.Context, q *query.Queries, first puzzle.Date) (attempts int64, err error) {
	for i := range puzzle.Date(DaysShown) {
		a.Days = append(a.Days, ActiveDay{Date: first + i})
	}
	rows, err := q.PlayersByDay(ctx, first.Time())
	for _, row := range rows {
		attempts += row.Games
		if date := puzzle.DateOf(row.Day); date >= first && date < first+DaysShown {
			a.Days[date-first] = ActiveDay{Date: date, Players: row.Players, CameBack: row.CameBack, Games: row.Games}
		}
	}
	return attempts, err
}
