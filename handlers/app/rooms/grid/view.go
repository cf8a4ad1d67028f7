package grid

import (
	"slices"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	rules "github.com/wordlink/wordlink/rules/grid"
)

// View is a game of Do Dot Hot, and the series that it belongs to.
type View struct {
	Number int          `json:"number" example:"1" doc:"Counts the room's games from 1."`
	Cells  []Cell       `json:"cells" doc:"In the order placed, the seed first."`
	Open   []rules.Cell `json:"open" doc:"The free cells in which some word can be played."`
	Turn   string       `json:"turn,omitempty" example:"k3v7q2m5x6c4b2zt"`
	Log    []Turn       `json:"log" doc:"Every turn of this game, passes included."`

	Scores  map[string]int `json:"scores" example:"{\"k3v7q2m5x6c4b2zt\":12}" doc:"They run on across a series, and across rematches."`
	Winners []string       `json:"winners" example:"[\"k3v7q2m5x6c4b2zt\"]" doc:"Who has the highest score, once the game is over."`
	Games   []Result       `json:"games" doc:"Each game's own scores, this one last."`
	Ending  rules.Ending   `json:"ending,omitempty" enum:"all_passed,no_play,target_reached" example:"all_passed"`

	Rows           int    `json:"rows" example:"10"`
	Cols           int    `json:"cols" example:"10"`
	PluralsAndPast bool   `json:"plurals_and_past" example:"false"`
	Branching      bool   `json:"branching" example:"false"`
	Target         string `json:"target,omitempty" example:"plant"`
	Fanboys        bool   `json:"series" example:"false" doc:"Whether this is the FANBOYS series, or its like in another built-in language."`

	WordCount int      `json:"word_count" example:"10"`
	Words     []string `json:"words,omitempty" example:"[\"do\",\"dot\"]" doc:"The room's own list, if it has at most 200 words. GET /rooms/{code}/grid/words pages through any."`

	// Series is the same by seat, and its game can be replayed.
	Series rules.Series `json:"-"`
	Seeds  rules.Seeds  `json:"-"`
	words  wordset.Set
}

// Cell is a word on the grid.
type Cell struct {
	rules.Cell
	Word   string `json:"word" example:"dot"`
	Player string `json:"player,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"Absent for the seed."`
}

// Turn is a line of the log.
type Turn struct {
	Player string `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Word   string `json:"word,omitempty" example:"dot" doc:"Absent for a pass."`
}

// Result is one game of a series.
type Result struct {
	Seed   string         `json:"seed" example:"do"`
	Scores map[string]int `json:"scores" example:"{\"k3v7q2m5x6c4b2zt\":5}"`
}

// ViewOf is the game in a room, or nil if the room holds another.
func ViewOf(room rooms.Room) *View {
	view, _ := room.View.(*View)
	return view
}

func (g *game) Show(s *rooms.State, room *rooms.Room) {
	series := g.series
	if room.Role == rooms.Screen && series.Game != nil {
		series.Game = new(g.blanked(*series.Game))
	}
	o := series.Options
	view := &View{
		Cells: []Cell{}, Open: []rules.Cell{}, Log: []Turn{},
		Scores: rooms.BySeat(s.Seats, series.Totals()), Winners: []string{}, Games: []Result{},
		Rows: o.Rows, Cols: o.Cols, PluralsAndPast: o.PluralsAndPast, Branching: o.Branching, Target: o.Target, Fanboys: series.Fanboys,
		Number: g.Number(), WordCount: g.words.Words.Len(), Words: ownWords(g.words, shortList), Series: series, Seeds: g.table.Seeds, words: g.words,
	}
	room.View = view
	if series.Game == nil {
		return
	}
	view.addTurns(series.Game.Log, s.Seats)
	for _, result := range series.Results() {
		view.Games = append(view.Games, Result{Seed: result.Seed, Scores: rooms.BySeat(s.Seats, result.Scores)})
	}
	view.Open = append(view.Open, g.table.OpenCells(*g.series.Game)...)
	view.Ending = series.Game.Ending
	if view.Ending == "" {
		view.Turn = s.Seats[series.Game.Turn()].ID
		return
	}
	for _, seat := range rules.Leaders(series.Totals()) {
		view.Winners = append(view.Winners, s.Seats[seat].ID)
	}
}

// blanked blanks the hidden words that players have placed, which only they need to see.
func (g *game) blanked(present rules.Game) rules.Game {
	present.Log = slices.Clone(present.Log)
	for i, action := range present.Log {
		if action.Word != present.Target {
			present.Log[i].Word = g.words.Shown(action.Word)
		}
	}
	return present
}

func (v *View) addTurns(log []rules.Action, seats []rooms.Seat) {
	for _, action := range log {
		var player string
		if action.By != rules.Nobody {
			player = seats[action.By].ID
			v.Log = append(v.Log, Turn{Player: player, Word: action.Word})
		}
		if !action.Pass {
			v.Cells = append(v.Cells, Cell{Cell: action.Cell, Word: action.Word, Player: player})
		}
	}
}
