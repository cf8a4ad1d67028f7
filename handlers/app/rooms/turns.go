package rooms

import "github.com/wordlink/wordlink/rules/fault"

// TurnOptions are the options of the games that are played in turns.
type TurnOptions struct {
	GhostOptions
	GridOptions
}

// TurnAction has the fields of those games' actions.
type TurnAction struct {
	Word string `json:"word,omitempty" example:"dot" doc:"For the grid's place, and Ghost's witness. A witness without one gives up the round."`
	Seed string `json:"seed,omitempty" example:"do" doc:"For the grid's start. Without one, the server picks a suggested seed."`
	Row  *int   `json:"row,omitempty" example:"4" doc:"For the grid's place, and its start, where the default is the middle."`
	Col  *int   `json:"col,omitempty" example:"5" doc:"Goes with row."`
}

// TurnViews has a field for each of those games. A room fills in its own.
type TurnViews struct {
	Ghost *GhostView `json:"ghost,omitempty"`
	Grid  *GridView  `json:"grid,omitempty"`
}

var errNotStarted = fault.New(fault.WrongPhase, "The game has not started yet.")

// bySeat gives each seat's number under its player's id, or 0 if it has none yet.
func bySeat(seats []Seat, numbers []int) map[string]int {
	byID := make(map[string]int, len(seats))
	for i, seat := range seats {
		if byID[seat.ID] = 0; i < len(numbers) {
			byID[seat.ID] = numbers[i]
		}
	}
	return byID
}
