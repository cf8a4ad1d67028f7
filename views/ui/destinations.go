package ui

import (
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/phrase"
)

// Destination is a page that a menu or a directory leads to.
type Destination struct {
	Label phrase.Key
	Path  string
	Icon  Drawing
	// About says in a line what is there. The menu has no room for it.
	About phrase.Key
}

// The pages that more than one list leads to.
var (
	ToJoin    = Destination{"Join a room", "/join", IconJoin, "Type the code from the host’s screen."}
	ToRace    = Destination{"Word Link race", "/host", IconScreen, "Host a race for friends or a class."}
	ToDuel    = Destination{"Race a friend", "/duel", IconFlag, "Send a link, or take on the computer."}
	ToGhost   = Destination{"Ghost", "/ghost", IconGhost, "Add a letter, but never finish a word."}
	ToGrid    = Destination{"Do Dot Hot", "/grid", IconGrid, "Grow word after word across a grid."}
	ToGroups  = Destination{"Groups", "/groups", IconPeople, "A private leaderboard for friends or a class."}
	ToClasses = Destination{"Your classes", "/classes", IconPeople, "Cards, homework and results for a whole term."}
	ToMake    = Destination{"Make a puzzle", "/make", IconPencil, "Pick two words, and send the link."}
)

// OpenCardPath is where a child opens their card.
const OpenCardPath = "/card"

// menuFor is kept short: every other page belongs under For teachers or More.
func menuFor(request Request) []Destination {
	menu := []Destination{
		{Label: "Today", Path: "/", Icon: IconLadder},
		{Label: "Archive", Path: "/archive", Icon: IconCalendar},
		{Label: "Practice", Path: "/practice", Icon: IconRepeat},
		ToJoin,
		{Label: "For teachers", Path: "/teachers", Icon: IconScreen},
		{Label: "More pages", Path: "/more", Icon: IconCompass},
	}
	if request.Child != "" {
		return slices.DeleteFunc(menu, func(d Destination) bool { return d.Path == "/teachers" })
	}
	if request.Admin {
		menu = append(menu, Destination{Label: "Admin", Path: "/admin", Icon: IconShield})
	}
	return menu
}

func (d Destination) isCurrent(request Request) bool {
	return request.Path == d.Path || strings.HasPrefix(request.Path, d.Path+"/")
}
