package puzzle

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/puzzle"
)

// challengeCookie holds the challenges last opened, the newest first, as
// "puzzle.key" between bars. A visitor has no row in which to keep them.
const (
	challengeCookie = "wordlink_challenges"
	challengesKept  = 8
	challengeLife   = 7 * 24 * time.Hour
)

// challenge shows the sender's result and, to whoever has ended their own game, both ladders.
func (s site) challenge(c echo.Context) error {
	ctx, who := c.Request().Context(), kit.Visitor(c)
	found, dictionary, err := s.FindPuzzle(c)
	if err != nil {
		return err
	}
	own, err := s.App.Play.Attempt(ctx, who, found.ID)
	if err != nil && !errors.Is(err, play.ErrNotStarted) {
		return err
	}
	cover := views.Cover{Puzzle: found, Dictionary: dictionary, Today: s.App.Schedule.Today(who.Zone), Newcomer: !who.Known()}
	sent, err := s.App.Play.Challenge(ctx, who, found.ID, c.Param("key"))
	if errors.Is(err, play.ErrNoChallenge) {
		return s.Render(c, http.StatusNotFound, views.LostChallengePage(cover, own.Status))
	}
	if err != nil {
		return err
	}
	if sent.Ladder != nil && !sent.Mine && own.Ladder != nil {
		return s.Render(c, http.StatusOK, views.DuelPage(views.Game{Attempt: own, Rival: &sent}))
	}
	if !sent.Mine {
		s.acceptChallenge(c, found.ID, c.Param("key"))
	}
	return s.Render(c, http.StatusOK, views.ChallengePage(cover, sent, own.Status))
}

func openedChallenges(c echo.Context) []string {
	return strings.FieldsFunc(kit.Cookie(c, challengeCookie), func(r rune) bool { return r == '|' })
}

func (s site) acceptChallenge(c echo.Context, puzzleID, key string) {
	others := slices.DeleteFunc(openedChallenges(c), func(opened string) bool { return strings.HasPrefix(opened, puzzleID+".") })
	kept := append([]string{puzzleID + "." + key}, others[:min(len(others), challengesKept-1)]...)
	s.SetCookie(c, challengeCookie, strings.Join(kept, "|"), challengeLife)
}

// acceptedChallenge is the challenge that led the visitor to a puzzle, or nil.
func (s site) acceptedChallenge(c echo.Context, puzzleID string) (*play.Challenge, error) {
	for _, opened := range openedChallenges(c) {
		key, matches := strings.CutPrefix(opened, puzzleID+".")
		if !matches {
			continue
		}
		sent, err := s.App.Play.Challenge(c.Request().Context(), kit.Visitor(c), puzzleID, key)
		if errors.Is(err, play.ErrNoChallenge) || sent.Mine {
			break
		}
		return &sent, err
	}
	return nil, nil
}
