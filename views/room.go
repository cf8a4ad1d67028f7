package views

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/rooms"
)

// RoomView is a room as one visitor sees it, with what came of their last action.
type RoomView struct {
	rooms.Room
	// Keys are the words' letters beyond a to z.
	Keys []string
	// Secret is the key that a big screen was opened with.
	Secret string
	// Page counts from 0, through a list of players that is too long for one.
	Page int

	// Sent is the action's form. Refusal is why the action was not taken, and
	// Confirmation is said of one whose effect is not plain to see.
	Sent         url.Values
	Refusal      error
	Confirmation string

	// Proposal and Advice answer the host of a race who is choosing a pair.
	Proposal *rooms.Proposal
	Advice   *rooms.Advice
}

// roomGame is what the room's pages need to know of a game.
type roomGame struct {
	name string
	icon Drawing
	// setup is the path of the page that opens a room for the game.
	setup string
	// seats is the most players that a game in turns takes.
	seats int
	// page gives the width, styles and scripts that the game adds.
	page func(RoomView) Page
	// body is the whole of the page, in every phase and for every role.
	body func(RoomView) templ.Component
	// spoken is the state in a sentence, which a screen reader says when it changes.
	spoken func(RoomView) string
}

// RoomPath is a room's address, which is also the link that invites to it.
func RoomPath(code string) string { return "/rooms/" + code }

// Path is the address of the page, as this visitor sees it.
func (v RoomView) Path() string { return v.link("").String() }

// link leads to one of the room's routes, keeping the screen's key and the page.
func (v RoomView) link(route string) link {
	to := link{path: RoomPath(v.Code) + route}.with("screen", v.Secret)
	if v.Page > 0 {
		to = to.with("page", strconv.Itoa(v.Page+1))
	}
	return to
}

func (v RoomView) isHost() bool { return v.Role == rooms.Host }

// posts makes a form send an action in the room, with or without htmx.
func (v RoomView) posts() templ.Attributes {
	path := v.link("/actions").String()
	return templ.Attributes{"method": "post", "action": path, "hx-post": path}
}

// sentOneOf reports whether the last action was of one of these types.
func (v RoomView) sentOneOf(types ...string) bool { return slices.Contains(types, v.Sent.Get("type")) }

// retyped is what a field held when an action of this type was refused.
func (v RoomView) retyped(action, field string) string {
	if v.Refusal == nil || !v.sentOneOf(action) {
		return ""
	}
	return v.Sent.Get(field)
}

// paging is one page of a list.
type paging struct{ page, pages, first, end int }

// paged cuts a list into pages of at most size, as even as can be.
func (v RoomView) paged(total, size int) paging {
	pages := max(1, (total+size-1)/size)
	size = (total + pages - 1) / pages
	page := min(v.Page, pages-1)
	return paging{page: page, pages: pages, first: min(page*size, total), end: min((page+1)*size, total)}
}

// turned is the address of another page. The last is followed by the first.
func (v RoomView) turned(p paging, by int) string {
	v.Page = (p.page + by + p.pages) % p.pages
	return v.Path()
}

func (v RoomView) page() Page {
	game := roomGameOf(v.Game)
	page := game.page(v)
	page.Title, page.Private = game.name+" "+v.Code, true
	page.Styles = append([]string{"css/room.css"}, page.Styles...)
	page.Scripts = append([]string{"js/room.js", "js/keys.js", "js/share.js"}, page.Scripts...)
	return page
}
