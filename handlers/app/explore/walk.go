package explore

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// maxWalk is the most words that a walk may open after its first.
const maxWalk = 40

// Route is a walk as somebody asks for it. It is the whole state of a map.
type Route struct {
	From string
	// To, if not empty, puts a shortest ladder to it on the map.
	To string
	// Via is the words opened after From, in order.
	Via []string
	// At is the chosen word, one of those opened. By default it is the last.
	At string
}

// Walk is the part of the maze that a route has uncovered.
type Walk struct {
	// Route has its words as the dictionary spells them.
	Route Route        `json:"-"`
	Rules ladder.Rules `json:"-"`

	At        catalog.Word     `json:"at" doc:"The chosen word."`
	Neighbors []string         `json:"neighbors" example:"[\"bold\",\"cord\"]" doc:"The words one step from the chosen one."`
	StepsLeft *int             `json:"steps_left" example:"4" doc:"Steps from the chosen word to the target, if a ladder joins them."`
	Ladder    []string         `json:"ladder" example:"[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]" doc:"A shortest ladder of the pair, if there is one."`
	Walked    [][2]string      `json:"walked" example:"[[\"cold\",\"cord\"]]" doc:"The step to each opened word from the latest one before it that leads there."`
	Stages    []Stage          `json:"stages" doc:"How the map grew. A longer walk only adds stages."`
	Full      bool             `json:"full" example:"false" doc:"The map can grow no more: begin another from the next word."`
	Spoils    *schedule.Puzzle `json:"spoils,omitempty" doc:"A puzzle that the caller has open, and that this may give away."`
}

// Walk replays a route through the maze.
func (e *Explore) Walk(ctx context.Context, who player.Player, ref catalog.Ref, route Route) (Walk, error) {
	maze, err := e.catalog.Maze(ctx, ref)
	if err != nil {
		return Walk{}, err
	}
	if route, err = route.spelled(maze); err != nil {
		return Walk{}, err
	}
	var walk Walk
	cost.Of(ctx, func() { walk, err = survey(maze, route) })
	if err != nil {
		return Walk{}, err
	}
	walk.Spoils, err = e.spoiledPuzzle(ctx, who, route.From, route.To, route.At)
	return walk, err
}

// Opened is the words whose neighbours are on the map.
func (r Route) Opened() []string { return append([]string{r.From}, r.Via...) }

// Choosing is the route after a tap on a word. On a full map, a word that has
// not been opened begins a new one.
func (w Walk) Choosing(word string) Route {
	route := w.Route
	switch {
	case slices.Contains(route.Opened(), word):
		route.At = word
	case w.Full:
		route = Route{From: word, To: route.To}
	default:
		route.Via, route.At = append(slices.Clip(route.Via), word), ""
	}
	return route
}

func (r Route) spelled(maze catalog.Maze) (Route, error) {
	if len(r.Via) > maxWalk {
		return r, fault.New(fault.InvalidRequest, "A walk opens at most %d words after its first.", maxWalk)
	}
	opened, err := findWords(maze, r.Opened()...)
	if err != nil {
		return r, err
	}
	r.From, r.Via = opened[0], opened[1:]
	r.At = cmp.Or(maze.Language.Normalize(r.At), opened[len(opened)-1])
	if !slices.Contains(opened, r.At) {
		return r, fault.New(fault.InvalidRequest, "The chosen word must be one that the walk has opened.")
	}
	r.To = maze.Language.Normalize(r.To)
	if r.To != "" {
		_, err = maze.Find(r.To)
	}
	return r, err
}

func survey(maze catalog.Maze, route Route) (Walk, error) {
	board := maze.Board(puzzle.Pair{From: route.From, To: cmp.Or(route.To, route.From)})
	walk := Walk{Route: route, Rules: maze.Graph.Rules(), Neighbors: board.Choices(route.At), Ladder: []string{}}
	if route.To != "" {
		walk.Ladder = append(walk.Ladder, board.Route(route.From)...)
		if rest := board.Route(route.At); rest != nil {
			walk.StepsLeft = new(len(rest) - 1)
		}
	}
	c := newChart(board, walk.Ladder)
	for _, word := range route.Opened() {
		if c.full() && !slices.Contains(c.opened, word) {
			return Walk{}, fault.New(fault.InvalidRequest, "This map is full. Begin another from ‘%s’.", word)
		}
		c.open(word)
	}
	walk.Stages, walk.Walked, walk.Full = c.stages, c.walked, c.full() || len(route.Via) == maxWalk
	var err error
	walk.At, err = maze.LookUp(route.At)
	return walk, err
}
