package grid

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Seeds are the words with which a language's games begin.
type Seeds struct {
	// Suggested are short words from which much can grow.
	Suggested []string
	// Series has the seeds of the series, in order, and SeriesName its name: in English, FANBOYS.
	Series     []string
	SeriesName string
}

// SeriesGames is the length of the series.
const SeriesGames = 7

// Prepare fills in the defaults of options as they were typed, and checks them.
func (t Table) Prepare(o Options) (Options, error) {
	o.Rows, o.Cols = cmp.Or(o.Rows, DefaultSide), cmp.Or(o.Cols, DefaultSide)
	err := o.CheckSize()
	if err == nil && o.Target != "" {
		o.Target, err = t.find(o.Target)
	}
	return o, err
}

// CheckSize refuses a grid that is too small or too large.
func (o Options) CheckSize() error {
	if min(o.Rows, o.Cols) < MinSide || max(o.Rows, o.Cols) > MaxSide {
		return fault.New(fault.InvalidRequest, "The grid has from %d to %d cells a side.", MinSide, MaxSide)
	}
	return nil
}

// Middle is where the seed goes unless somebody chooses.
func (o Options) Middle() Cell { return Cell{Row: (o.Rows - 1) / 2, Col: (o.Cols - 1) / 2} }

// NewGame plants the seed. The options have been through [Table.Prepare].
func (t Table) NewGame(o Options, players int, starter Seat, seed string, at Cell) (Game, error) {
	if players < 1 || players > MaxPlayers {
		return Game{}, fault.New(fault.InvalidRequest, "Do Dot Hot takes from 1 to %d players.", MaxPlayers)
	}
	if !o.holds(at) {
		return Game{}, o.offTheGrid()
	}
	seed, err := t.find(seed)
	if err != nil {
		return Game{}, err
	}
	if err := t.checkSeed(o, seed, at); err != nil {
		return Game{}, err
	}
	return Game{Options: o, Players: players, Starter: starter, Log: []Action{{By: Nobody, Word: seed, Cell: at}}}, nil
}

func (t Table) checkSeed(o Options, seed string, at Cell) error {
	p := t.position(Game{Options: o, Log: []Action{{Word: seed, Cell: at}}}, anyWord)
	switch {
	case seed == o.Target:
		return fault.New(fault.InvalidRequest, "The seed and the target must be different words.")
	case !p.canPlay():
		return fault.New(fault.NoLadder, "No word in %s grows from ‘%s’. Choose another seed.", t.Dictionary, seed)
	case o.Target != "" && !p.reachesTarget():
		return fault.New(fault.NoLadder, "‘%s’ cannot be grown from ‘%s’ on this grid. Choose another seed or target.", o.Target, seed)
	}
	return nil
}

// reachesTarget looks for a ladder from the seed that is short enough to fit.
// It uses the position up.
func (p *position) reachesTarget() bool {
	target, _ := p.table.words().Find(p.Target)
	// A path alternates the colours of a chessboard. It can take in every cell,
	// unless it starts on the colour that an odd grid has fewer of.
	seed := p.placed[0]
	room := p.Rows*p.Cols - 1 - p.Rows*p.Cols%2*((seed.cell.Row+seed.cell.Col)%2)
	for ring := []lexicon.ID{seed.word}; len(ring) > 0 && room > 0 && !p.used[target]; room-- {
		var next []lexicon.ID
		for _, from := range ring {
			for _, to := range p.stepsFrom(from) {
				if !p.used[to] {
					next, p.used[to] = append(next, to), true
				}
			}
		}
		ring = next
	}
	return p.used[target]
}

// PickSeed chooses a suggested seed that suits the list and the target or, if
// none does, one of the list's own words with many steps from it, or else one
// of those from which the target grows.
func (t Table) PickSeed(o Options, random *rand.Rand) (string, error) {
	suggested := slices.Clone(t.Seeds.Suggested)
	random.Shuffle(len(suggested), func(i, j int) { suggested[i], suggested[j] = suggested[j], suggested[i] })
	suits := func(seed string) bool {
		_, listed := t.words().Find(seed)
		return listed && !t.Hidden(seed) && t.checkSeed(o, seed, o.Middle()) == nil
	}
	if i := slices.IndexFunc(suggested, suits); i >= 0 {
		return suggested[i], nil
	}
	own := t.fertileWords()
	if i := slices.IndexFunc(own, suits); i >= 0 {
		return own[i], nil
	}
	if o.Target == "" {
		return "", fault.New(fault.NoLadder, "No word in %s grows into another by changing or adding a letter.", t.Dictionary)
	}
	sources := t.sourcesOf(o.Target)
	if i := slices.IndexFunc(sources, suits); i >= 0 {
		return sources[i], nil
	}
	return "", fault.New(fault.NoLadder, "No seed was found that grows into ‘%s’ in %s. Choose another target.", o.Target, t.Dictionary)
}

// mostTried bounds the seeds of one kind that are tried, each at the cost of a search.
const mostTried = 12

// sourcesOf lists some words that grow into a target: familiar ones first, and
// then those nearest to four steps away.
func (t Table) sourcesOf(target string) []string {
	const wanted = 4
	words := t.words()
	end, _ := words.Find(target)
	steps := t.Graph.DistancesTo(end, nil)
	var ids []lexicon.ID
	for id := range lexicon.ID(words.Len()) {
		if steps[id] > 0 {
			ids = append(ids, id)
		}
	}
	tier := func(id lexicon.ID) lexicon.Tier { return min(words.Tier(id), lexicon.Familiar) }
	miss := func(id lexicon.ID) int32 { return max(steps[id]-wanted, wanted-steps[id]) }
	slices.SortStableFunc(ids, func(a, b lexicon.ID) int {
		return cmp.Or(cmp.Compare(tier(b), tier(a)), cmp.Compare(miss(a), miss(b)))
	})
	return words.Words(ids[:min(len(ids), mostTried)])
}

func (t Table) fertileWords() []string {
	var ids []lexicon.ID
	for id := range lexicon.ID(t.words().Len()) {
		if t.words().Tier(id) >= lexicon.Familiar && len(t.Graph.Neighbors(id)) > 0 {
			ids = append(ids, id)
		}
	}
	slices.SortStableFunc(ids, func(a, b lexicon.ID) int { return len(t.Graph.Neighbors(b)) - len(t.Graph.Neighbors(a)) })
	return t.words().Words(ids[:min(len(ids), mostTried)])
}

// Series is the games that the same players have played in a row: the FANBOYS
// series, or rematches. The starter rotates, and the points add up.
type Series struct {
	Options Options `json:"options"`
	Fanboys bool    `json:"fanboys"`
	Players int     `json:"players"`
	// Starter begins the first game.
	Starter Seat     `json:"starter"`
	Earlier []Result `json:"earlier"`
	// Before counts the games of FANBOYS series that were completed before this one.
	Before int `json:"before,omitempty"`
	// Game is the present game, or nil before the first.
	Game *Game `json:"game"`
}

// Result is what a series remembers of a game.
type Result struct {
	Seed   string `json:"seed"`
	Scores []int  `json:"scores"`
}

// NewSeries checks options as they were typed. Its caller seats the players.
func (t Table) NewSeries(o Options, fanboys bool) (Series, error) {
	o, err := t.Prepare(o)
	if err != nil || !fanboys {
		return Series{Options: o}, err
	}
	for _, seed := range t.Seeds.Series {
		if _, err := t.NewGame(o, 1, 0, seed, o.Middle()); err != nil {
			return Series{}, fault.New(fault.CodeOf(err), "The %s series needs the seed ‘%s’. %v", t.Seeds.SeriesName, seed, err)
		}
	}
	return Series{Options: o, Fanboys: true}, nil
}

// Results lists every game so far, the present one last.
func (s Series) Results() []Result {
	if s.Game == nil {
		return nil
	}
	return append(slices.Clip(s.Earlier), Result{Seed: s.Game.Log[0].Word, Scores: s.Game.Scores()})
}

// Number counts all the games from 1, up to the present one.
func (s Series) Number() int { return s.Before + len(s.Earlier) + 1 }

// Totals gives each seat's points over all the games.
func (s Series) Totals() []int {
	totals := make([]int, s.Players)
	for _, result := range s.Results() {
		for seat, score := range result.Scores {
			totals[seat] += score
		}
	}
	return totals
}

// Complete reports whether the last game of FANBOYS is over.
func (s Series) Complete() bool {
	return s.Fanboys && len(s.Results()) == SeriesGames && s.Game.Over()
}

// Next begins the next game, or FANBOYS afresh once it is complete. An empty
// seed leaves the choice to the table.
func (t Table) Next(s Series, seed string, at Cell, random *rand.Rand) (Series, error) {
	if s.Game != nil && !s.Game.Over() {
		return s, fault.New(fault.WrongPhase, "This game is not over yet.")
	}
	next := s
	next.Earlier = s.Results()
	if s.Complete() {
		next.Earlier, next.Starter, next.Before = nil, s.Game.Starter+1, s.Number()
	}
	seed, err := t.seedOf(next, seed, random)
	if err != nil {
		return s, err
	}
	starter := (next.Starter + Seat(len(next.Earlier))) % Seat(max(s.Players, 1))
	game, err := t.NewGame(s.Options, s.Players, starter, seed, at)
	if err != nil {
		return s, err
	}
	next.Game = &game
	return next, nil
}

func (t Table) seedOf(s Series, typed string, random *rand.Rand) (string, error) {
	typed = t.words().Language().Normalize(typed)
	switch {
	case s.Fanboys:
		seed := t.Seeds.Series[len(s.Earlier)]
		if typed != "" && typed != seed {
			return "", fault.New(fault.InvalidRequest, "This game of the %s series has the seed ‘%s’.", t.Seeds.SeriesName, seed)
		}
		return seed, nil
	case typed == "":
		return t.PickSeed(s.Options, random)
	default:
		return typed, nil
	}
}
