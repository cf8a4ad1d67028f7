package race

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/race"
	"github.com/wordlink/wordlink/views/locale"
	roomviews "github.com/wordlink/wordlink/views/rooms"
	views "github.com/wordlink/wordlink/views/rooms/race"
)

// raceAction sends an action in a race. Some types exist only on the site: step
// edits a contestant's draft, and those that propose or advise only ask.
func (s site) raceAction(c echo.Context, view *roomviews.View, action rooms.Action) (err error) {
	if action.RaceAction, err = sentRaceAction(c); err != nil {
		return err
	}
	switch action.Type {
	case "step":
		return s.raceStep(c, view, action)
	case "start":
		return s.startRound(c, view, action)
	case "propose":
		return s.proposePair(c, view, action.Pairing, false)
	case "propose_advised":
		return s.proposePair(c, view, action.Pairing, true)
	case "propose_another":
		return s.proposePair(c, view, rooms.Pairing{Difficulty: action.Difficulty}, false)
	case "advise":
		return s.advise(c, view, view.Race.From, view.Race.To)
	case "judge":
		return s.judge(c, view, action)
	default:
		return s.ActInRoom(c, view, action)
	}
}

func sentRaceAction(c echo.Context) (action rooms.RaceAction, err error) {
	action.Pairing = rooms.Pairing{
		From: strings.TrimSpace(c.FormValue("from")), To: strings.TrimSpace(c.FormValue("to")),
		Wildcard: strings.TrimSpace(c.FormValue("wildcard")), Difficulty: c.FormValue("difficulty"),
	}
	action.Ladder = c.Request().PostForm["ladder"]
	// An unticked box sends nothing, so it counts only beside the mode.
	if action.Mode = race.Mode(c.FormValue("mode")); action.Mode != "" {
		action.PlayOn = new(c.FormValue("play_on") != "")
	}
	if action.Round, err = kit.NumberOrZero(c, "round"); err != nil {
		return action, err
	}
	action.Seconds, err = kit.OptionalNumber(c, "seconds")
	return action, err
}

// raceStep adds a word to the contestant's ladder. A word that is already on it
// backs up to there, so a step that is sent twice does no harm.
func (s site) raceStep(c echo.Context, view *roomviews.View, action rooms.Action) error {
	word := view.Language.Normalize(c.FormValue("word"))
	if word == "" {
		return fault.New(fault.InvalidRequest, "Type a word first.")
	}
	words := views.Draft(*view)
	if at := slices.Index(words, word); at >= 0 {
		words = words[:at]
	}
	action.Type, action.Ladder = "draft", append(slices.Clone(words), word)
	// A coach disqualifies nobody, so there is nothing to confirm.
	if view.Race.Mode == race.Coached && word == view.Race.To {
		action.Type = "submit"
	}
	return s.ActInRoom(c, view, action)
}

func (s site) startRound(c echo.Context, view *roomviews.View, action rooms.Action) error {
	err := s.ActInRoom(c, view, action)
	if fault.CodeOf(err) == fault.NoLadder && action.From != "" {
		if err := s.advise(c, view, action.From, action.To); err != nil {
			return err
		}
	}
	return err
}

func (s site) proposePair(c echo.Context, view *roomviews.View, wish rooms.Pairing, advised bool) error {
	proposal, err := s.App.Rooms.Propose(c.Request().Context(), s.Onlooker(c), view.Code, wish)
	if err != nil {
		return err
	}
	view.Proposal = &proposal
	// Trying every letter is slow.
	if proposal.Found && !advised {
		return nil
	}
	return s.advise(c, view, proposal.From, proposal.To)
}

func (s site) advise(c echo.Context, view *roomviews.View, from, to string) error {
	if view.Race.Rules != ladder.Link {
		return nil
	}
	if err := s.Charge(c, limit.Making); err != nil {
		return err
	}
	advice, err := s.App.Rooms.Advise(c.Request().Context(), s.Onlooker(c), view.Code, from, to)
	if err == nil {
		view.Advice = &advice
	}
	return err
}

const notValid = "%s’s ladder is not valid. %s"

// judge hands in a ladder from paper, whatever the host put between its words.
func (s site) judge(c echo.Context, view *roomviews.View, action rooms.Action) error {
	action.Ladder = strings.FieldsFunc(c.FormValue("words"), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;->–—→", r)
	})
	before := view.Race.Entries
	err := s.ActInRoom(c, view, action)
	if code := fault.CodeOf(err); code == fault.WrongEnds || code == fault.UnknownWord || code == fault.IllegalMove {
		return fault.New(code, notValid, strings.TrimSpace(action.Name), err)
	}
	if err != nil {
		return err
	}
	for _, entry := range view.Race.Entries {
		isOld := func(old rooms.Entry) bool { return old.Player == entry.Player && old.Status == entry.Status }
		isOnPaper := func(seat rooms.Seat) bool { return seat.ID == entry.Player && seat.Local }
		switch {
		case slices.ContainsFunc(before, isOld) || !slices.ContainsFunc(view.Players, isOnPaper):
		case entry.Fault != nil:
			view.Confirmation = fmt.Sprintf(notValid, entry.Name, entry.Fault.Detail)
		default:
			view.Confirmation = fmt.Sprintf("%s’s ladder is valid, and comes %s.", entry.Name, locale.Ordinal(c.Request().Context(), entry.Place))
		}
	}
	return nil
}
