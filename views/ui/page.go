// Package ui has the parts that every page is made of: the layout, the menu,
// fields, notices and icons. Texts come to it already worded.
package ui

import (
	"cmp"
	"context"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/views/locale"
)

// Page is what the layout needs to know about the page inside it.
type Page struct {
	Title string
	// Description goes to search engines and link previews.
	Description string
	// Image is the root-relative address of a 1200 × 630 link preview.
	Image string
	// Feed is the address of a feed that a reader can find from the page.
	Feed string
	// Styles and Scripts name the page's own files in package static, such as
	// "css/puzzle/board.css". Scripts are modules, and run in order after htmx.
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

func (p Page) description(ctx context.Context) string {
	return cmp.Or(p.Description, locale.T(ctx, "A new word ladder every day. Turn one word into another, a letter at a time, in as few steps as you can."))
}

// Request is what every page knows about the request that it answers.
type Request struct {
	Site catalog.Site
	// Languages is [catalog.Catalog.LanguageOf].
	Languages func(slug string) lexicon.Language
	// Origin is the site's public address, without a final slash.
	Origin string
	Path   string
	// Zone is the time zone that this browser last reported.
	Zone  string
	Admin bool
	// Child is the visitor's name, if they came in by a class card.
	Child string
	// Hands changes whenever a child takes the device or gives it back.
	Hands string
	// Flash confirms the action that led here.
	Flash string
	// SessionEnded is true for a visitor who was signed out from elsewhere.
	SessionEnded bool
}

type requestKey struct{}

// WithRequest makes the request known to the components rendered under ctx.
func WithRequest(ctx context.Context, request Request) context.Context {
	return context.WithValue(ctx, requestKey{}, request)
}

// RequestOf is the request that a component is rendered for.
func RequestOf(ctx context.Context) Request {
	request, _ := ctx.Value(requestKey{}).(Request)
	return request
}

// LanguageOf is the language of a dictionary that a page knows only by its slug.
func LanguageOf(ctx context.Context, slug string) lexicon.Language {
	if find := RequestOf(ctx).Languages; find != nil {
		return find(slug)
	}
	return ""
}

// htmxConfig fits htmx to the content security policy, and lets it show the
// refusals that come as fragments. trouble.js reports the other failures.
const htmxConfig = `{"allowEval":false,"allowScriptTags":false,"includeIndicatorStyles":false,` +
	`"historyRestoreAsHxRequest":false,"historyCacheSize":0,"refreshOnHistoryMiss":true,` +
	`"scrollIntoViewOnBoost":false,"attributesToSettle":[],"defaultSettleDelay":0,"timeout":30000,"responseHandling":[` +
	`{"code":"204","swap":false},{"code":"[23]..|409|422","swap":true},{"code":"...","swap":false}]}`
