package ghost

import (
	"slices"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	rules "github.com/wordlink/wordlink/rules/ghost"
)

// shortList is the most words that a room carries with it.
const shortList = 200

// View is a match of Ghost. A word that its list hides is blanks,
// unless the players need it to play.
type View struct {
	Number     int            `json:"number" example:"1" doc:"Counts the room's matches from 1."`
	Fragment   string         `json:"fragment" example:"ca"`
	Turn       string         `json:"turn,omitempty" example:"k3v7q2m5x6c4b2zt"`
	Challenged bool           `json:"challenged" example:"false" doc:"The player whose turn it is must name a witness."`
	Losses     map[string]int `json:"losses" example:"{\"k3v7q2m5x6c4b2zt\":1}" doc:"Rounds lost in this match. Three lose it."`
	Winner     string         `json:"winner,omitempty" example:"k3v7q2m5x6c4b2zt"`
	Wins       map[string]int `json:"wins" example:"{\"k3v7q2m5x6c4b2zt\":2}" doc:"Matches won in this room."`
	Log        []Event        `json:"log"`
	Chances    []Chance       `json:"chances" doc:"Where lost rounds could have been won. A round that could not has none."`

	MinLength   int      `json:"min_length" example:"4"`
	NameWitness bool     `json:"name_witness" example:"false"`
	WordCount   int      `json:"word_count" example:"10"`
	Words       []string `json:"words,omitempty" example:"[\"cabin\",\"cable\"]" doc:"The list, if it has at most 200 words. GET /rooms/{code}/ghost/words pages through any."`

	// Match is the same match by seat, which can be replayed.
	Match rules.Match `json:"-"`
	table rules.Table
}

// Event is a line of the log.
type Event struct {
	Player   string     `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Type     rules.Kind `json:"type" enum:"letter,challenge,witness" example:"challenge"`
	Fragment string     `json:"fragment" example:"cat" doc:"As the action left it, before a loss clears it."`
	Witness  string     `json:"witness,omitempty" example:"catch" doc:"The word that defeated a challenge."`
	Wrong    string     `json:"wrong,omitempty" example:"cats" doc:"What was named as a witness, and is none."`
	Loser    string     `json:"loser,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"There if the action ended a round."`
}

// Chance is the last moment at which a round's loser could have made sure of it.
type Chance struct {
	Round    int        `json:"round" example:"1" doc:"Counts from 1."`
	Fragment string     `json:"fragment" example:"cat" doc:"What the loser faced."`
	Type     rules.Kind `json:"type" enum:"letter,challenge,witness" example:"letter" doc:"The action that would have won."`
	Letter   string     `json:"letter,omitempty" example:"c"`
	Word     string     `json:"word,omitempty" example:"catch" doc:"The word that the letter leads to, or the witness."`
}

// ViewOf is the game in a room, or nil if the room holds another.
func ViewOf(room rooms.Room) *View {
	view, _ := room.View.(*View)
	return view
}

func (g *game) Show(s *rooms.State, room *rooms.Room) {
	var m rules.Match
	if g.series.Match != nil {
		m = *g.series.Match
	}
	shown, wins := g.blanked(m, room.Role), g.series.Wins()
	view := &View{
		Number: g.Number(), Fragment: shown.Fragment, Challenged: m.Challenged, Losses: rooms.BySeat(s.Seats, m.Losses[:]), Wins: rooms.BySeat(s.Seats, wins[:]),
		Log: eventsOf(shown, s.Seats), Chances: g.chances(m),
		MinLength: g.options.MinLength, NameWitness: g.options.NameWitness,
		WordCount: g.table.Len(), Words: g.shownWords(shortList),
		Match: shown, table: g.table,
	}
	if winner, over := m.Winner(); over {
		view.Winner = s.Seats[winner].ID
	} else if g.series.Match != nil {
		view.Turn = s.Seats[m.Turn].ID
	}
	room.View = view
}

// blanked blanks the hidden witnesses and, for a big screen, the hidden fragments too.
func (g *game) blanked(m rules.Match, role rooms.Role) rules.Match {
	m.Log = slices.Clone(m.Log)
	for i := range m.Log {
		event := &m.Log[i]
		event.Witness, event.Wrong = g.words.Shown(event.Witness), g.words.Shown(event.Wrong)
		if role == rooms.Screen {
			event.Fragment = g.words.Shown(event.Fragment)
		}
	}
	return m.Replay(len(m.Log))
}

func eventsOf(m rules.Match, seats []rooms.Seat) []Event {
	log := make([]Event, len(m.Log))
	for i, event := range m.Log {
		log[i] = Event{Player: seats[event.By].ID, Type: event.Kind, Fragment: event.Fragment, Witness: event.Witness, Wrong: event.Wrong}
		if event.Loser != nil {
			log[i].Loser = seats[*event.Loser].ID
		}
	}
	return log
}

func (g *game) chances(m rules.Match) []Chance {
	chances := []Chance{}
	for i, round := range m.Rounds() {
		found, ok := g.table.LastChance(round)
		if !ok {
			continue
		}
		chance := Chance{Round: i + 1, Fragment: g.words.Shown(found.Fragment), Type: found.Instead.Kind, Word: found.Instead.Text}
		if chance.Type == rules.Letter {
			chance.Letter, chance.Word = found.Instead.Text, found.Toward
		}
		chance.Word = g.words.Shown(chance.Word)
		chances = append(chances, chance)
	}
	return chances
}
