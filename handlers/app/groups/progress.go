package groups

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/rules/roster"
)

// NotStarted is the status of a member who has no attempt.
const NotStarted puzzle.Status = "not_started"

// memberCost is the processor time that it takes to read a member's row.
const memberCost = 5 * time.Microsecond

// Progress is how far a member has come with a puzzle.
type Progress struct {
	Player    string        `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Name      string        `json:"name" example:"Brave Otter"`
	Status    puzzle.Status `json:"status" enum:"not_started,playing,solved,gave_up" example:"solved"`
	Score     *int          `json:"score" example:"0"`
	Hints     int           `json:"hints" example:"0"`
	Elsewhere []OtherDaily  `json:"elsewhere,omitempty" doc:"For a daily puzzle: the member's games of that date on other dictionaries and tracks."`
	Role      Role          `json:"-"`
	// Listed says that the member has a row on the puzzle's board.
	Listed bool `json:"-"`
}

// OtherDaily is a member's game on another dictionary or track.
type OtherDaily struct {
	Puzzle     string        `json:"puzzle" example:"m4d7xq2ab6kc3vzt"`
	Dictionary string        `json:"dictionary" example:"en-gb"`
	Track      string        `json:"track" example:"mini"`
	Status     puzzle.Status `json:"status" enum:"playing,solved,gave_up" example:"solved"`
}

// Progress lists the members whose work on a puzzle the reader may see, the furthest first.
func (g *Groups) Progress(ctx context.Context, who player.Player, id, puzzleID string) ([]Progress, error) {
	group, err := CheckMember(ctx, g.db.Queries, who, id)
	if err != nil {
		return nil, err
	}
	played, err := g.schedule.Puzzle(ctx, puzzleID)
	if err != nil {
		return nil, err
	}
	rows, err := g.db.GroupProgress(ctx, played.ID, id)
	if err != nil {
		return nil, err
	}
	cost.Add(ctx, memberCost*time.Duration(len(rows)))
	roster.Alphabetize(rows, func(row query.GroupProgressRow) string { return row.Name })
	slices.SortStableFunc(rows, func(a, b query.GroupProgressRow) int { return cmp.Compare(a.Place, b.Place) })
	elsewhere, err := g.otherDailies(ctx, id, played)
	if err != nil {
		return nil, err
	}
	members := []Progress{}
	for _, row := range rows {
		role, own := Role(row.Role), row.ID == who.ID
		if !own && !group.ShowsWork(role, row.Assigned) {
			continue
		}
		member := Progress{Player: row.ID, Name: row.Name, Role: role, Status: puzzle.Status(row.Status), Score: row.Score, Hints: row.Hints, Listed: row.Listed}
		if own || group.ShowsWork(role, false) {
			member.Elsewhere = elsewhere[row.ID]
		}
		members = append(members, member)
	}
	return members, nil
}

// otherDailies has, by player, the games on the other daily puzzles of this one's date.
func (g *Groups) otherDailies(ctx context.Context, id string, played schedule.Puzzle) (map[string][]OtherDaily, error) {
	games := map[string][]OtherDaily{}
	if played.Kind != schedule.Daily {
		return games, nil
	}
	// Naming every dictionary and track lets the index of daily puzzles find the date.
	rows, err := g.db.GroupDailies(ctx, query.GroupDailiesParams{
		GroupID: id, Date: played.Date.Time(),
		Dictionaries: db.Map(g.catalog.Dictionaries(), func(d catalog.Dictionary) string { return d.Slug }),
		Tracks:       db.Map(schedule.Tracks(), func(t puzzle.Track) string { return t.Name }),
	})
	cost.Add(ctx, memberCost*time.Duration(len(rows)))
	for _, row := range rows {
		if row.PuzzleID != played.ID {
			game := OtherDaily{Puzzle: row.PuzzleID, Dictionary: row.Dictionary, Track: row.Track, Status: puzzle.Status(row.Status)}
			games[row.PlayerID] = append(games[row.PlayerID], game)
		}
	}
	return games, err
}

// Scoring lists the dictionaries in which members have points that the reader may see.
func (g *Groups) Scoring(ctx context.Context, group Group) ([]catalog.Dictionary, error) {
	rows, err := g.db.GroupDictionaries(ctx, group.ID)
	return slices.DeleteFunc(g.catalog.Dictionaries(), func(d catalog.Dictionary) bool {
		return !slices.ContainsFunc(rows, func(row query.GroupDictionariesRow) bool {
			return row.Dictionary == d.Slug && group.ShowsWork(Role(row.Role), false)
		})
	}), err
}

// Home is the dictionary and track that the group plays. One that is no longer
// on offer gives way to one that is.
func (g *Groups) Home(ctx context.Context, group Group) (dictionary catalog.Dictionary, track string, err error) {
	dictionary, err = g.catalog.Dictionary(ctx, group.Dictionary)
	if err == nil && dictionary.Retired {
		var instead string
		if group.Class {
			instead = g.catalog.ForChildren("")
		}
		dictionary, err = g.catalog.Dictionary(ctx, instead)
	}
	return dictionary, TrackOn(dictionary, group.Track), err
}

// TrackOn is the usual track if the dictionary has it, or else the dictionary's first.
func TrackOn(dictionary catalog.Dictionary, usual string) string {
	if offered := dictionary.DailyTracks(); len(offered) > 0 && !slices.Contains(offered, usual) {
		return offered[0]
	}
	return usual
}
