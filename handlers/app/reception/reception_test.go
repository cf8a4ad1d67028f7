package reception_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/app/reception"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

func allAttempts(t *testing.T, a *apptest.App) []query.Attempt {
	rows, _ := a.DB.Pool.Query(t.Context(), "SELECT * FROM attempts")
	return apptest.Must(pgx.CollectRows(rows, pgx.RowToStructByName[query.Attempt]))
}

// recountPuzzle is the slow and obvious way.
func recountPuzzle(attempts []query.Attempt, id string) reception.PuzzleStats {
	want := reception.PuzzleStats{Scores: []reception.ScorePlayers{}}
	scores, lastWords, times := map[int]int64{}, map[string]int64{}, []int64{}
	for _, row := range attempts {
		if row.PuzzleID != id {
			continue
		}
		var trail puzzle.Trail
		apptest.Must(0, json.Unmarshal(row.Trail, &trail))
		want.Started++
		want.Hints += int64(trail.Hints())
		switch puzzle.Status(row.Status) {
		case puzzle.Solved:
			want.Solved++
			scores[*row.Score]++
			times = append(times, row.EndedAt.Sub(row.StartedAt).Milliseconds())
		case puzzle.GaveUp:
			want.GaveUp++
			lastWords[trail.Word()]++
		case puzzle.Playing:
		}
	}
	for _, score := range slices.Sorted(maps.Keys(scores)) {
		want.Scores = append(want.Scores, reception.ScorePlayers{Score: score, Players: scores[score]})
	}
	for _, word := range slices.Sorted(maps.Keys(lastWords)) {
		if want.GaveUpAt == nil || lastWords[word] > want.GaveUpAt.Players {
			want.GaveUpAt = &reception.WordPlayers{Word: word, Players: lastWords[word]}
		}
	}
	if slices.Sort(times); len(times) > 0 {
		want.MedianMS = new((times[(len(times)-1)/2] + times[len(times)/2]) / 2)
	}
	return want
}

func recountDays(attempts []query.Attempt, today puzzle.Date) (days []reception.ActiveDay) {
	for date := today - reception.DaysShown + 1; date <= today; date++ {
		day, played, before := reception.ActiveDay{Date: date}, map[string]bool{}, map[string]bool{}
		for _, row := range attempts {
			if started := puzzle.DateOf(row.StartedAt.UTC()); started == date {
				played[row.PlayerID] = true
				day.Games++
			} else if started < date {
				before[row.PlayerID] = true
			}
		}
		for id := range played {
			day.Players++
			if before[id] {
				day.CameBack++
			}
		}
		days = append(days, day)
	}
	return days
}

func wantRecount(t *testing.T, a *apptest.App, after string, puzzles []schedule.Puzzle) {
	t.Helper()
	attempts := allAttempts(t, a)
	for _, p := range puzzles {
		got := apptest.Must(a.Reception.Puzzle(t.Context(), p.ID, reception.Current))
		got.Count = reception.Count{}
		if diff := cmp.Diff(recountPuzzle(attempts, p.ID), got); diff != "" {
			t.Fatalf("after %s, %s → %s (-recount +shown):\n%s", after, p.From, p.To, diff)
		}
	}
	got := apptest.Must(a.Reception.Activity(t.Context(), reception.Current))
	if diff := cmp.Diff(recountDays(attempts, a.Schedule.Today(player.UTC)), got.Days); diff != "" {
		t.Fatalf("after %s, the days (-recount +shown):\n%s", after, diff)
	}
}

// playSome makes some moves, of which the rules may refuse any.
func playSome(t *testing.T, a *apptest.App, random *rand.Rand, who player.Player, p schedule.Puzzle) {
	ctx, turn := t.Context(), play.Turn{Player: who, PuzzleID: p.ID}
	apptest.Must(a.Play.Start(ctx, who, p.ID))
	solution := a.Solution(t, p)
	for _, word := range solution[1:min(len(solution), 1+random.IntN(8))] {
		a.Clock.Advance(time.Duration(random.IntN(9e6)) * time.Microsecond)
		for range max(random.IntN(8)-5, 0) {
			_, _ = a.Play.Hint(ctx, turn)
		}
		_, _ = a.Play.Step(ctx, turn, word)
	}
	if random.IntN(2) == 0 {
		_, _ = a.Play.GiveUp(ctx, turn)
	}
}

func TestTheFiguresEqualARecountAfterPlayMergesDeletionsAndHiddenScores(t *testing.T) {
	for _, many := range []bool{false, true} {
		t.Run(fmt.Sprint("stored=", many), func(t *testing.T) {
			t.Parallel()
			a, ctx, random := apptest.New(t), t.Context(), rand.New(rand.NewPCG(18, 1))
			if many {
				a.Reception.StoreEveryCount()
			}
			ada := players.Credentials{Username: "ada", Password: "lantern gravel moss"}
			account := apptest.Must(a.Players.SignUp(ctx, players.Caller{}, ada))
			people := []player.Player{account.Player}
			puzzles := []schedule.Puzzle{apptest.Must(a.Schedule.MakeOwn(ctx, account.Player, catalog.Ref{}, "cat", "dog"))}
			for round := range 6 {
				daily := a.SetDaily(t, "en-us", "cold", "warm")
				puzzles = append(puzzles, daily)
				for range 5 {
					people = append(people, a.Player(t, "Guest"))
				}
				cheat := people[len(people)-1]
				a.Solve(t, cheat, daily, round%3)
				for range 25 {
					playSome(t, a, random, people[random.IntN(len(people))], puzzles[random.IntN(len(puzzles))])
				}
				if many {
					a.Clock.Advance(time.Minute)
				}
				wantRecount(t, a, "play", puzzles)

				apptest.Must(0, a.Moderation.HideScore(ctx, account.Player, cheat.ID, daily.ID))
				wantRecount(t, a, "hiding a score", puzzles)

				leaver := func() players.Caller {
					i := 1 + random.IntN(len(people)-1)
					who := people[i]
					people = slices.Delete(people, i, i+1)
					return players.Caller{Player: who}
				}
				apptest.Must(a.Players.SignIn(ctx, leaver(), ada))
				wantRecount(t, a, "a merge", puzzles)
				apptest.Must(0, a.Players.Delete(ctx, leaver(), ""))
				wantRecount(t, a, "a deletion", puzzles)
				a.Clock.Advance(time.Duration(1+random.IntN(14))*24*time.Hour + time.Duration(random.IntN(20))*time.Hour)
			}
			got := apptest.Must(a.Reception.Puzzle(ctx, puzzles[0].ID, reception.Current))
			if got.GaveUp == 0 || got.Hints == 0 || len(got.Scores) < 2 {
				t.Errorf("the seed leaves figures untried: %+v", got)
			}
		})
	}
}

func TestAStoredCountSaysWhenItIsBehindOnEveryServer(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	other, daily := a.Another(t), a.SetDaily(t, "en-us", "cold", "warm")
	a.Reception.StoreEveryCount()
	want := func(server *apptest.App, wait reception.Patience, started int64, behind bool) {
		t.Helper()
		if got := apptest.Must(server.Reception.Puzzle(t.Context(), daily.ID, wait)); got.Started != started || got.Behind != behind {
			t.Errorf("%d started, behind: %t; want %d, %t", got.Started, got.Behind, started, behind)
		}
	}
	first := a.Player(t, "Ada")
	a.Solve(t, first, daily, 0)
	want(a, reception.Quick, 1, false)

	apptest.Must(a.Play.Start(t.Context(), a.Player(t, "Bob"), daily.ID))
	a.Clock.Advance(time.Minute)
	want(other, reception.Quick, 1, true)
	want(a, reception.Current, 2, false)

	apptest.Must(0, a.Players.Delete(t.Context(), players.Caller{Player: first}, ""))
	want(other, reception.Quick, 2, true)
	// To the other server these are few, so it drops the stored count.
	want(other, reception.Current, 1, false)
	apptest.Must(a.Play.Start(t.Context(), a.Player(t, "Cy"), daily.ID))
	want(other, reception.Quick, 2, false)
}

func TestADailyIsCountedAheadWhenItOutgrowsItsCountAndWhenItIsOver(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	daily := a.SetDaily(t, "en-us", "cold", "warm")
	a.Reception.StoreEveryCount()
	wantAhead := func(wait time.Duration, started, games int64) {
		t.Helper()
		a.Clock.Advance(wait)
		apptest.Must(0, a.Reception.CountAhead(t.Context()))
		// This one is never in a count made ahead, and would be in one made on asking.
		apptest.Must(a.Play.Start(t.Context(), a.Player(t, "Late"), daily.ID))
		var all int64
		for _, day := range apptest.Must(a.Reception.Activity(t.Context(), reception.Quick)).Days {
			all += day.Games
		}
		if got := apptest.Must(a.Reception.Puzzle(t.Context(), daily.ID, reception.Quick)).Started; got != started || all != games {
			t.Errorf("%d started the puzzle and %d any; want %d and %d", got, all, started, games)
		}
	}
	a.Solve(t, a.Player(t, "Ada"), daily, 0)
	wantAhead(time.Hour, 1, 1)
	wantAhead(time.Hour, 1, 1)
	a.Solve(t, a.Player(t, "Bob"), daily, 0)
	wantAhead(time.Hour, 4, 1)
	wantAhead(72*time.Hour, 5, 5)
	wantAhead(time.Hour, 5, 5)
}
