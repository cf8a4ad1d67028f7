package rooms

import (
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	views "github.com/wordlink/wordlink/views/rooms"
	"github.com/wordlink/wordlink/views/ui"
)

// Actions is how a game's forms are read and answered.
type Actions struct {
	// Details, unless it is nil, adds the game's own fields to an action. It
	// runs before the room is read, and so for a room of any game.
	Details func(echo.Context, *rooms.Action) error
	// Questions are the types of form that change nothing, and go only to Reply.
	Questions []string
	// Reply, unless it is nil, adds to the view what came of a form, and gives
	// the refusal to show, if any.
	Reply func(c echo.Context, view *views.View, action rooms.Action, outcome any) error
}

// act takes every form of every room. It answers with the room, which
// shows a refusal beside the form that caused it.
func (s *Site) act(c echo.Context) error {
	view, err := s.send(c)
	if err != nil {
		return err
	}
	switch {
	case view.Refusal != nil && !kit.IsRefusal(view.Refusal):
		return view.Refusal
	case kit.IsHTMX(c):
		return s.Render(c, kit.StatusOf(view.Refusal), views.Fragment(view))
	case view.Refusal != nil || view.Answer != nil:
		return s.Render(c, kit.StatusOf(view.Refusal), views.Page(view))
	default:
		return s.Done(c, view.Path(), view.Confirmation)
	}
}

// send reads the room by itself only where no action has brought it.
func (s *Site) send(c echo.Context) (view views.View, err error) {
	var result rooms.Result
	action, refusal := s.sentAction(c)
	asked, asks := s.questions[action.Type]
	if refusal == nil && !asks {
		result, refusal = s.App.Rooms.Act(c.Request().Context(), s.RoomCaller(c), c.Param("code"), action)
	}
	switch {
	case refusal == nil && !asks:
		view = s.view(c, result.Room)
	case refusal == nil || kit.IsRefusal(refusal):
		view, err = s.LoadRoom(c)
	default:
		err = refusal
	}
	if err != nil {
		return view, err
	}
	view.Sent, view.Refusal = c.Request().PostForm, refusal
	if asks && asked != view.Game {
		view.Refusal = fault.New(fault.InvalidRequest, "This game has no action called %.32q.", action.Type)
	}
	if reply := s.actions[view.Game].Reply; reply != nil {
		view.Refusal = reply(c, &view, action, result.Outcome)
	}
	return view, nil
}

func (s *Site) sentAction(c echo.Context) (rooms.Action, error) {
	var sent struct {
		rooms.Action
		Revision ui.Optional `form:"revision"`
	}
	err := kit.Bind(c, &sent)
	action := sent.Action
	action.Revision = sent.Revision.Number
	for _, game := range s.Games {
		if details := s.actions[game.ID].Details; err == nil && details != nil {
			err = details(c, &action)
		}
	}
	return action, err
}
