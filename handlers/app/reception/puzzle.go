package reception

import (
	"context"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
)

// PuzzleStats is how a puzzle went, over all its attempts, ranked or not. Its
// JSON is stored, so its fields may only be added to.
type PuzzleStats struct {
	Started  int64          `json:"started" example:"120"`
	Solved   int64          `json:"solved" example:"96"`
	GaveUp   int64          `json:"gave_up" example:"9"`
	Hints    int64          `json:"hints" example:"41" doc:"In all attempts, ended or not."`
	MedianMS *int64         `json:"median_ms" example:"94000" doc:"Of the solves. Null if there are none."`
	Scores   []ScorePlayers `json:"scores" doc:"The best first."`
	GaveUpAt *WordPlayers   `json:"gave_up_at,omitempty" doc:"The commonest last word of the ladders that were given up."`
	Count
}

// ScorePlayers is how many solved a puzzle with a score.
type ScorePlayers struct {
	Score   int   `json:"score" example:"0"`
	Players int64 `json:"players" example:"40"`
}

// WordPlayers is how many gave up at a word.
type WordPlayers struct {
	Word    string `json:"word" example:"cord"`
	Players int64  `json:"players" example:"4"`
}

// Puzzle says how a puzzle went. The caller has found that it exists.
func (r *Reception) Puzzle(ctx context.Context, id string, wait Patience) (PuzzleStats, error) {
	var stats PuzzleStats
	row, found, err := r.stored(ctx, id, &stats)
	if err != nil {
		return stats, err
	}
	now := r.now()
	stats.Behind = isBehind(row, now) || stats.outgrown(row.SolvedNow)
	if found && (wait == Quick || !stats.Behind) {
		return stats, nil
	}
	stats = PuzzleStats{Count: Count{CountedAt: now}}
	err = r.recount(ctx, id, now, found, &stats, func(q *query.Queries) (bool, error) {
		err := stats.count(ctx, q, id)
		return stats.Started > r.fewAtAPuzzle, err
	})
	return stats, err
}

// outgrown reports whether there are a tenth more solves than were counted.
// Counting again then costs each solve the same, however many there are.
func (s *PuzzleStats) outgrown(solvedNow int64) bool { return solvedNow > s.Solved+s.Solved/10 }

func (s *PuzzleStats) count(ctx context.Context, q *query.Queries, id string) error {
	totals, err := q.PuzzleTotals(ctx, id)
	if err != nil {
		return err
	}
	s.Started, s.Solved, s.GaveUp, s.Hints, s.Scores = totals.Started, totals.Solved, totals.GaveUp, totals.Hints, []ScorePlayers{}
	if s.Solved > 0 {
		scores, err := q.CrowdScores(ctx, id)
		if err != nil {
			return err
		}
		s.MedianMS = &totals.MedianMs
		s.Scores = db.Map(scores, func(row query.CrowdScoresRow) ScorePlayers { return ScorePlayers(row) })
	}
	if s.GaveUp == 0 {
		return nil
	}
	last, err := q.CommonestLastWord(ctx, id)
	if err != nil {
		return err
	}
	s.GaveUpAt = new(WordPlayers(last))
	return nil
}

// Puzzles gives the [Quick] figures of some puzzles, by id.
func (r *Reception) Puzzles(ctx context.Context, ids []string) (map[string]PuzzleStats, error) {
	all := make(map[string]PuzzleStats, len(ids))
	for _, id := range ids {
		stats, err := r.Puzzle(ctx, id, Quick)
		if err != nil {
			return nil, err
		}
		all[id] = stats
	}
	return all, nil
}

// rankedFor is how long after its date begins in UTC a daily may still have a
// ranked game: its day in the last zone, and then the time that a game may take.
const rankedFor = day * 5 / 2

// countDailiesAhead counts a recent daily when it has outgrown its count, and
// once more when its ranked games are over.
func (r *Reception) countDailiesAhead(ctx context.Context) error {
	now := r.now()
	dailies, err := r.db.MuchSolvedDailies(ctx, now.Add(-DaysShown*day), r.fewAtAPuzzle/2)
	if err != nil {
		return err
	}
	for _, daily := range dailies {
		var stats PuzzleStats
		row, found, err := r.stored(ctx, daily.ID, &stats)
		if err != nil {
			return err
		}
		over := daily.Date.Add(rankedFor)
		overSince := row.CountedAt.Before(over) && now.After(over)
		if found && !overSince && !stats.outgrown(row.SolvedNow) {
			continue
		}
		if _, err := r.Puzzle(ctx, daily.ID, Current); err != nil {
			return err
		}
	}
	return nil
}
