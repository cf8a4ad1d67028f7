package history

import (
	"context"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/player"
)

// Stats sums up all of a player's attempts, on every dictionary and track.
type Stats struct {
	Played int         `json:"played" example:"31" doc:"Puzzles started, of any kind."`
	Solved int         `json:"solved" example:"28"`
	Scores map[int]int `json:"scores" example:"{\"0\":17,\"1\":8,\"3\":3}" doc:"How many solves had each score."`
	Points int         `json:"points" example:"212" doc:"Earned by ranked solves."`
	Habit
}

// Stats reads a player's stats. A visitor's are all zero.
func (h *History) Stats(ctx context.Context, who player.Player) (Stats, error) {
	stats := Stats{Scores: map[int]int{}}
	err := h.db.Snapshot(ctx, func(q *query.Queries) error {
		counts, err := q.AttemptsByScore(ctx, who.ID)
		if err != nil {
			return err
		}
		for _, count := range counts {
			stats.Played += count.Attempts
			if count.Score != nil {
				stats.Solved += count.Attempts
				stats.Scores[*count.Score] = count.Attempts
			}
		}
		if stats.Points, err = q.LifetimePoints(ctx, who.ID); err != nil {
			return err
		}
		stats.Habit, err = readHabit(ctx, q, who, h.now())
		return err
	})
	return stats, err
}
