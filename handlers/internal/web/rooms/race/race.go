// Package race serves the set-up, the actions and the report of a Word Link race.
package race

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	raceroom "github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	roomweb "github.com/wordlink/wordlink/handlers/internal/web/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/race"
	"github.com/wordlink/wordlink/views/locale"
	roomviews "github.com/wordlink/wordlink/views/rooms"
	views "github.com/wordlink/wordlink/views/rooms/race"
	"github.com/wordlink/wordlink/views/ui"
)

type site struct{ *roomweb.Site }

// Mount adds the routes.
func Mount(shared *roomweb.Site, r kit.Routes) {
	s := site{shared}
	s.AddGame(views.Pages, roomweb.Actions{Details: details, Questions: []string{propose, proposeAdvised, proposeAnother, advise}, Reply: s.reply})
	r.GET("/host", kit.Show(shared.Site, s.setup))
	r.With(kit.ReadUpload).With(s.Once).POST("/host", kit.Submit(shared.Site, s.open, s.setup))
	r.GET("/duel", kit.Show(shared.Site, s.duelSetup))
	r.With(s.Once).POST("/duel", kit.Submit(shared.Site, s.openDuel, s.duelSetup))
	r.POST("/rooms/:code/leave", s.leave)
	r.GET("/rooms/:code/report", s.report)
	r.GET("/rooms/:code/report.csv", s.reportCSV)
}

func (s site) setup(c echo.Context, form ui.Form[views.Setup]) (templ.Component, error) {
	if id := form.Values.Class; id != "" {
		class, err := s.App.Classes.Get(c.Request().Context(), kit.Visitor(c), id)
		if err != nil {
			return nil, err
		}
		home, _, err := s.App.Groups.Home(c.Request().Context(), class.Group)
		if form.Refusal == nil {
			form.Values.Dictionary = home.Slug
		}
		return views.ClassSetupPage(form, s.App.Catalog.Dictionaries(), class), err
	}
	mine, err := s.MyRooms(c)
	return views.SetupPage(form, s.App.Catalog.Dictionaries(), s.Games, mine), err
}

// open makes the visitor the host of a new room.
func (s site) open(c echo.Context, setup views.Setup) error {
	if setup.Preset == raceroom.YoungClass {
		setup.Dictionary = cmp.Or(setup.Dictionary, s.ChildrensDictionary(c))
	}
	setup.Dictionary = cmp.Or(setup.Dictionary, s.RememberedDictionary(c))
	list, err := s.ReadWords(c, setup.OwnWords, setup.Dictionary)
	if err != nil {
		return err
	}
	choice, options := wordset.Choice{Dictionary: setup.Dictionary}, raceroom.Options{Preset: setup.Preset, Rules: setup.Rules}
	if setup.Preset == raceroom.YoungClass && setup.Rules == "" {
		options.Rules = string(ladder.Classic)
	}
	if setup.Use == views.AsDictionary {
		choice.Words = list.Words
	} else {
		options.Targets = list.Words
	}
	host, err := s.EnrolMaker(c)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	room, err := s.App.Rooms.Create(ctx, host, rooms.Plan{Game: raceroom.Game, Choice: choice, Options: options, Class: setup.Class, Charge: s.Storing(c)})
	if err != nil {
		return err
	}
	return s.Done(c, roomviews.Path(room.Code), roomweb.Skipped(ctx, list))
}

func (s site) report(c echo.Context) error {
	report, err := s.App.Races.Report(c.Request().Context(), s.RoomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.ReportPage(report))
}

func (s site) reportCSV(c echo.Context) error {
	report, err := s.App.Races.Report(c.Request().Context(), s.RoomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	return kit.SendCSV(c, "race-"+report.Code, report.CSV(func(err error) string { return locale.Error(c.Request().Context(), err) }))
}

// The forms of the site that only ask.
const (
	propose        = "propose"
	proposeAdvised = "propose_advised"
	proposeAnother = "propose_another"
	advise         = "advise"
)

func (s site) reply(c echo.Context, view *roomviews.View, action rooms.Action, outcome any) error {
	wish := rooms.DetailsOf[raceroom.Details](action).Pairing
	switch {
	case action.Type == raceroom.Judge:
		return judged(c.Request().Context(), view, action.Name, outcome)
	case fault.CodeOf(view.Refusal) == fault.NoLadder && wish.From != "":
		return cmp.Or(s.advise(c, view, wish.From, wish.To), view.Refusal)
	case view.Refusal != nil:
		return view.Refusal
	case action.Type == propose, action.Type == proposeAdvised:
		return s.proposePair(c, view, wish, action.Type == proposeAdvised)
	case action.Type == proposeAnother:
		return s.proposePair(c, view, raceroom.Pairing{Difficulty: wish.Difficulty}, false)
	case action.Type == advise:
		running := raceroom.ViewOf(view.Room)
		return s.advise(c, view, running.From, running.To)
	default:
		return nil
	}
}

// fields are the race's own in the form of any action.
type fields struct {
	raceroom.Pairing
	Mode    race.Mode   `form:"mode"`
	PlayOn  ui.Tick     `form:"play_on"`
	Round   int         `form:"round"`
	Seconds ui.Optional `form:"seconds"`
	Ladder  []string    `form:"ladder"`
	// Words is a ladder from paper, with whatever the host put between its words.
	Words string `form:"words"`
	After string `form:"after"`
	// PickedPair is a pair that a preview picked, at the difficulty PickedAt.
	PickedPair string `form:"picked_pair"`
	PickedAt   string `form:"picked_at"`
	// WildTarget is a start, a target and a wild letter, from the button that plays them.
	WildTarget string `form:"wild_target"`
}

func details(c echo.Context, action *rooms.Action) error {
	var f fields
	err := kit.Bind(c, &f)
	f.From, f.To, f.Wildcard = strings.TrimSpace(f.From), strings.TrimSpace(f.To), strings.TrimSpace(f.Wildcard)
	if f.PickedPair == f.From+" "+f.To && f.PickedAt != f.Difficulty {
		f.From, f.To = "", ""
	}
	if parts := strings.Fields(f.WildTarget); len(parts) == 3 {
		action.Type, f.Pairing = rooms.Start, raceroom.Pairing{From: parts[0], To: parts[1], Wildcard: parts[2]}
	}
	sent := raceroom.Details{Pairing: f.Pairing, After: f.After, Ladder: f.Ladder, Next: new(action.Word), Mode: f.Mode, Round: f.Round, Seconds: f.Seconds.Number}
	// An unticked box sends nothing, so it counts only beside the mode.
	if f.Mode != "" {
		sent.PlayOn = new(bool(f.PlayOn))
	}
	if action.Type == raceroom.Judge {
		sent.Ladder = race.ReadPaper(f.Words)
	}
	action.Details = append(action.Details, sent)
	return err
}

func (s site) proposePair(c echo.Context, view *roomviews.View, wish raceroom.Pairing, advised bool) error {
	proposal, err := s.App.Races.Propose(c.Request().Context(), s.Onlooker(c), view.Code, wish)
	if err != nil {
		return err
	}
	view.Answer = views.Answer{Proposal: &proposal, Picked: wish.From == "" && wish.To == ""}
	// Trying every letter is slow.
	if proposal.Found && !advised {
		return nil
	}
	return s.advise(c, view, proposal.From, proposal.To)
}

func (s site) advise(c echo.Context, view *roomviews.View, from, to string) error {
	if raceroom.ViewOf(view.Room).Rules != ladder.Link {
		return nil
	}
	if err := s.Charge(c, limit.Making); err != nil {
		return err
	}
	advice, err := s.App.Races.Advise(c.Request().Context(), s.Onlooker(c), view.Code, from, to)
	if err == nil {
		answer := views.AnswerOf(*view)
		answer.Advice = &advice
		view.Answer = answer
	}
	return err
}

const notValid = "%s’s ladder is not valid. %s"

// judged says what came of a ladder from paper.
func judged(ctx context.Context, view *roomviews.View, name string, outcome any) error {
	entry, handedIn := outcome.(raceroom.Entry)
	switch code := fault.CodeOf(view.Refusal); {
	case code == fault.WrongEnds || code == fault.UnknownWord || code == fault.IllegalMove:
		return fault.New(code, notValid, strings.TrimSpace(name), view.Refusal)
	case handedIn && entry.Fault != nil:
		view.Confirmation = locale.T(ctx, notValid, entry.Name, entry.Fault.Detail)
	case handedIn:
		view.Confirmation = locale.T(ctx, "%s’s ladder is valid, and comes %s.", entry.Name, locale.Ordinal(ctx, entry.Place))
	}
	return view.Refusal
}
