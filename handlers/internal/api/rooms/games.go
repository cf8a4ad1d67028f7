package rooms

import (
	"github.com/danielgtaylor/huma/v2"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/ghost"
	"github.com/wordlink/wordlink/handlers/app/rooms/grid"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/app/wordset"
)

// A room, its options and its actions each have one JSON shape for all games.
// The aliases let a struct embed each game's part of it.
type (
	RaceOptions  = race.Options
	GhostOptions = ghost.Options
	GridOptions  = grid.Options
	RaceDetails  = race.Details
	GridDetails  = grid.Details
)

// gameName stands for [rooms.Game] in the OpenAPI document.
type gameName string

func (gameName) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Enum: []any{string(race.Game), string(ghost.Game), string(grid.Game)}}
}

type roomPlan struct {
	Game       rooms.Game  `json:"game" example:"race"`
	Dictionary string      `json:"dictionary,omitempty" example:"en-kids"`
	Words      []string    `json:"words,omitempty" maxItems:"20000" example:"[\"cat\",\"cot\",\"dot\",\"dog\"]" doc:"A list of the room's own, in place of the dictionary, which then gives only the language."`
	Options    roomOptions `json:"options,omitzero" required:"false"`
}

func (p roomPlan) choice() wordset.Choice {
	return wordset.Choice{Dictionary: p.Dictionary, Words: p.Words}
}

type roomOptions struct {
	RaceOptions
	GhostOptions
	GridOptions
}

type roomAction struct {
	rooms.Action
	RaceDetails
	GridDetails
}

type room struct {
	rooms.Room
	Race  *race.View  `json:"race,omitempty"`
	Ghost *ghost.View `json:"ghost,omitempty"`
	Grid  *grid.View  `json:"grid,omitempty"`
}

func roomOf(r rooms.Room) room { return room{r, race.ViewOf(r), ghost.ViewOf(r), grid.ViewOf(r)} }

func withViews(r rooms.Room, err error) (room, error) { return roomOf(r), err }
