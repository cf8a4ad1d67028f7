// Package views turns the results of the use cases into HTML: a file for each
// page, and the parts that pages share. It serves this program alone.
package views

import (
	"cmp"
	"context"
)

// Page is what the layout needs to know about the page inside it.
type Page struct {
	Title string
	// Description goes to search engines and link previews.
	Description string
	// Image is the root-relative address of a 1200 × 630 link preview.
	Image string
	// Styles and Scripts name the page's own files in package static, such as
	// "css/board.css". Scripts are modules, and run in order after htmx.
	Styles, Scripts []string
	Width           Width
	// Bare leaves out the header and the footer, as a projector wants.
	Bare bool
	// Private asks search engines to leave the page out.
	Private bool
}

// Width is how much of a large screen a page may fill.
type Width string

// The widths of a page. The default is one column of comfortable reading.
const (
	Wide Width = "wide"
	Full Width = "full"
)

func (p Page) description() string {
	return cmp.Or(p.Description, "A new word ladder every day. Turn one word into another, a letter at a time, in as few steps as you can.")
}

// Visit is what every page knows about the request that it answers.
type Visit struct {
	// Origin is the site's public address, without a final slash.
	Origin string
	Path   string
	// Zone is the time zone that this browser last reported.
	Zone  string
	Admin bool
	// Flash confirms the action that led here.
	Flash string
}

type visitKey struct{}

// WithVisit makes the visit known to the components rendered under ctx.
func WithVisit(ctx context.Context, visit Visit) context.Context {
	return context.WithValue(ctx, visitKey{}, visit)
}

func visitOf(ctx context.Context) Visit {
	visit, _ := ctx.Value(visitKey{}).(Visit)
	return visit
}

// htmxConfig fits htmx to the content security policy, and lets it show the
// refusals that come as fragments. trouble.js reports the other failures.
const htmxConfig = `{"allowEval":false,"allowScriptTags":false,"includeIndicatorStyles":false,` +
	`"historyRestoreAsHxRequest":false,"historyCacheSize":0,"refreshOnHistoryMiss":true,` +
	`"scrollIntoViewOnBoost":false,"attributesToSettle":[],"defaultSettleDelay":0,"timeout":30000,"responseHandling":[` +
	`{"code":"204","swap":false},{"code":"[23]..|409|422","swap":true},{"code":"...","swap":false}]}`
