package turns

import (
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/grid"
	roomviews "github.com/wordlink/wordlink/views/rooms"
)

// turnAction sends an action in a game that is played in turns.
func (s site) turnAction(c echo.Context, view *roomviews.View, action rooms.Action) (err error) {
	if action.TurnAction, err = sentTurn(c); err != nil {
		return err
	}
	return s.ActInRoom(c, view, action)
}

func sentTurn(c echo.Context) (rooms.TurnAction, error) {
	turn := rooms.TurnAction{Word: c.FormValue("word"), Seed: c.FormValue("seed")}
	if strings.TrimSpace(c.FormValue("cell")) == "" {
		return turn, nil
	}
	cell, err := grid.ParseCell(c.FormValue("cell"))
	turn.Row, turn.Col = &cell.Row, &cell.Col
	return turn, err
}
