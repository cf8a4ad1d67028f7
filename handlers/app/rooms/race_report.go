package rooms

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/wordlink/wordlink/rules/race"
)

// Report gives a race's host every round, with everyone's ladder.
func (r *Rooms) Report(ctx context.Context, who Caller, code string) (report Report, err error) {
	v, g, err := r.hostedRace(ctx, who, code)
	if err != nil {
		return report, err
	}
	err = r.reading(ctx, v, func(s *scene) (err error) {
		report, err = g.report(ctx, s)
		return err
	})
	return report, err
}

func (g *raceGame) report(ctx context.Context, s *scene) (Report, error) {
	rounds, err := g.rounds(ctx, s)
	if err != nil {
		return Report{}, err
	}
	rows, err := s.q.EntriesOfRounds(ctx, s.row.Code, 1, len(rounds))
	if err != nil {
		return Report{}, err
	}
	report := Report{Code: s.row.Code, DictionaryName: g.words.Name, Rules: g.judge.Rules, Rounds: make([]RoundReport, len(rounds))}
	for i, round := range rounds {
		report.Rounds[i] = RoundReport{
			Round: round.Number, Puzzle: round.Puzzle, Mode: round.Mode, StartedAt: round.StartedAt, Ending: round.Ending, Entries: []Entry{},
		}
	}
	seats := make(map[int]Seat, len(s.seats))
	for _, seat := range s.seats {
		seats[seat.number] = seat
	}
	for _, row := range rows {
		entries := &report.Rounds[row.Round-1].Entries
		*entries = append(*entries, g.censoredEntry(rounds[row.Round-1], seats[row.Seat], row))
	}
	for _, round := range report.Rounds {
		finishersFirst(round.Entries)
	}
	places, err := readPlaces(ctx, s)
	report.Table = roomTable(s.seats, places)
	return report, err
}

// rounds lists them all, from the first.
func (g *raceGame) rounds(ctx context.Context, s *scene) ([]race.Round, error) {
	states, err := s.q.EarlierRounds(ctx, s.row.Code)
	if err != nil || g.Round.Number == 0 {
		return nil, err
	}
	rounds := make([]race.Round, len(states)+1)
	for i, state := range states {
		if err := json.Unmarshal(state, &rounds[i]); err != nil {
			return nil, err
		}
	}
	rounds[len(states)] = g.Round.At(s.now)
	return rounds, nil
}

// CSV has a line for each player in each round. It begins with a byte order
// mark, without which Excel misreads accents.
func (r Report) CSV() []byte {
	lines := [][]string{{"round", "from", "to", "wildcard", "par", "name", "status", "place", "points", "steps", "seconds", "ladder", "fault"}}
	for _, round := range r.Rounds {
		for _, entry := range round.Entries {
			lines = append(lines, round.line(entry))
		}
	}
	file := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	_ = writer.WriteAll(lines) // a buffer takes everything
	return file.Bytes()
}

func (r RoundReport) line(e Entry) []string {
	var place, seconds, problem string
	if e.Place > 0 {
		place = strconv.Itoa(e.Place)
	}
	status := "unfinished"
	if e.Status != race.Building {
		status = string(e.Status)
		seconds = strconv.FormatFloat(float64(e.ElapsedMS)/1000, 'f', 1, 64)
	}
	if e.Fault != nil {
		problem = e.Fault.Detail
	}
	return []string{
		strconv.Itoa(r.Round), r.From, r.To, r.Wildcard, strconv.Itoa(r.Par), asText(e.Name), status, place,
		strconv.Itoa(race.Points(e.Place)), strconv.Itoa(max(len(e.Ladder)-1, 0)), seconds, asText(strings.Join(e.Ladder, " ")), asText(problem),
	}
}

// asText keeps a spreadsheet from running a cell as a formula. Where the
// semicolon separates columns, a cell also begins after each of those.
func asText(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if start := strings.TrimLeft(part, ` "`); strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
