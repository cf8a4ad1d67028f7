package race

import (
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
	"github.com/wordlink/wordlink/views/ui"
)

// act sends an action in a race. Some types exist only on the site: step
// edits a contestant's draft, and those that propose or advise only ask.
func (s site) act(c echo.Context, view *roomviews.View, action rooms.Action) error {
	var sent fields
	if err := kit.Bind(c, &sent); err != nil {
		return err
	}
	action.RaceAction = sent.details()
	switch action.Type {
	case "step":
		return s.step(c, view, action, sent.Word)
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
		return s.judge(c, view, action, sent.Words)
	default:
		return s.ActInRoom(c, view, action)
	}
}

// fields are the race's own in the form of any action.
type fields struct {
	From       string             `form:"from"`
	To         string             `form:"to"`
	Wildcard   string             `form:"wildcard"`
	Difficulty string             `form:"difficulty"`
	Mode       race.Mode          `form:"mode"`
	PlayOn     ui.Tick            `form:"play_on"`
	Round      int                `form:"round"`
	Seconds    roomviews.Optional `form:"seconds"`
	Ladder     []string           `form:"ladder"`
	Word       string             `form:"word"`
	// Words is a ladder from paper.
	Words string `form:"words"`
}

func (f fields) details() rooms.RaceAction {
	details := rooms.RaceAction{Ladder: f.Ladder, Mode: f.Mode, Round: f.Round, Seconds: f.Seconds.Number, Pairing: rooms.Pairing{
		From: strings.TrimSpace(f.From), To: strings.TrimSpace(f.To), Wildcard: strings.TrimSpace(f.Wildcard), Difficulty: f.Difficulty,
	}}
	// An unticked box sends nothing, so it counts only beside the mode.
	if f.Mode != "" {
		details.PlayOn = new(bool(f.PlayOn))
	}
	return details
}

// step adds a word to the contestant's ladder. A word that is already on it
// backs up to there, so a step that is sent twice does no harm.
func (s site) step(c echo.Context, view *roomviews.View, action rooms.Action, typed string) error {
	word := view.Language.Normalize(typed)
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
	view.Answer = views.Answer{Proposal: &proposal}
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
		view.Answer = views.Answer{Proposal: views.AnswerOf(*view).Proposal, Advice: &advice}
	}
	return err
}

const notValid = "%s’s ladder is not valid. %s"

// judge hands in a ladder from paper, whatever the host put between its words.
func (s site) judge(c echo.Context, view *roomviews.View, action rooms.Action, typed string) error {
	action.Ladder = strings.FieldsFunc(typed, func(r rune) bool {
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
			view.Confirmation = locale.T(c.Request().Context(), notValid, entry.Name, entry.Fault.Detail)
		default:
			view.Confirmation = locale.T(c.Request().Context(), "%s’s ladder is valid, and comes %s.", entry.Name, locale.Ordinal(c.Request().Context(), entry.Place))
		}
	}
	return nil
}
