package players_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func (s site) daily(zone player.Zone) schedule.Puzzle {
	return apptest.Must(s.Schedule.Daily(s.t.Context(), "en-kids", "mini", s.Schedule.Today(zone).String(), zone))
}

// wantBoard checks a puzzle's board, given as "rank name score, ...".
func (s site) wantBoard(p schedule.Puzzle, want string) {
	s.t.Helper()
	board := apptest.Must(s.Boards.Puzzle(s.t.Context(), player.Player{}, p.ID, boards.Page{Limit: 200}))
	var rows []string
	for _, row := range board.Items {
		rows = append(rows, fmt.Sprint(row.Rank, " ", row.Name, " ", row.Score))
	}
	s.wantRows(p.Date.String(), rows, board.Total, want)
}

// wantPoints checks every period's board, given as "rank name points/solved, ...".
func (s site) wantPoints(want string) {
	s.t.Helper()
	for _, period := range []string{"week", "month", "all"} {
		for _, track := range []string{"", "mini"} {
			scope := boards.Scope{Period: period, Dictionary: "en-kids", Track: track}
			board := apptest.Must(s.Boards.Period(s.t.Context(), player.Player{}, scope, boards.Page{Limit: 200}))
			var rows []string
			for _, row := range board.Items {
				rows = append(rows, fmt.Sprintf("%d %s %d/%d", row.Rank, row.Name, row.Points, row.Solved))
			}
			s.wantRows(period+" "+track, rows, board.Total, want)
		}
	}
}

func (s site) wantRows(board string, rows []string, total int64, want string) {
	s.t.Helper()
	slices.Sort(rows) // equals are in no fixed order
	if got := strings.Join(rows, ", "); got != want || int(total) != len(rows) {
		s.t.Errorf("the board of %s is %q with a total of %d, want %q", board, got, total, want)
	}
}

func (s site) wantStreak(who player.Player, want int) {
	s.t.Helper()
	if got := apptest.Must(s.History.Habit(s.t.Context(), who)).Streak; got != want {
		s.t.Errorf("the streak is %d, want %d", got, want)
	}
}

func TestMergingAndDeletingLeaveEveryBoardRight(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	account, guest, rival := s.member("ada"), s.guest("guest", player.UTC), s.Player(t, "rival")
	type solve struct {
		by    player.Player
		score int
	}
	var days []schedule.Puzzle
	for _, inOrder := range [][]solve{
		{{account.Player, 2}, {guest.Player, 0}, {rival, 1}},
		{{guest.Player, 2}, {account.Player, 0}, {rival, 1}},
		{{guest.Player, 0}, {rival, 1}},
		{{account.Player, 1}, {rival, 1}},
	} {
		s.Clock.Advance(24 * time.Hour)
		days = append(days, s.daily(player.UTC))
		for _, each := range inOrder {
			s.Clock.Advance(time.Minute)
			s.Solve(t, each.by, days[len(days)-1], each.score)
		}
	}
	s.wantPoints("1 rival 36/4, 2 guest 28/3, 3 ada 27/3")
	s.wantStreak(account.Player, 1)

	// A double tap sends the guest twice.
	if got := atOnce(2, func(int) error { return errorOf(s.Players.SignIn(ctx, guest, ada)) }); got[""] != 2 {
		t.Fatalf("signing in twice got %v", got)
	}
	s.wantHolder("", guest.Token)
	s.wantBoard(days[0], "1 rival 1, 2 ada 2")
	s.wantBoard(days[1], "1 ada 0, 2 rival 1")
	s.wantBoard(days[2], "1 ada 0, 2 rival 1")
	s.wantBoard(days[3], "1 ada 1, 1 rival 1")
	s.wantPoints("1 ada 37/4, 2 rival 36/4")
	s.wantStreak(account.Player, 4)

	wantCode(t, "deleting without the password", s.Players.Delete(ctx, callerOf(account), ""), fault.Forbidden)
	wantCode(t, "deleting", s.Players.Delete(ctx, callerOf(account), password), "")
	for _, day := range days {
		s.wantBoard(day, "1 rival 1")
	}
	s.wantPoints("1 rival 36/4")
	wantCode(t, "the username, free again", errorOf(s.Players.SignUp(ctx, stranger, ada)), "")
}

func TestTheAccountsAttemptStandsUnlessOnlyTheGuestsIsFinished(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	today := s.daily(player.UTC)
	// Each takes a number of hints that tells whose attempt it is.
	attempt := func(who player.Player, status puzzle.Status, hints int) {
		s.Clock.Advance(time.Second)
		turn := play.Turn{Player: who, PuzzleID: today.ID}
		apptest.Must(s.Play.Start(ctx, who, today.ID))
		for range hints {
			apptest.Must(s.Play.Hint(ctx, turn))
		}
		if status == puzzle.Solved {
			s.Solve(t, who, today, 0)
		}
		if status == puzzle.GaveUp {
			apptest.Must(s.Play.GiveUp(ctx, turn))
		}
	}
	statuses := []puzzle.Status{puzzle.Playing, puzzle.Solved, puzzle.GaveUp}
	for _, own := range statuses {
		for _, guests := range statuses {
			account, guest := s.member(string(own+" "+guests)), s.guest("guest", player.UTC)
			attempt(guest.Player, guests, 2)
			attempt(account.Player, own, 1)
			apptest.Must(s.Players.SignIn(ctx, guest, players.Credentials{Username: account.Username, Password: password}))

			status, hints := own, 1
			if own == puzzle.Playing && guests != puzzle.Playing {
				status, hints = guests, 2
			}
			if kept := apptest.Must(s.Play.Attempt(ctx, account.Player, today.ID)); kept.Status != status || kept.Hints != hints {
				t.Errorf("%s: kept the attempt that is %s with %d hints", account.Username, kept.Status, kept.Hints)
			}
			s.wantStreak(account.Player, map[puzzle.Status]int{puzzle.Solved: 1}[status])
		}
	}
	s.wantPoints("1 solved gave_up 9/1, 1 solved playing 9/1, 1 solved solved 9/1, 4 playing solved 8/1")
}

func TestAGameInProgressMovesAndAnotherAccountDoesNot(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	account, other, guest, today := s.member("ada"), s.member("bob"), s.guest("guest", player.UTC), s.daily(player.UTC)
	s.Solve(t, other.Player, today, 0)
	apptest.Must(s.Play.Start(ctx, guest.Player, today.ID))
	apptest.Must(s.Play.Hint(ctx, play.Turn{Player: guest.Player, PuzzleID: today.ID}))

	apptest.Must(s.Players.SignIn(ctx, callerOf(other), ada))
	session := apptest.Must(s.Players.SignIn(ctx, guest, ada))
	s.Solve(t, account.Player, today, 0)
	s.wantBoard(today, "1 bob 0, 2 ada 1")
	if !session.HasRanked {
		t.Error("the account could still change its zone at once")
	}
}

func TestANewGuestFurtherWestCannotMendAStreak(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	account := s.member("ada")
	s.Solve(t, account.Player, s.daily(player.UTC), 0)
	// Tuesday is missed. Early on Wednesday it is still Tuesday in Hawaii.
	s.Clock.Advance(38 * time.Hour)
	s.Solve(t, account.Player, s.daily(player.UTC), 0)
	guest, tuesday := s.guest("guest", "Pacific/Honolulu"), s.daily("Pacific/Honolulu")
	s.Solve(t, guest.Player, tuesday, 0)
	s.wantBoard(tuesday, "1 guest 0")

	apptest.Must(s.Players.SignIn(ctx, guest, ada))
	s.wantStreak(account.Player, 1)
	s.wantBoard(tuesday, "")
	s.wantPoints("1 ada 20/2")
	if kept := apptest.Must(s.Play.Attempt(ctx, account.Player, tuesday.ID)); kept.Status != puzzle.Solved || kept.Ranked {
		t.Errorf("Tuesday's attempt is %+v, want it kept and unranked", kept)
	}
}

// finish solves the puzzle, unless the player goes meanwhile.
func (s site) finish(who player.Player, p schedule.Puzzle, ladder []string) {
	_, err := s.Play.Start(s.t.Context(), who, p.ID)
	for _, word := range ladder[1:] {
		if err == nil {
			_, err = s.Play.Step(s.t.Context(), play.Turn{Player: who, PuzzleID: p.ID}, word)
		}
	}
	if fault.CodeOf(err) == fault.Internal && !db.IsPlayerGone(err) {
		s.t.Errorf("playing: %v", err)
	}
}

func TestBoardsStayRightWhenPlayersGoInTheMiddleOfAGame(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	account, today := s.member("ada"), s.daily(player.UTC)
	ladder := s.Solution(t, today)
	s.Solve(t, account.Player, today, 2)
	s.Clock.Advance(time.Minute)
	var all sync.WaitGroup
	for i := range 24 {
		guest := s.guest(fmt.Sprint("guest ", i), player.UTC)
		if i%3 == 0 {
			s.finish(guest.Player, today, ladder[:len(ladder)-1])
		}
		all.Go(func() {
			if i%3 == 0 {
				s.finish(guest.Player, today, ladder[len(ladder)-2:])
			} else {
				s.finish(guest.Player, today, ladder)
			}
		})
		all.Go(func() {
			if i%4 == 0 {
				wantCode(t, "merging", errorOf(s.Players.SignIn(ctx, guest, ada)), "")
			} else {
				wantCode(t, "deleting", s.Players.Delete(ctx, guest, ""), "")
			}
		})
	}
	all.Wait()
	s.wantBoard(today, "1 ada 2")
	s.wantPoints("1 ada 8/1")
}
