package rooms

import (
	"slices"

	"github.com/wordlink/wordlink/rules/ghost"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// shortGhostList is the most words that a room carries with it.
const shortGhostList = 200

// GhostView is a match of Ghost. A blocked or sensitive word in it is blanks,
// unless the players need it to play.
type GhostView struct {
	Fragment   string         `json:"fragment" example:"ca"`
	Turn       string         `json:"turn,omitempty" example:"k3v7q2m5x6c4b2zt"`
	Challenged bool           `json:"challenged" example:"false" doc:"The player whose turn it is must name a witness."`
	Losses     map[string]int `json:"losses" example:"{\"k3v7q2m5x6c4b2zt\":1}" doc:"Rounds lost in this match. Three lose it."`
	Winner     string         `json:"winner,omitempty" example:"k3v7q2m5x6c4b2zt"`
	Wins       map[string]int `json:"wins" example:"{\"k3v7q2m5x6c4b2zt\":2}" doc:"Matches won in this room."`
	Log        []GhostEvent   `json:"log"`
	Chances    []GhostChance  `json:"chances" doc:"Where lost rounds could have been won. A round that could not has none."`

	MinLength   int      `json:"min_length" example:"4"`
	NameWitness bool     `json:"name_witness" example:"false"`
	WordCount   int      `json:"word_count" example:"10"`
	Words       []string `json:"words,omitempty" example:"[\"cabin\",\"cable\"]" doc:"The list, if it has at most 200 words. GET /rooms/{code}/ghost/words pages through any."`

	// Match is the same match by seat, which can be replayed.
	Match ghost.Match `json:"-"`
	table ghost.Table
}

// GhostEvent is a line of the log.
type GhostEvent struct {
	Player   string     `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Type     ghost.Kind `json:"type" enum:"letter,challenge,witness" example:"challenge"`
	Fragment string     `json:"fragment" example:"cat" doc:"As the action left it, before a loss clears it."`
	Witness  string     `json:"witness,omitempty" example:"catch" doc:"The word that defeated a challenge."`
	Wrong    string     `json:"wrong,omitempty" example:"cats" doc:"What was named as a witness, and is none."`
	Loser    string     `json:"loser,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"There if the action ended a round."`
}

// GhostChance is the last moment at which a round's loser could have made sure of it.
type GhostChance struct {
	Round    int        `json:"round" example:"1" doc:"Counts from 1."`
	Fragment string     `json:"fragment" example:"cat" doc:"What the loser faced."`
	Type     ghost.Kind `json:"type" enum:"letter,challenge,witness" example:"letter" doc:"The action that would have won."`
	Letter   string     `json:"letter,omitempty" example:"c"`
	Word     string     `json:"word,omitempty" example:"catch" doc:"The word that the letter leads to, or the witness."`
}

func (g *ghostGame) show(s *scene, room *Room) {
	var m ghost.Match
	if g.series.Match != nil {
		m = *g.series.Match
	}
	shown, wins := g.screened(m, room.Role), g.series.Wins()
	view := &GhostView{
		Fragment: shown.Fragment, Challenged: m.Challenged, Losses: bySeat(s.seats, m.Losses[:]), Wins: bySeat(s.seats, wins[:]),
		Log: ghostLog(shown, s.seats), Chances: g.chances(m),
		MinLength: g.options.MinLength, NameWitness: g.options.NameWitness,
		WordCount: g.table.Len(), Words: shownWords(g.table, shortGhostList),
		Match: shown, table: g.table,
	}
	if winner, over := m.Winner(); over {
		view.Winner = s.seats[winner].ID
	} else if g.series.Match != nil {
		view.Turn = s.seats[m.Turn].ID
	}
	room.Ghost = view
}

// screened blanks the hidden witnesses and, for a big screen, the hidden fragments too.
func (g *ghostGame) screened(m ghost.Match, role Role) ghost.Match {
	hidden := g.table.Hidden
	m.Log = slices.Clone(m.Log)
	for i := range m.Log {
		event := &m.Log[i]
		event.Witness, event.Wrong = blankIf(hidden, event.Witness), blankIf(hidden, event.Wrong)
		if role == Screen {
			event.Fragment = blankIf(hidden, event.Fragment)
		}
	}
	return m.Replay(len(m.Log))
}

func blankIf(hidden func(string) bool, word string) string {
	if hidden(word) {
		return puzzle.Blanks(word)
	}
	return word
}

func ghostLog(m ghost.Match, seats []Seat) []GhostEvent {
	log := make([]GhostEvent, len(m.Log))
	for i, event := range m.Log {
		log[i] = GhostEvent{Player: seats[event.By].ID, Type: event.Kind, Fragment: event.Fragment, Witness: event.Witness, Wrong: event.Wrong}
		if event.Loser != nil {
			log[i].Loser = seats[*event.Loser].ID
		}
	}
	return log
}

func (g *ghostGame) chances(m ghost.Match) []GhostChance {
	chances := []GhostChance{}
	for i, round := range m.Rounds() {
		found, ok := g.table.LastChance(round)
		if !ok {
			continue
		}
		chance := GhostChance{Round: i + 1, Fragment: blankIf(g.table.Hidden, found.Fragment), Type: found.Instead.Kind}
		if chance.Word = found.Instead.Text; chance.Type == ghost.Letter {
			chance.Letter, chance.Word = found.Instead.Text, found.Toward
		}
		chance.Word = blankIf(g.table.Hidden, chance.Word)
		chances = append(chances, chance)
	}
	return chances
}
