package rooms

import (
	"slices"

	"github.com/wordlink/wordlink/rules/grid"
)

// GridView is a game of Do Dot Hot, and the series that it belongs to.
type GridView struct {
	Cells []GridCell `json:"cells" doc:"In the order placed, the seed first."`
	Open  []GridSpot `json:"open" doc:"The free cells in which some word can be played."`
	Turn  string     `json:"turn,omitempty" example:"k3v7q2m5x6c4b2zt"`
	Log   []GridTurn `json:"log" doc:"Every turn of this game, passes included."`

	Scores  map[string]int `json:"scores" example:"{\"k3v7q2m5x6c4b2zt\":12}" doc:"They run on across a series, and across rematches."`
	Winners []string       `json:"winners" example:"[\"k3v7q2m5x6c4b2zt\"]" doc:"Who has the highest score, once the game is over."`
	Games   []GridResult   `json:"games" doc:"Each game's own scores, this one last."`
	Ending  grid.Ending    `json:"ending,omitempty" enum:"all_passed,no_play,target_reached" example:"all_passed"`

	Rows           int    `json:"rows" example:"10"`
	Cols           int    `json:"cols" example:"10"`
	PluralsAndPast bool   `json:"plurals_and_past" example:"false"`
	Branching      bool   `json:"branching" example:"false"`
	Target         string `json:"target,omitempty" example:"plant"`
	Fanboys        bool   `json:"series" example:"false" doc:"Whether this is the FANBOYS series."`

	// Series is the same by seat, and its game can be replayed.
	Series grid.Series `json:"-"`
}

// GridSpot is a place on the grid.
type GridSpot struct {
	Row int `json:"row" example:"4"`
	Col int `json:"col" example:"5"`
}

// GridCell is a word on the grid.
type GridCell struct {
	GridSpot
	Word   string `json:"word" example:"dot"`
	Player string `json:"player,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"Absent for the seed."`
}

// GridTurn is a line of the log.
type GridTurn struct {
	Player string `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Word   string `json:"word,omitempty" example:"dot" doc:"Absent for a pass."`
}

// GridResult is one game of a series.
type GridResult struct {
	Seed   string         `json:"seed" example:"do"`
	Scores map[string]int `json:"scores" example:"{\"k3v7q2m5x6c4b2zt\":5}"`
}

func (g *gridGame) show(s *scene, room *Room) {
	series := g.series
	if room.Role == Screen && series.Game != nil {
		series.Game = new(g.screened(*series.Game))
	}
	o := series.Options
	view := &GridView{
		Cells: []GridCell{}, Open: []GridSpot{}, Log: []GridTurn{},
		Scores: bySeat(s.seats, series.Totals()), Winners: []string{}, Games: []GridResult{},
		Rows: o.Rows, Cols: o.Cols, PluralsAndPast: o.PluralsAndPast, Branching: o.Branching, Target: o.Target, Fanboys: series.Fanboys,
		Series: series,
	}
	room.Grid = view
	if series.Game == nil {
		return
	}
	view.addTurns(series.Game.Log, s.seats)
	for _, result := range series.Results() {
		view.Games = append(view.Games, GridResult{Seed: result.Seed, Scores: bySeat(s.seats, result.Scores)})
	}
	for _, cell := range g.table.OpenCells(*g.series.Game) {
		view.Open = append(view.Open, GridSpot(cell))
	}
	if view.Ending = series.Game.Ending; view.Ending == "" {
		view.Turn = s.seats[series.Game.Turn()].ID
		return
	}
	for _, seat := range grid.Leaders(series.Totals()) {
		view.Winners = append(view.Winners, s.seats[seat].ID)
	}
}

// screened blanks the hidden words that players have placed, which only they need to see.
func (g *gridGame) screened(present grid.Game) grid.Game {
	present.Log = slices.Clone(present.Log)
	for i, action := range present.Log {
		if action.Word != present.Target {
			present.Log[i].Word = blankIf(g.table.Hidden, action.Word)
		}
	}
	return present
}

func (v *GridView) addTurns(log []grid.Action, seats []Seat) {
	for _, action := range log {
		var player string
		if action.By != grid.Nobody {
			player = seats[action.By].ID
			v.Log = append(v.Log, GridTurn{Player: player, Word: action.Word})
		}
		if !action.Pass {
			v.Cells = append(v.Cells, GridCell{GridSpot: GridSpot(action.Cell), Word: action.Word, Player: player})
		}
	}
}
