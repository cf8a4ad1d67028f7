package apptest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

// Must returns the value, and panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Publish makes the words, given between spaces and all common, the next
// version of a dictionary whose name is its slug.
func (a *App) Publish(t testing.TB, slug string, language lexicon.Language, words string) {
	t.Helper()
	list := Must(lexicon.FromWords(language, strings.Fields(words)))
	err := a.DB.EnsureDictionary(t.Context(), query.EnsureDictionaryParams{
		Slug: slug, Name: slug, Language: string(language), Position: 1000, CreatedAt: a.Now(),
	})
	if err != nil {
		t.Fatal(err)
	}
	release := Must(catalog.NewCandidate(list).Release(dicts.Encode(list), blocklist.List{}, false))
	Must(release.Publish(t.Context(), a.DB.Queries, slug, "For a test", a.Now()))
	if err := a.Catalog.Refresh(t.Context()); err != nil {
		t.Fatal(err)
	}
}

// SetDaily makes a known pair the classic puzzle of today in UTC. It must come
// before anything asks for that puzzle.
func (a *App) SetDaily(t testing.TB, dictionary, from, to string) schedule.Puzzle {
	t.Helper()
	maze := Must(a.Catalog.Maze(t.Context(), catalog.Ref{Dictionary: dictionary}))
	par := maze.Maker().Par(from, to)
	return schedule.PuzzleOf(Must(a.DB.AddPuzzle(t.Context(), query.AddPuzzleParams{
		ID: db.NewID(), Kind: string(schedule.Daily), Dictionary: maze.Slug, DictionaryVersion: maze.Version,
		Rules: "classic", FromWord: from, ToWord: to, Par: par,
		Track: new(schedule.DefaultTrack), Date: new(a.Schedule.Today(player.UTC).Time()), CreatedAt: a.Now(),
	})))
}

// SetCluedDaily is [App.SetDaily] for a known ladder on the clued track of en-us.
func (a *App) SetCluedDaily(t testing.TB, ladder string) schedule.Puzzle {
	t.Helper()
	words, clues := strings.Fields(ladder), []string{}
	for rung := 1; rung < len(words); rung++ {
		clues = append(clues, fmt.Sprint("Clue for rung ", rung))
	}
	d := Must(a.Catalog.Dictionary(t.Context(), ""))
	return schedule.PuzzleOf(Must(a.DB.AddPuzzle(t.Context(), query.AddPuzzleParams{
		ID: db.NewID(), Kind: string(schedule.Daily), Dictionary: d.Slug, DictionaryVersion: d.Version,
		Rules: "classic", FromWord: words[0], ToWord: words[len(clues)], Par: len(clues), Ladder: words, Clues: clues,
		Track: new("clued"), Date: new(a.Schedule.Today(player.UTC).Time()), CreatedAt: a.Now(),
	})))
}

// Solution is a shortest ladder of the puzzle, with both its ends.
func (a *App) Solution(t testing.TB, p schedule.Puzzle) []string {
	t.Helper()
	return p.Board(Must(a.Schedule.Maze(t.Context(), p))).Solution()
}

// Solve plays a puzzle in par steps after buying some hints (up to 2), which
// are then its score.
func (a *App) Solve(t testing.TB, who player.Player, p schedule.Puzzle, hints int) play.Attempt {
	t.Helper()
	attempt := Must(a.Play.Start(t.Context(), who, p.ID))
	turn := play.Turn{Player: who, PuzzleID: p.ID}
	for range hints {
		Must(a.Play.Hint(t.Context(), turn))
	}
	for _, word := range a.Solution(t, p)[1:] {
		attempt = Must(a.Play.Step(t.Context(), turn, word))
	}
	return attempt
}
