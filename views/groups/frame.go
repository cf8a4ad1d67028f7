// Package groups has the pages of a group: its invitation, board and settings,
// its homework, and the results of that.
package groups

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// The pages of a group, as what follows its address.
const (
	boardPart    = ""
	HomeworkPart = "/homework"
	gridPart     = "/grid"
	SettingsPart = "/settings"
	// ChildrenPart is at [ui.ClassPath] instead.
	ChildrenPart = "children"
)

var styles = []string{"css/progress/habit.css", "css/groups/groups.css"}

func groupPage(ctx context.Context, group groups.Group) ui.Page {
	return ui.Page{
		Title: group.Name, Description: locale.T(ctx, "Join this group, and see who does best at the daily word ladder."), Image: ui.SiteCardPath,
		Styles: styles, Scripts: []string{"js/ui/share.js"}, Private: true,
	}
}

// homePath is the page of a group that its reader wants first.
func homePath(group groups.Group) string {
	if group.Class && group.Role == groups.Owner {
		return ui.ClassPath(group.ID)
	}
	return ui.GroupPath(group.ID)
}

// tabs lists the pages that the reader has a use for.
func tabs(ctx context.Context, group groups.Group, current string) (tabs []ui.Tab) {
	add := func(part string, label phrase.Key, wanted bool) {
		if wanted || part == current {
			tabs = append(tabs, ui.Tab{Label: locale.T(ctx, label), URL: ui.GroupPath(group.ID) + part, Current: part == current})
		}
	}
	owns := group.Role == groups.Owner
	if owns && group.Class {
		tabs = append(tabs, ui.Tab{Label: locale.T(ctx, "Children"), URL: ui.ClassPath(group.ID), Current: current == ChildrenPart})
	}
	add(boardPart, "Scores", !group.Class)
	add(HomeworkPart, "Homework", owns || group.Assignments > 0)
	add(gridPart, "Results", owns && (group.Class || group.Assignments > 0))
	add(SettingsPart, "Settings", owns)
	return tabs
}

// statuses has a word, a tone and a sign for each state of a member's work.
var statuses = map[puzzle.Status]struct {
	label phrase.Key
	tone  ui.Tone
	sign  string
}{
	puzzle.Solved:     {"Solved", ui.Good, "✓"},
	puzzle.GaveUp:     {"Gave up", ui.Bad, "✗"},
	puzzle.Playing:    {"Started", ui.Warn, "…"},
	groups.NotStarted: {"Not started", "tone-plain", "–"},
}
