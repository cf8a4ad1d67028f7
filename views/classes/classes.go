// Package classes has a teacher's pages for a class, the cards that they
// print, and the page where a child opens theirs.
package classes

import (
	"context"

	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// Fields are those of all the teacher's forms.
type Fields struct {
	Name       string `form:"name"`
	Dictionary string `form:"dictionary"`
	Names      string `form:"names"`
}

// ChildPath is the page on which a child is renamed, given a new card or removed.
func ChildPath(classID, childID string) string { return ui.ClassPath(classID) + "/children/" + childID }

// CardsPath prints one child's card or, if the child is "", everyone's.
func CardsPath(classID, childID string) string {
	return ui.Link{Path: ui.ClassPath(classID) + "/cards"}.With("child", childID).String()
}

func page(title string) ui.Page {
	return ui.Page{Title: title, Private: true, Styles: []string{"css/groups/groups.css", "css/classes/classes.css"}}
}

func namesField(ctx context.Context, typed string) ui.Field {
	return ui.Field{
		Label: locale.T(ctx, "The children’s first names"), Name: "names", Value: typed,
		Help:  locale.T(ctx, "One on each line, or with commas between."),
		Attrs: map[string]any{"autocorrect": "off", "spellcheck": "false"},
	}
}
