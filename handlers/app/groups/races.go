package groups

import (
	"context"
	"encoding/json"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/race"
)

// ErrNoClass refuses a group of friends what only a class has.
var ErrNoClass = fault.New(fault.NotFound, "That group is not a class.")

// RaceResult is a member's part in one round of their class's race.
type RaceResult struct {
	Class     string      `json:"class" example:"g5t2w7hq3nd4k6ya"`
	Player    string      `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Room      string      `json:"room" example:"KTW47M" doc:"With opened_at, it names the race. The room may have gone."`
	OpenedAt  time.Time   `json:"opened_at" example:"2026-03-15T09:30:00Z"`
	Round     int         `json:"round" example:"1"`
	From      string      `json:"from" example:"cat"`
	To        string      `json:"to" example:"dog"`
	Par       int         `json:"par" example:"3"`
	Status    race.Status `json:"status" enum:"building,won,finished,disqualified" example:"finished"`
	Place     int         `json:"place,omitempty" example:"2"`
	ElapsedMS int64       `json:"elapsed_ms,omitempty" example:"41250"`
	Ladder    []string    `json:"ladder" example:"[\"cat\",\"cot\",\"dot\",\"dog\"]"`
	Mistakes  []WrongStep `json:"mistakes" doc:"The steps that were refused or forgiven."`
}

// WrongStep is a word that could not follow another.
type WrongStep struct {
	From string `json:"from" example:"cat"`
	To   string `json:"to" example:"kot"`
}

// WrongWords are those that the mistakes tried to reach.
func (r RaceResult) WrongWords() []string {
	return db.Map(r.Mistakes, func(step WrongStep) string { return step.To })
}

// resultCost is the processor time of reading one result, and wordCost that of each word in it.
const resultCost, wordCost = 10 * time.Microsecond, time.Microsecond

// RaceResults reads those of a whole class, oldest first. They are for its owner.
func RaceResults(ctx context.Context, q *query.Queries, classID string) ([]RaceResult, error) {
	rows, err := q.ClassResults(ctx, classID)
	return raceResults(ctx, rows), err
}

// RaceResultsOf reads a player's, from all their classes.
func RaceResultsOf(ctx context.Context, q *query.Queries, playerID string) ([]RaceResult, error) {
	rows, err := q.ClassResultsOf(ctx, playerID)
	return raceResults(ctx, rows), err
}

func raceResults(ctx context.Context, rows []query.ClassResult) []RaceResult {
	return db.Map(rows, func(row query.ClassResult) RaceResult {
		result := RaceResult{
			Class: row.GroupID, Player: row.PlayerID, Room: row.Room, OpenedAt: row.OpenedAt, Round: row.Round, From: row.FromWord, To: row.ToWord, Par: row.Par,
			Status: race.Status(row.Status), Place: row.Place, ElapsedMS: row.ElapsedMs, Ladder: row.Ladder,
		}
		_ = json.Unmarshal(row.Mistakes, &result.Mistakes) // only a race writes them
		cost.Add(ctx, resultCost+wordCost*time.Duration(len(result.Ladder)+2*len(result.Mistakes)))
		return result
	})
}
