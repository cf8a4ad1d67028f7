package race

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/phrase"
	rules "github.com/wordlink/wordlink/rules/race"
)

// View is a race as one caller may see it.
type View struct {
	Rules   ladder.RuleSet `json:"rules" example:"link"`
	Mode    rules.Mode     `json:"mode" enum:"strict,coached" example:"coached"`
	PlayOn  bool           `json:"play_on" example:"true"`
	Seconds int            `json:"seconds" example:"180"`
	Masked  bool           `json:"masked" example:"false" doc:"While a round runs, the screen gets a • for each letter that was typed."`

	Round        int          `json:"round" example:"1" doc:"0 before the first."`
	From         string       `json:"from,omitempty" example:"cold"`
	To           string       `json:"to,omitempty" example:"warm"`
	Wildcard     string       `json:"wildcard,omitempty" example:"e"`
	NextWildcard string       `json:"next_wildcard,omitempty" example:"e" doc:"Declared ahead of the next round."`
	Deadline     *time.Time   `json:"deadline,omitempty" example:"2026-03-15T09:33:00Z"`
	Ending       rules.Ending `json:"ending,omitempty" enum:"won,all_handed_in,stopped,time_up" example:"won"`
	Par          int          `json:"par,omitempty" example:"4" doc:"For the host alone, until the round ends."`
	Solution     []string     `json:"solution,omitempty" example:"[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]" doc:"For the host alone, until the round ends."`

	Winner     string  `json:"winner,omitempty" example:"k3v7q2m5x6c4b2zt"`
	WinnerName string  `json:"winner_name,omitempty" example:"Brave Otter"`
	Finishers  int     `json:"finishers" example:"1"`
	Entries    []Entry `json:"entries" doc:"In joining order while the round runs, then finishers first. A contestant gets only their own and, after the round, the first three finishers'."`
	// Mine is a contestant's own entry. One who joined after the round has none.
	Mine *Entry `json:"-"`

	Table   []Standing     `json:"table,omitempty" doc:"Between rounds. A contestant gets only their own row, without a rank."`
	Targets []pairs.Target `json:"targets,omitempty" doc:"For the host alone."`
	Linkage *pairs.Linkage `json:"linkage,omitempty" doc:"For the host alone, if the room has a list of its own."`

	HostPlays bool      `json:"host_plays,omitempty" example:"true" doc:"Nobody gets what is for the host alone. After a round, everyone gets all the entries and the whole table."`
	HostChose bool      `json:"host_chose,omitempty" example:"true" doc:"The host plays, and named a word of the pair."`
	Rivals    []Rival   `json:"rivals,omitempty" doc:"Where the host plays: how far each other contestant has come."`
	Duel      *DuelView `json:"duel,omitempty"`
}

// Entry is a contestant's ladder in a round. In anyone else's, a word that is
// unfit to show has a _ for each letter.
type Entry struct {
	Player    string       `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Name      string       `json:"name" example:"Brave Otter"`
	Status    rules.Status `json:"status" enum:"building,won,finished,disqualified" example:"building"`
	Ladder    []string     `json:"ladder" example:"[\"cold\",\"cord\"]"`
	Place     int          `json:"place,omitempty" example:"1"`
	ElapsedMS int          `json:"elapsed_ms,omitempty" example:"41250" doc:"From the round's start to the handing in."`
	Fault     *rules.Fault `json:"fault,omitempty" doc:"What disqualified the ladder."`
	GaveUp    bool         `json:"gave_up,omitempty" example:"true" doc:"The contestant is out by their own choice, and so has no fault."`

	Absence    rooms.Absence `json:"absence,omitempty" enum:"removed,aside,left" example:"removed" doc:"Why the contestant is no longer in the room."`
	Reinstated bool          `json:"reinstated,omitempty" example:"true" doc:"The contestant is mending a ladder that was disqualified."`
	Overtime   bool          `json:"overtime,omitempty" example:"true" doc:"Reinstated after the round's end: they may draft and submit until the next starts."`
	Mistakes   []Mistake     `json:"mistakes,omitempty" doc:"In the report alone: the first 20."`
}

// Mistake is a wrong step that did not put its ladder out.
type Mistake struct {
	Step     []string      `json:"step" example:"[\"cold\",\"card\"]"`
	Code     fault.Code    `json:"code" enum:"unknown_word,illegal_move" example:"illegal_move"`
	Detail   phrase.Phrase `json:"detail" example:"cold → card changes two letters."`
	Forgiven bool          `json:"forgiven,omitempty" example:"true" doc:"The host reinstated the ladder. Otherwise the step was refused in coached mode."`
}

// ViewOf is the game in a room, or nil if the room holds another.
func ViewOf(room rooms.Room) *View {
	view, _ := room.View.(*View)
	return view
}

// Draft is the contestant's ladder so far, which begins with the start word.
func (v *View) Draft() []string { return rules.FromStart(v.From, cmp.Or(v.Mine, &Entry{}).Ladder) }

func (g *game) Show(s *rooms.State, room *rooms.Room) {
	round := g.Round
	view := &View{
		Rules: g.judge.Rules, Mode: g.Settings.Mode, PlayOn: g.Settings.PlayOn, Seconds: g.Settings.Seconds, Masked: g.Masked,
		Round: round.Number, From: round.From, To: round.To, Wildcard: round.Wildcard, NextWildcard: g.NextWildcard,
		Ending: round.Ending, Finishers: round.Finishers, Entries: []Entry{},
	}
	room.View = view
	if round.Number == 0 {
		view.Wildcard = g.NextWildcard
	}
	if !round.Deadline.IsZero() {
		view.Deadline = &round.Deadline
	}
	moderates := room.Role == rooms.Host && !g.options.hostPlays()
	if moderates || room.Phase == rooms.Finished {
		view.Par, view.Solution = round.Par, g.filter.Ladder(round, round.Solution)
	}
	if moderates {
		view.Linkage = g.Linkage
		for _, aim := range g.aims() {
			view.Targets = append(view.Targets, g.setter.Explain(aim))
		}
	}
	switch {
	case g.options.hostPlays():
		g.showPeer(s, room, view)
	case room.Role == rooms.Member:
		g.showContestant(room, view)
	default:
		g.showWatcher(room, view)
	}
}

// showContestant adds nothing of a rival's but the winner's name, until the
// round is over.
func (g *game) showContestant(room *rooms.Room, view *View) {
	me := *room.Me
	room.Players = []rooms.Seat{me}
	if row, ok := g.field.entries[me.Number]; ok {
		view.Entries = append(view.Entries, g.entry(me, row, row.Ladder))
	}
	for _, leader := range g.field.leaders {
		seat := room.Wording.Of(rooms.SeatOf(leader.RoomSeat))
		if leader.RaceEntry.Place == 1 {
			view.Winner, view.WinnerName = seat.ID, seat.Name
		}
		if room.Phase == rooms.Finished && seat.ID != me.ID {
			room.Players = append(room.Players, seat)
			view.Entries = append(view.Entries, g.filteredEntry(g.Round, seat, readEntry(leader.RaceEntry)))
		}
	}
	if room.Phase == rooms.Finished {
		slices.SortFunc(room.Players, rooms.InJoiningOrder)
		finishersFirst(view.Entries)
		view.Table = []Standing{standing(me, g.field.places[me.Number])}
	}
	if i := slices.IndexFunc(view.Entries, func(e Entry) bool { return e.Player == me.ID }); i >= 0 {
		view.Mine = &view.Entries[i]
	}
}

func (g *game) showWatcher(room *rooms.Room, view *View) {
	view.Entries = make([]Entry, 0, len(g.field.entries))
	seats := slices.Concat(room.Players, room.Absent)
	slices.SortFunc(seats, rooms.InJoiningOrder)
	for _, seat := range seats {
		row, entered := g.field.entries[seat.Number]
		// A host who removes a name wants it off the wall, where it holds no place.
		if !entered || room.Role == rooms.Screen && seat.Absence == rooms.Removed && row.Place == 0 {
			continue
		}
		entry := g.filteredEntry(g.Round, seat, row)
		if room.Role == rooms.Screen && room.Phase == rooms.Playing {
			entry.Fault = nil // it would be a hint to the others
			if g.Masked {
				entry.Ladder = g.Round.Mask(entry.Ladder)
			}
		}
		if entry.Place == 1 {
			view.Winner, view.WinnerName = seat.ID, seat.Name
		}
		view.Entries = append(view.Entries, entry)
	}
	if room.Phase == rooms.Finished {
		finishersFirst(view.Entries)
		view.Table = roomTable(seats, g.field.places)
	}
}

func (g *game) filteredEntry(round rules.Round, seat rooms.Seat, row rules.Entry) Entry {
	return g.entry(seat, row, g.filter.Ladder(round, row.Ladder))
}

func (g *game) entry(seat rooms.Seat, row rules.Entry, shown []string) Entry {
	entry := Entry{
		Player: seat.ID, Name: seat.Name, Status: shownStatus(row), GaveUp: row.Status == rules.GaveUp,
		Ladder: shown, Place: row.Place, ElapsedMS: int(row.Elapsed.Milliseconds()),
		Absence: seat.Absence, Reinstated: row.Reinstated(), Overtime: row.Overtime,
	}
	if row.Status != rules.Disqualified {
		return entry
	}
	if wrong := g.judge.Fault(row.Ladder, row.Wildcard); wrong != nil {
		entry.Fault = new(wrong.Beside(row.Ladder, shown))
	}
	return entry
}

// shownStatus keeps to the four statuses that the API's clients know.
func shownStatus(row rules.Entry) rules.Status {
	if row.Status == rules.GaveUp {
		return rules.Disqualified
	}
	return row.Status
}

func finishersFirst(entries []Entry) {
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Compare(cmp.Or(a.Place, math.MaxInt), cmp.Or(b.Place, math.MaxInt))
	})
}

// field is the contestants' rows that the views need.
type field struct {
	// entries are those of the state's seats in the round, by seat number.
	entries map[int]rules.Entry
	// leaders has the winner and, once the round is over, the rest of the podium.
	leaders []query.FirstFinishersRow
	// places has each seat's finishes in all rounds. It is read between rounds.
	places map[int][]int
}

func (g *game) Read(ctx context.Context, s *rooms.State) (drafts int64, err error) {
	g.field = field{}
	if g.Round.Number == 0 || !s.Whole && len(s.Seats) == 0 {
		return 0, nil
	}
	rows, err := g.readEntries(ctx, s)
	if err != nil {
		return 0, err
	}
	g.field.entries = make(map[int]rules.Entry, len(rows))
	for _, row := range rows {
		g.field.entries[row.Seat] = readEntry(row)
		drafts += int64(row.Drafts)
	}
	places := 1
	if !g.Round.Running() {
		places = rules.Podium
		if g.field.places, err = readPlaces(ctx, s); err != nil {
			return 0, err
		}
	}
	if g.Round.Finishers > 0 {
		g.field.leaders, err = s.Q.FirstFinishers(ctx, s.Code, g.Round.Number, places)
	}
	return drafts, err
}

func (g *game) readEntries(ctx context.Context, s *rooms.State) ([]query.RaceEntry, error) {
	switch {
	case s.Whole:
		return s.Q.EntriesOfRounds(ctx, s.Code, g.Round.Number, g.Round.Number)
	case g.drafted != nil:
		return []query.RaceEntry{*g.drafted}, nil
	default:
		return s.Q.EntryOf(ctx, s.Code, s.Seats[0].Number, g.Round.Number)
	}
}

func readPlaces(ctx context.Context, s *rooms.State) (map[int][]int, error) {
	places := map[int][]int{}
	first, last := 0, math.MaxInt32
	if !s.Whole {
		first, last = s.Seats[0].Number, s.Seats[0].Number
	}
	rows, err := s.Q.PlacesOfSeats(ctx, s.Code, first, last)
	for _, row := range rows {
		places[row.Seat] = append(places[row.Seat], row.Place)
	}
	return places, err
}

// Standing is a row of the room table.
type Standing struct {
	Rank     int    `json:"rank,omitempty" example:"1" doc:"Equal points share a rank."`
	Player   string `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Name     string `json:"name" example:"Brave Otter"`
	Points   int    `json:"points" example:"8" doc:"5 for a win, 3 for second, 2 for third and 1 for any other finish."`
	Wins     int    `json:"wins" example:"1"`
	Finishes int    `json:"finishes" example:"2"`
}

func standing(seat rooms.Seat, places []int) Standing {
	row := Standing{Player: seat.ID, Name: seat.Name, Finishes: len(places)}
	for _, place := range places {
		row.Points += rules.Points(place)
		if place == 1 {
			row.Wins++
		}
	}
	return row
}

// roomTable leaves out those who were removed or have left.
func roomTable(seats []rooms.Seat, places map[int][]int) []Standing {
	table := make([]Standing, 0, len(seats))
	for _, seat := range seats {
		if seat.Absence == "" || seat.Absence == rooms.Aside {
			table = append(table, standing(seat, places[seat.Number]))
		}
	}
	slices.SortStableFunc(table, func(a, b Standing) int { return cmp.Or(b.Points-a.Points, b.Wins-a.Wins) })
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && table[i].Points == table[i-1].Points {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}
