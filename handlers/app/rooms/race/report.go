package race

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/internal/sheet"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	rules "github.com/wordlink/wordlink/rules/race"
)

// Report is every round of a race.
type Report struct {
	Code           string           `json:"code" example:"KTW47M"`
	DictionaryName phrase.Phrase    `json:"dictionary_name" example:"Kids' English"`
	Language       lexicon.Language `json:"language" example:"en"`
	Rules          ladder.RuleSet   `json:"rules" example:"link"`
	Rounds         []RoundReport    `json:"rounds"`
	Table          []Standing       `json:"table"`
}

// RoundReport is a round with everyone's entry, finishers first.
type RoundReport struct {
	Round int `json:"round" example:"1"`
	rules.Puzzle
	Mode      rules.Mode   `json:"mode" enum:"strict,coached" example:"coached"`
	StartedAt time.Time    `json:"started_at" example:"2026-03-15T09:30:00Z"`
	Ending    rules.Ending `json:"ending,omitempty" enum:"won,all_handed_in,stopped,time_up" example:"won" doc:"Absent while the round runs."`
	Entries   []Entry      `json:"entries"`
}

// Report gives the host every round, with everyone's ladder. One who plays
// gets it only between rounds.
func (r *Races) Report(ctx context.Context, who rooms.Caller, code string) (report Report, err error) {
	g, room, err := r.hosted(ctx, who, code)
	if err != nil {
		return report, err
	}
	err = room.Read(func(s *rooms.State) (err error) {
		if g.options.hostPlays() && g.Round.At(s.Now).Running() {
			return fault.New(fault.WrongPhase, "The report is hidden until this round is over.")
		}
		s.Seats, s.Absent = who.Wording.OfAll(s.Seats), who.Wording.OfAll(s.Absent)
		report, err = g.report(ctx, s)
		return err
	})
	return report, err
}

func (g *game) report(ctx context.Context, s *rooms.State) (Report, error) {
	rounds, err := g.rounds(ctx, s)
	if err != nil {
		return Report{}, err
	}
	rows, err := s.Q.EntriesOfRounds(ctx, s.Code, 1, len(rounds))
	cost.Add(ctx, rooms.SeatCost*time.Duration(max(len(rows), len(s.Seats))))
	if err != nil {
		return Report{}, err
	}
	report := Report{Code: s.Code, DictionaryName: g.setter.Words.Title(), Language: g.setter.Words.Language, Rules: g.judge.Rules, Rounds: make([]RoundReport, len(rounds))}
	for i, round := range rounds {
		report.Rounds[i] = RoundReport{
			Round: round.Number, Puzzle: round.Puzzle, Mode: round.Mode, StartedAt: round.StartedAt, Ending: round.Ending, Entries: []Entry{},
		}
	}
	everyone := slices.Concat(s.Seats, s.Absent)
	seats := make(map[int]rooms.Seat, len(everyone))
	for _, seat := range everyone {
		seats[seat.Number] = seat
	}
	for _, row := range rows {
		entries := &report.Rounds[row.Round-1].Entries
		*entries = append(*entries, g.reportedEntry(rounds[row.Round-1], seats[row.Seat], readEntry(row)))
	}
	for _, round := range report.Rounds {
		finishersFirst(round.Entries)
	}
	places, err := readPlaces(ctx, s)
	report.Table = roomTable(everyone, places)
	return report, err
}

func (g *game) reportedEntry(round rules.Round, seat rooms.Seat, row rules.Entry) Entry {
	entry := g.filteredEntry(round, seat, row)
	for _, mistake := range row.Mistakes {
		step := []string{mistake.From, mistake.To}
		if wrong := g.judge.Fault(step, mistake.Wildcard); wrong != nil {
			shown := g.filter.Ladder(round, step)
			entry.Mistakes = append(entry.Mistakes, Mistake{Step: shown, Code: wrong.Code, Detail: wrong.Beside(step, shown).Detail, Forgiven: mistake.Forgiven})
		}
	}
	return entry
}

// rounds lists them all, from the first.
func (g *game) rounds(ctx context.Context, s *rooms.State) ([]rules.Round, error) {
	states, err := s.Q.EarlierRounds(ctx, s.Code)
	if err != nil || g.Round.Number == 0 {
		return nil, err
	}
	rounds := make([]rules.Round, len(states)+1)
	for i, state := range states {
		if err := json.Unmarshal(state, &rounds[i]); err != nil {
			return nil, err
		}
	}
	rounds[len(states)] = g.Round.At(s.Now)
	return rounds, nil
}

// CSV has a line for each player in each round. word puts a fault in the reader's language.
func (r Report) CSV(word func(error) string) []byte {
	lines := [][]string{{"round", "from", "to", "wildcard", "par", "name", "status", "place", "points", "steps", "seconds", "ladder", "fault", "mistakes"}}
	for _, round := range r.Rounds {
		for _, entry := range round.Entries {
			lines = append(lines, round.line(entry, word))
		}
	}
	return sheet.CSV(lines)
}

func (r RoundReport) line(e Entry, word func(error) string) []string {
	var place, seconds, problem string
	if e.Place > 0 {
		place = strconv.Itoa(e.Place)
	}
	status := "unfinished"
	if e.Status != rules.Building {
		status = string(e.Status)
		seconds = strconv.FormatFloat(float64(e.ElapsedMS)/1000, 'f', 1, 64)
	}
	if e.GaveUp {
		status = string(rules.GaveUp)
	}
	if e.Fault != nil {
		problem = word(fault.Of(e.Fault.Code, e.Fault.Detail))
	}
	var mistakes []string
	for _, mistake := range e.Mistakes {
		mistakes = append(mistakes, word(fault.Of(mistake.Code, mistake.Detail)))
	}
	return []string{
		strconv.Itoa(r.Round), r.From, r.To, r.Wildcard, strconv.Itoa(r.Par), sheet.Text(e.Name), status, place,
		strconv.Itoa(rules.Points(e.Place)), strconv.Itoa(max(len(e.Ladder)-1, 0)), seconds, sheet.Text(strings.Join(e.Ladder, " ")), sheet.Text(problem),
		sheet.Text(strings.Join(mistakes, " ")),
	}
}
