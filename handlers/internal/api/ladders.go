package api

import (
	"cmp"
	"context"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/views/locale"
)

// MazeQuery names a dictionary version and rules in a query.
type MazeQuery struct {
	Dictionary string `query:"dictionary" example:"en-us" doc:"By default, the site's."`
	Version    int    `query:"version" minimum:"1" example:"1" doc:"By default, the latest."`
	Rules      string `query:"rules" example:"classic" doc:"classic (the default), flex, link or grow."`
	Wildcard   string `query:"wildcard" doc:"One letter that a step may add or drop freely. With link only."`
}

// MazeBody names a dictionary version and rules in a body.
type MazeBody struct {
	Dictionary string `json:"dictionary,omitempty" example:"en-us" doc:"By default, the site's."`
	Version    int    `json:"version,omitempty" minimum:"1" example:"1" doc:"By default, the latest."`
	Rules      string `json:"rules,omitempty" example:"classic" doc:"classic (the default), flex, link or grow."`
	Wildcard   string `json:"wildcard,omitempty" example:"" doc:"One letter that a step may add or drop freely. With link only."`
}

// over takes from a POST's query whatever its body leaves out.
func (b MazeBody) over(q MazeQuery) catalog.Ref {
	return catalog.Ref{
		Dictionary: cmp.Or(b.Dictionary, q.Dictionary), Version: cmp.Or(b.Version, q.Version),
		Rules: cmp.Or(b.Rules, q.Rules), Wildcard: cmp.Or(b.Wildcard, q.Wildcard),
	}
}

// WordsQuery narrows the words that an answer may use.
type WordsQuery struct {
	Words string `query:"words" example:"clean" doc:"accepted (the default), clean, familiar or common: only such words are used, the two ends aside. The last three leave out blocked and sensitive words."`
}

type neighborsRequest struct {
	MazeQuery
	WordsQuery
	Word string `query:"word" required:"true" example:"cold"`
}

type solveRequest struct {
	MazeQuery
	WordsQuery
	From  string `query:"from" required:"true" example:"cold"`
	To    string `query:"to" required:"true" example:"warm"`
	Limit int    `query:"limit" minimum:"1" maximum:"200" default:"1" example:"3" doc:"How many shortest ladders to list."`
}

type orderRequest struct {
	MazeQuery
	Count   int    `query:"count" minimum:"1" maximum:"200" default:"6" example:"3"`
	Length  int    `query:"length" minimum:"1" maximum:"48" example:"3" doc:"The letters in the first and the last word."`
	Par     int    `query:"par" minimum:"1" maximum:"499" example:"3" doc:"By default 3 to 5, or 2 to 4 for children."`
	Words   string `query:"words" example:"common" doc:"common keeps to everyday words. Whatever is asked, no ladder has an unfamiliar one."`
	Pattern string `query:"pattern" maxLength:"48" example:"cvc" doc:"The consonants and vowels of every word."`
	Letters string `query:"letters" maxLength:"400" example:"satpinmdgo" doc:"The only letters that a word may use."`
	Phonics string `query:"phonics" example:"short-vowels" doc:"A ready set: short-a, short-vowels, blends, digraphs, silent-e or ai-ay."`
	Clued   bool   `query:"clued" example:"true" doc:"Give a clue for each step."`
	Seed    uint64 `query:"seed" example:"7" doc:"The same seed gives the same ladders. By default, 0."`
}

type graphStatsRequest struct {
	EditionPath
	Rules    string `query:"rules" example:"classic" doc:"classic (the default), flex, link or grow."`
	Wildcard string `query:"wildcard" doc:"One letter that a step may add or drop freely. With link only."`
}

type checkRequest struct {
	MazeQuery
	Body struct {
		MazeBody
		Ladder []string `json:"ladder" maxItems:"500" example:"[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]"`
	}
}

type walkRequest struct {
	MazeQuery
	From string   `query:"from" required:"true" example:"cold"`
	To   string   `query:"to" example:"warm" doc:"A target, to which a shortest ladder goes on the map."`
	Via  []string `query:"via" example:"cord,card" doc:"The words opened after the first, in order; at most 40."`
	At   string   `query:"at" example:"cord" doc:"The chosen word, one of those opened. By default, the last."`
}

type batchRequest struct {
	MazeQuery
	WordsQuery
	Body struct {
		MazeBody
		Words string         `json:"words,omitempty" example:"clean" doc:"As in the query."`
		Pairs []catalog.Pair `json:"pairs" maxItems:"1000" example:"[{\"from\":\"cold\",\"to\":\"warm\"},{\"from\":\"cald\",\"to\":\"warm\"}]"`
	}
}

type batchAnswer struct {
	Items outcomes `json:"items"`
}

type outcomes []catalog.Outcome

// unsolvedPair is the shape of an outcome that has no solution.
type unsolvedPair struct {
	Error catalog.PairFault `json:"error"`
}

// Schema says that an item is one thing or the other, which its Go type cannot.
func (outcomes) Schema(r huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{OneOf: []*huma.Schema{
		r.Schema(reflect.TypeFor[catalog.Solution](), true, ""),
		r.Schema(reflect.TypeFor[unsolvedPair](), true, ""),
	}}}
}

func (a *API) mountLadders() {
	const tag = "Ladders"
	route.Handle(a.Router, route.Spec{Pattern: "GET /neighbors", ID: "listNeighbors", Tag: tag, Summary: "List the words one step from a word"}, a.listNeighbors, a.pinnable)
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /solve", ID: "solve", Tag: tag, Summary: "Find the shortest ladders between two words",
		Description: "The search is exact, over all accepted words unless `words` names fewer. No ladder is a 200 with `found: false`.",
	}, a.solve, a.pinnable)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /solve/batch", ID: "solveBatch", Tag: tag, Summary: "Solve up to 1,000 pairs",
		Description: "Each item is what `GET /solve` answers for its pair, or an error for that pair alone.",
	}, a.solveBatch)
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /ladders", ID: "orderLadders", Tag: tag, Summary: "Make up to 200 ladders to order",
		Description: "No two have the same ends. Nothing is stored.",
	}, a.orderLadders)
	route.Handle(a.Router, route.Spec{Pattern: "POST /check", ID: "check", Tag: tag, Summary: "Judge a ladder"}, a.check)
	route.Handle(a.Router, route.Spec{Pattern: "GET /dictionaries/{slug}/stats", ID: "getGraphStats", Tag: tag, Summary: "Measure a dictionary's word graph"}, a.getGraphStats, a.pinnable)
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /explore", ID: "explore", Charge: limit.Pairs, Tag: tag, Summary: "Walk the maze of words",
		Description: "The words and links of the site's Explore map. Blocked and sensitive words are left out, unless the request names them.",
	}, a.walk)
}

// mazeFor charges the caller for some pairs, and finds the maze to solve them on.
func (a *API) mazeFor(ctx context.Context, ref catalog.Ref, pairs int) (catalog.Maze, error) {
	if err := a.Charge(ctx, limit.Pairs, pairs); err != nil {
		return catalog.Maze{}, err
	}
	return a.App.Catalog.Maze(ctx, ref)
}

func (a *API) listNeighbors(ctx context.Context, in *neighborsRequest) (catalog.Neighbors, error) {
	maze, err := a.App.Catalog.Maze(ctx, catalog.Ref(in.MazeQuery))
	if err != nil {
		return catalog.Neighbors{}, err
	}
	maze, err = maze.Using(in.Words)
	if err != nil {
		return catalog.Neighbors{}, err
	}
	return maze.Neighbors(in.Word)
}

func (a *API) solve(ctx context.Context, in *solveRequest) (catalog.Solution, error) {
	maze, err := a.mazeFor(ctx, catalog.Ref(in.MazeQuery), 1)
	if err != nil {
		return catalog.Solution{}, err
	}
	maze, err = maze.Using(in.Words)
	if err != nil {
		return catalog.Solution{}, err
	}
	return maze.Solve(in.From, in.To, in.Limit)
}

func (a *API) orderLadders(ctx context.Context, in *orderRequest) (pairs.Book, error) {
	return a.App.Pairs.Ladders(ctx, catalog.Ref(in.MazeQuery), pairs.Order{
		Count: in.Count, Length: in.Length, Par: in.Par, Words: in.Words,
		Pattern: in.Pattern, Letters: in.Letters, Phonics: in.Phonics, Clued: in.Clued, Seed: in.Seed,
	})
}

func (a *API) check(ctx context.Context, in *checkRequest) (catalog.Check, error) {
	maze, err := a.mazeFor(ctx, in.Body.over(in.MazeQuery), 1)
	if err != nil {
		return catalog.Check{}, err
	}
	check, err := maze.Check(in.Body.Ladder)
	if check.Error != nil {
		check.Error.Detail = locale.Error(ctx, check.Error.Cause)
	}
	return check, err
}

func (a *API) getGraphStats(ctx context.Context, in *graphStatsRequest) (catalog.GraphStats, error) {
	maze, err := a.App.Catalog.Maze(ctx, catalog.Ref{Dictionary: in.Slug, Version: in.Version, Rules: in.Rules, Wildcard: in.Wildcard})
	if err != nil {
		return catalog.GraphStats{}, err
	}
	return maze.Stats(), nil
}

func (a *API) walk(ctx context.Context, in *walkRequest) (explore.Walk, error) {
	return a.App.Explore.Walk(ctx, route.Player(ctx), catalog.Ref(in.MazeQuery), explore.Route{From: in.From, To: in.To, Via: in.Via, At: in.At})
}

func (a *API) solveBatch(ctx context.Context, in *batchRequest) (batchAnswer, error) {
	maze, err := a.mazeFor(ctx, in.Body.over(in.MazeQuery), len(in.Body.Pairs))
	if err != nil {
		return batchAnswer{}, err
	}
	maze, err = maze.Using(cmp.Or(in.Body.Words, in.Words))
	if err != nil {
		return batchAnswer{}, err
	}
	items, err := a.App.Catalog.SolveBatch(ctx, maze, in.Body.Pairs)
	for _, item := range items {
		if item.Error != nil {
			item.Error.Detail = locale.Error(ctx, item.Error.Cause)
		}
	}
	return batchAnswer{Items: items}, err
}
