package browsertest

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience bounds each wait. It is long because only a failing test uses it up.
const patience = 60 * time.Second

// Size is a viewport in CSS pixels.
type Size struct{ Width, Height int64 }

// The screens that pages are made for.
var (
	Narrow    = Size{320, 568}
	Phone     = Size{390, 844}
	Desktop   = Size{1280, 800}
	Projector = Size{1920, 1080}
)

// Options sets up a page. The zero value is a phone in UTC, light, with JavaScript.
type Options struct {
	Size     Size
	Dark     bool
	NoScript bool
	// Zone is the browser's IANA time zone.
	Zone string
	// Language is the browser's Accept-Language.
	Language string
	// ServiceWorker lets the site install its own. Without it, every load is a
	// first load, and the tab sees every request.
	ServiceWorker bool
	// Prelude is JavaScript that runs before each document's own.
	Prelude string
}

// Page is one visitor's tab. Its methods fail the test when they cannot do
// their job, and so does an error in the console or a breach of the content
// security policy.
type Page struct {
	t       testing.TB
	ctx     context.Context
	origin  string
	options Options

	mu          sync.Mutex
	errors      []string
	allowed     []string
	submissions []submission
}

// Open gives a new visitor a blank tab for the site at origin.
func Open(t testing.TB, origin string, options Options) *Page {
	t.Helper()
	return openTab(t, browser(t), origin, options, chromedp.WithNewBrowserContext())
}

// NewTab opens a blank tab that shares the visitor's cookies and connections.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return openTab(p.t, p.ctx, p.origin, p.options)
}

func openTab(t testing.TB, parent context.Context, origin string, options Options, how ...chromedp.ContextOption) *Page {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent, how...)
	t.Cleanup(cancel)
	// The tab lives as long as the context of its first use, so that one has no time-out.
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	p := &Page{t: t, ctx: ctx, origin: origin, options: options}
	p.watchConsole()
	p.Resize(cmp.Or(options.Size, Phone))
	p.SetDark(options.Dark)
	Call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	Call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: cmp.Or(options.Zone, "UTC")})
	Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: trackRequests + options.Prelude})
	if options.Language != "" {
		agent := Eval[string](p, "navigator.userAgent")
		Call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent, AcceptLanguage: options.Language})
	}
	if !options.ServiceWorker {
		Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: "delete Navigator.prototype.serviceWorker"})
	}
	Call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: options.NoScript})
	return p
}

// Run performs any chromedp action on the page.
func Run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	result, err := try(p, action)
	if err != nil {
		p.t.Fatalf("browser: %v", err)
	}
	return result
}

func try[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Call sends any DevTools command to the page.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	return Run(p, func(ctx context.Context, tab *chromedp.Target) (R, error) {
		return cdp.Call(ctx, tab, command, params)
	})
}

// Eval is the value of a JavaScript expression, awaited if it is a promise.
// It works even where the page's own scripts are off.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return Run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Go visits a path of the site, or a whole address.
func (p *Page) Go(path string) {
	p.t.Helper()
	if strings.HasPrefix(path, "/") {
		path = p.origin + path
	}
	Run(p, chromedp.Navigate(path))
	p.Settle()
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	Run(p, chromedp.Reload())
	p.Settle()
}

// Leave runs JavaScript that may take the tab to another document, in which
// case the browser may never answer it. Wait for what you expect to see.
func (p *Page) Leave(script string) {
	p.t.Helper()
	_, err := try(p, chromedp.Evaluate[chromedp.Void](script))
	if err != nil && !strings.Contains(err.Error(), "Inspected target navigated") {
		p.t.Fatalf("browser: %v", err)
	}
}

// Back is the browser's Back button.
func (p *Page) Back() {
	p.t.Helper()
	p.Leave("history.back()")
}

// SetHidden tells the page that its tab is out of sight, or back in it. A
// browser with no window never does so itself.
func (p *Page) SetHidden(hidden bool) {
	p.t.Helper()
	Eval[bool](p, fmt.Sprintf(`Object.defineProperty(document, "hidden", {value: %t, configurable: true});
		document.dispatchEvent(new Event("visibilitychange"))`, hidden))
}

// Resize changes the viewport, as turning a phone or opening its keyboard does.
func (p *Page) Resize(size Size) {
	p.t.Helper()
	p.options.Size = size
	Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: size.Width, Height: size.Height, DeviceScaleFactor: 1,
	})
}

// SetDark chooses the colour scheme. Motion is always reduced, so that no
// check sees an animation half done.
func (p *Page) SetDark(dark bool) {
	p.t.Helper()
	p.options.Dark = dark
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: p.scheme()},
		{Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

func (p *Page) scheme() string {
	if p.options.Dark {
		return "dark"
	}
	return "light"
}
