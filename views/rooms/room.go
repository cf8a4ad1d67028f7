// Package rooms has what the pages of every game share: the way in, the lobby,
// the roster and the frame that keeps itself up to date.
package rooms

import (
	"context"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// View is a room as one visitor sees it, with what came of their last action.
type View struct {
	rooms.Room
	// Pages are those of the room's game.
	Pages Game
	// Secret is the key that a big screen was opened with.
	Secret string
	// Page counts from 0, through a list of players that is too long for one.
	Page int

	// Sent is the action's form. Refusal is why the action was not taken, and
	// Confirmation is said of one whose effect is not plain to see.
	Sent         url.Values
	Refusal      error
	Confirmation string
	// Answer is what an action that only asks was told, in a type of the game's own.
	Answer any
}

// Game is what the room's pages need to know of a game.
type Game struct {
	ID   rooms.Game
	Name phrase.Key
	Icon ui.Drawing
	// Setup is the path of the page that opens a room for the game.
	Setup string
	// Seats is the most players that a game in turns takes.
	Seats int
	// Page gives the width, styles and scripts that the game adds.
	Page func(View) ui.Page
	// Body is the whole of the page, in every phase and for every role.
	Body func(View) templ.Component
	// Say is the state in a sentence, which a screen reader says when it changes.
	Say func(context.Context, View) string
}

// Games are the games that a host is offered, in order.
type Games []Game

// Of is the game with this ID.
func (games Games) Of(id rooms.Game) Game {
	return games[slices.IndexFunc(games, func(g Game) bool { return g.ID == id })]
}

// Path is a room's address, which is also the link that invites to it.
func Path(code string) string { return "/rooms/" + code }

// Path is the address of the page, as this visitor sees it.
func (v View) Path() string { return v.Link("").String() }

// Link leads to one of the room's routes, keeping the screen's key and the page.
func (v View) Link(route string) ui.Link {
	to := ui.Link{Path: Path(v.Code) + route}.With("screen", v.Secret)
	if v.Page > 0 {
		to = to.With("page", strconv.Itoa(v.Page+1))
	}
	return to
}

// IsHost reports whether the visitor opened the room.
func (v View) IsHost() bool { return v.Role == rooms.Host }

// Posts makes a form send an action in the room, with or without htmx.
func (v View) Posts() templ.Attributes {
	path := v.Link("/actions").String()
	return templ.Attributes{"method": "post", "action": path, "hx-post": path}
}

// SentOneOf reports whether the last action was of one of these types.
func (v View) SentOneOf(types ...string) bool { return slices.Contains(types, v.Sent.Get("type")) }

// Retyped is what a field held when an action of this type was refused.
func (v View) Retyped(action, field string) string {
	if v.Refusal == nil || !v.SentOneOf(action) {
		return ""
	}
	return v.Sent.Get(field)
}

// Paging is one page of a list.
type Paging struct{ page, pages, First, End int }

// Paged cuts a list into pages of at most size, as even as can be.
func (v View) Paged(total, size int) Paging {
	pages := max(1, (total+size-1)/size)
	size = (total + pages - 1) / pages
	page := min(v.Page, pages-1)
	return Paging{page: page, pages: pages, First: min(page*size, total), End: min((page+1)*size, total)}
}

// turned is the address of another page. The last is followed by the first.
func (v View) turned(p Paging, by int) string {
	v.Page = (p.page + by + p.pages) % p.pages
	return v.Path()
}

func (v View) page(ctx context.Context) ui.Page {
	page := v.Pages.Page(v)
	page.Title, page.Private = locale.T(ctx, v.Pages.Name)+" "+v.Code, true
	page.Styles = append([]string{"css/rooms/room.css"}, page.Styles...)
	page.Scripts = append([]string{"js/rooms/room.js", "js/rooms/presses.js", "js/ui/doubletap.js", "js/ui/keys.js", "js/ui/share.js"}, page.Scripts...)
	return page
}
