package classes

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/internal/sheet"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/rules/race"
	"github.com/wordlink/wordlink/rules/roster"
)

// raceLife is how long a race is offered after its last action: about a lesson.
const raceLife = time.Hour

// Race is the race that a class has open.
type Race struct {
	Code string `json:"code,omitempty" example:"KTW47M" doc:"The room's code. Absent if there is no race."`
	host string
}

// RaceFor is the race that a child's first page offers. Anyone else has none.
func (c *Classes) RaceFor(ctx context.Context, who player.Player) (Race, error) {
	if !who.IsChild() {
		return Race{}, nil
	}
	return c.race(ctx, who.Class, who)
}

func (c *Classes) race(ctx context.Context, classID string, who player.Player) (Race, error) {
	rows, err := c.db.ClassRace(ctx, classID, c.now().Add(-raceLife), who.ID)
	if len(rows) == 0 {
		return Race{}, err
	}
	return Race{Code: rows[0].Code, host: rows[0].HostID}, err
}

// Races is how a class did in all its races.
type Races struct {
	Class groups.Group
	// Language is that of the class's dictionary.
	Language lexicon.Language
	// Pupils are every member but the owner, by name.
	Pupils []groups.Membership
	// Results are oldest first, with blanks for blocked words.
	Results []groups.RaceResult
}

// Races reads them for the class's owner.
func (c *Classes) Races(ctx context.Context, who player.Player, id string) (races Races, err error) {
	if races.Class, err = groups.CheckOwner(ctx, c.db.Queries, who, id); err != nil {
		return Races{}, err
	}
	members, err := c.groups.Members(ctx, who, id)
	if err != nil {
		return Races{}, err
	}
	races.Pupils = slices.DeleteFunc(members, func(m groups.Membership) bool { return m.Role == groups.Owner })
	roster.Alphabetize(races.Pupils, func(m groups.Membership) string { return m.Name })
	if races.Results, err = groups.RaceResults(ctx, c.db.Queries, id); err != nil {
		return Races{}, err
	}
	dictionary, err := c.catalog.Dictionary(ctx, races.Class.Dictionary)
	if err != nil {
		return Races{}, err
	}
	races.Language = dictionary.Language
	blankBlocked(races.Results, c.catalog.Blocklist(races.Language))
	return races, nil
}

func blankBlocked(results []groups.RaceResult, list blocklist.List) {
	shown := func(word string) string {
		if list.Blocks(word) {
			return puzzle.Blanks(word)
		}
		return word
	}
	for i, result := range results {
		results[i].Ladder = db.Map(result.Ladder, shown)
		for j, step := range result.Mistakes {
			result.Mistakes[j] = groups.WrongStep{From: shown(step.From), To: shown(step.To)}
		}
	}
}

// Of lists one player's results, newest first.
func (r Races) Of(playerID string) (own []groups.RaceResult) {
	for _, result := range slices.Backward(r.Results) {
		if result.Player == playerID {
			own = append(own, result)
		}
	}
	return own
}

// Round is one round of a race.
type Round struct {
	OpenedAt time.Time
	From, To string
	// Results are under their players' ids.
	Results map[string]groups.RaceResult
}

// LastRounds lists up to n, newest first.
func (r Races) LastRounds(n int) (rounds []Round) {
	var later groups.RaceResult
	for _, result := range slices.Backward(r.Results) {
		if result.Round != later.Round || result.Room != later.Room || !result.OpenedAt.Equal(later.OpenedAt) {
			if len(rounds) == n {
				break
			}
			rounds = append(rounds, Round{OpenedAt: result.OpenedAt, From: result.From, To: result.To, Results: map[string]groups.RaceResult{}})
		}
		rounds[len(rounds)-1].Results[result.Player], later = result, result
	}
	return rounds
}

// CSV has a line for each pupil in each round, dated in the reader's zone.
func (r Races) CSV(zone player.Zone) []byte {
	names := map[string]string{}
	for _, pupil := range r.Pupils {
		names[pupil.ID] = pupil.Name
	}
	lines := [][]string{{"date", "room", "round", "from", "to", "par", "name", "status", "place", "seconds", "ladder", "mistakes"}}
	for _, result := range r.Results {
		status, place, seconds := "unfinished", "", ""
		if result.Status != race.Building {
			status, seconds = string(result.Status), strconv.FormatFloat(float64(result.ElapsedMS)/1000, 'f', 1, 64)
		}
		if result.Place > 0 {
			place = strconv.Itoa(result.Place)
		}
		lines = append(lines, []string{
			result.OpenedAt.In(zone.Location()).Format(time.DateOnly), result.Room, strconv.Itoa(result.Round), result.From, result.To, strconv.Itoa(result.Par),
			sheet.Text(names[result.Player]), status, place, seconds,
			sheet.Text(strings.Join(result.Ladder, " ")), sheet.Text(strings.Join(result.WrongWords(), " ")),
		})
	}
	return sheet.CSV(lines)
}
