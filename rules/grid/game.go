// Package grid owns the rules of Do Dot Hot, in which players grow words from
// one another across a grid, and its computer players.
package grid

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wordlink/wordlink/rules/fault"
)

// The limits and the scoring.
const (
	MinSide, DefaultSide, MaxSide = 3, 10, 20
	MaxPlayers                    = 8
	TargetPoints                  = 5
)

// Seat is a player's place in the order of turns, from 0.
type Seat int

// Nobody is who placed the seed.
const Nobody Seat = -1

// Options are what the players agree on before a game.
type Options struct {
	Rows           int  `json:"rows"`
	Cols           int  `json:"cols"`
	PluralsAndPast bool `json:"plurals_and_past"`
	// Branching lets a word grow from any word that it touches.
	Branching bool `json:"branching"`
	// Target, if there is one, scores TargetPoints and ends the game.
	Target string `json:"target,omitempty"`
}

// Action is a turn: a word placed, or a pass.
type Action struct {
	By   Seat   `json:"by"`
	Pass bool   `json:"pass,omitempty"`
	Word string `json:"word,omitempty"`
	Cell
}

// Ending is why a game is over.
type Ending string

// The endings.
const (
	AllPassed     Ending = "all_passed"
	NoPlay        Ending = "no_play"
	TargetReached Ending = "target_reached"
)

// Game is the state of one game. It is a value: no method changes it.
type Game struct {
	Options
	Players int  `json:"players"`
	Starter Seat `json:"starter"`
	// Log begins with the seed.
	Log    []Action `json:"log"`
	Ending Ending   `json:"ending,omitempty"`
}

// Over reports whether the game has ended.
func (g Game) Over() bool { return g.Ending != "" }

// Turn is who acts next.
func (g Game) Turn() Seat { return (g.Starter + Seat(len(g.Log)-1)) % Seat(g.Players) }

// Placed lists the words on the grid in the order that they came, the seed first.
func (g Game) Placed() []Action {
	return slices.DeleteFunc(slices.Clone(g.Log), func(a Action) bool { return a.Pass })
}

// Scores gives each seat's points.
func (g Game) Scores() []int {
	scores := make([]int, g.Players)
	for _, placed := range g.Placed()[1:] {
		scores[placed.By] += g.Points(placed.Word)
	}
	return scores
}

// Points is what placing the word earns.
func (o Options) Points(word string) int {
	if word == o.Target {
		return TargetPoints
	}
	return 1
}

// Replay is the game as it stood after so many turns.
func (g Game) Replay(turns int) Game {
	turns = max(turns, 0)
	if turns < len(g.Log)-1 {
		g.Log, g.Ending = g.Log[:turns+1], ""
	}
	return g
}

// Leaders lists the seats that share the highest score.
func Leaders(scores []int) []Seat {
	var leaders []Seat
	for seat, score := range scores {
		if score == slices.Max(scores) {
			leaders = append(leaders, Seat(seat))
		}
	}
	return leaders
}

func (g Game) allPassed() bool {
	if len(g.Log) <= g.Players {
		return false
	}
	return !slices.ContainsFunc(g.Log[len(g.Log)-g.Players:], func(a Action) bool { return !a.Pass })
}

// Parents lists the words on the grid that the next may grow from.
func (g Game) Parents() []Action {
	placed := g.Placed()
	if g.Branching {
		return placed
	}
	return placed[len(placed)-1:]
}

// Cell is a place on the grid, counted from 0.
type Cell struct {
	Row int `json:"row" example:"4"`
	Col int `json:"col" example:"5"`
}

// ColumnName is the letter that heads a column.
func ColumnName(col int) string { return string(rune('A' + col)) }

// Name is what players call the cell: its column's letter and its row's number, as in E5.
func (c Cell) Name() string { return ColumnName(c.Col) + strconv.Itoa(c.Row+1) }

// ParseCell reads a cell's name. The cell may yet be off the grid.
func ParseCell(typed string) (Cell, error) {
	if name := strings.ToUpper(strings.TrimSpace(typed)); name != "" && name[0] >= 'A' && name[0] <= 'Z' {
		if row, err := strconv.ParseUint(strings.TrimSpace(name[1:]), 10, 16); err == nil {
			return Cell{Row: int(row) - 1, Col: int(name[0] - 'A')}, nil
		}
	}
	return Cell{}, fault.New(fault.BadCell, "A cell is named by its column’s letter and its row’s number, such as B2.")
}

// Touches reports whether two cells share a side.
func (c Cell) Touches(other Cell) bool {
	rows, cols := c.Row-other.Row, c.Col-other.Col
	return rows*rows+cols*cols == 1
}

func (o Options) holds(c Cell) bool {
	return c.Row >= 0 && c.Row < o.Rows && c.Col >= 0 && c.Col < o.Cols
}
