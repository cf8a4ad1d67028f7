// Package turns serves what all games in turns share: the setup form, which
// leads to a room or to printables, and the replay.
package turns

import (
	"maps"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	roomweb "github.com/wordlink/wordlink/handlers/internal/web/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
	roomviews "github.com/wordlink/wordlink/views/rooms"
	views "github.com/wordlink/wordlink/views/rooms/turns"
	"github.com/wordlink/wordlink/views/ui"
)

// Site is what the handlers of a game in turns need.
type Site struct {
	*roomweb.Site
	replays map[rooms.Game]func(p views.Played, step int) templ.Component
	lists   map[rooms.Game]List
	// anyGame lists the games' names, with "or" between them.
	anyGame phrase.Phrase
}

// Mount adds the routes that the games share.
func Mount(shared *roomweb.Site, r kit.Routes) *Site {
	s := &Site{Site: shared, replays: map[rooms.Game]func(views.Played, int) templ.Component{}, lists: map[rooms.Game]List{}}
	r.GET("/rooms/:code/replay", kit.Takes(s.replay))
	r.GET("/rooms/:code/words", kit.Takes(s.words))
	return s
}

// Game is a game in turns, whose setup form has the fields V, and makes Options of them.
type Game[V interface{ Shared() views.Fields }, Options any] struct {
	Pages  roomviews.Game
	Setup  func(views.Setup, V) templ.Component
	Replay func(p views.Played, step int) templ.Component
	List   List
	Sheets func(echo.Context, views.Paper, wordset.Choice, Options) (templ.Component, error)
	// Check, unless it is nil, refuses a room by link that could never start.
	Check func(echo.Context, wordset.Choice, Options) error
	// FewestPlayers can share a device. Miscounted refuses too few names, or too many.
	FewestPlayers int
	Miscounted    error
	// Options picks the game's own out of the setup form.
	Options func(V) Options
	// Details, unless it is nil, reads an action's own fields, which the setup form may send for the start too.
	Details func(echo.Context, *rooms.Action) error

	site *Site
}

// Mount offers the game, and adds the routes of its setup form.
func (g Game[V, Options]) Mount(s *Site, r kit.Routes) {
	g.site = s
	s.AddGame(g.Pages, roomweb.Actions{Details: g.Details})
	s.replays[g.Pages.ID], s.lists[g.Pages.ID] = g.Replay, g.List
	if len(s.replays) == 1 {
		s.anyGame = phrase.Of(g.Pages.Name)
	} else {
		s.anyGame = phrase.Of("%s or %s", s.anyGame, g.Pages.Name)
	}
	path := g.Pages.Setup
	r.GET(path, kit.Show(s.Site.Site, g.setupPage))
	r.With(kit.ReadUpload).With(s.Once).POST(path, kit.Submit(s.Site.Site, g.begin, g.setupPage))
	printing := kit.Submit(s.Site.Site, g.print, g.setupPage)
	r.GET(path+"/print", printing)
	// A host's own words may not fit in an address.
	r.With(kit.ReadUpload).POST(path+"/print", printing)
}

func (g Game[V, Options]) setupPage(c echo.Context, form ui.Form[V]) (templ.Component, error) {
	return g.Setup(views.Setup{
		Fields: form.Values.Shared(), Refusal: form.Refusal, Game: g.Pages, Games: g.site.Games,
		Dictionaries: g.site.App.Catalog.Dictionaries(), Usual: g.site.RememberedDictionary(c),
	}, form.Values), nil
}

// plan also says what it left out of a host's own words.
func (g Game[V, Options]) plan(c echo.Context, sent V) (plan rooms.Plan, skipped string, err error) {
	plan.Game, plan.Options, plan.Charge = g.Pages.ID, g.Options(sent), g.site.Storing(c)
	switch f := sent.Shared(); f.List {
	case views.StarterList:
		plan.Choice = g.site.App.Ghost.StarterList(g.site.RememberedDictionary(c))
	case views.OwnList:
		list, err := g.site.ReadWords(c, f.OwnWords, f.Dictionary)
		if err != nil {
			return plan, "", err
		}
		if len(list.Words) == 0 {
			return plan, "", fault.New(fault.InvalidRequest, "Type or paste your own words, or choose another list.")
		}
		plan.Dictionary, plan.Words, skipped = f.Dictionary, list.Words, roomweb.Skipped(c.Request().Context(), list)
	default:
		plan.Dictionary = f.List
	}
	return plan, skipped, nil
}

func (g Game[V, Options]) print(c echo.Context, sent V) error {
	if c.FormValue(views.BackField) != "" {
		setup, err := g.setupPage(c, ui.Form[V]{Values: sent})
		if err != nil {
			return err
		}
		return g.site.Render(c, http.StatusOK, setup)
	}
	plan, skipped, err := g.plan(c, sent)
	if err != nil {
		return err
	}
	if err := g.site.Charge(c, limit.Making); err != nil {
		return err
	}
	paper := views.Paper{Back: g.Pages.Setup + "/print", Choices: maps.Clone(c.Request().Form), Note: skipped}
	// A file cannot be put back in its field, so its words go back as if pasted.
	if sent.Shared().List == views.OwnList && strings.TrimSpace(sent.Shared().Text) == "" {
		paper.Choices.Set("words", strings.Join(plan.Words, "\n"))
		paper.Choices.Del("column")
	}
	sheets, err := g.Sheets(c, paper, plan.Choice, g.Options(sent))
	if err != nil {
		return err
	}
	return g.site.Render(c, http.StatusOK, sheets)
}

// begin opens a room and fills its seats. Unless others are to join, it starts the game too.
func (g Game[V, Options]) begin(c echo.Context, sent V) error {
	plan, skipped, err := g.plan(c, sent)
	if err != nil {
		return err
	}
	opening, err := g.opening(c, sent.Shared())
	if err != nil {
		return err
	}
	host, err := g.site.EnrolMaker(c)
	if err != nil {
		return err
	}
	if g.Check != nil && sent.Shared().With == views.WithLink {
		if err := g.Check(c, plan.Choice, g.Options(sent)); err != nil {
			return err
		}
	}
	room, err := g.site.App.Rooms.Begin(c.Request().Context(), host, plan, opening)
	if err != nil {
		return err
	}
	return g.site.Done(c, roomviews.Path(room.Code), skipped)
}

func (g Game[V, Options]) opening(c echo.Context, f views.Fields) (opening rooms.Opening, err error) {
	switch f.With {
	case views.WithLink:
		return rooms.Opening{HostPlays: true}, nil
	case views.WithDevice:
		for name := range strings.SplitSeq(f.Names, ",") {
			if strings.TrimSpace(name) != "" {
				opening.Actions = append(opening.Actions, rooms.Action{Type: rooms.AddPlayer, Name: name})
			}
		}
		if n := len(opening.Actions); n < g.FewestPlayers || n > g.Pages.Seats {
			return opening, g.Miscounted
		}
	default:
		opening = rooms.Opening{HostPlays: true, Actions: []rooms.Action{{Type: rooms.AddBot, Level: f.Level}}}
	}
	start := rooms.Action{Type: rooms.Start}
	if g.Details != nil {
		err = g.Details(c, &start)
	}
	opening.Actions = append(opening.Actions, start)
	return opening, err
}
