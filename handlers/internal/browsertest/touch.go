package browsertest

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// UseTouch gives the page a touch screen in place of a mouse.
func (p *Page) UseTouch() {
	p.t.Helper()
	Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
}

// Tap touches the first visible match, and waits for its click. Unlike Click it
// never scrolls, and does not wait for requests: the match must be in view.
func (p *Page) Tap(selector string) {
	p.t.Helper()
	p.pressOnce(func() spot { return p.inView(selector) }, p.touch)
}

func (p *Page) inView(selector string) spot {
	p.t.Helper()
	p.Wait(`(e => {
		if (!e || document.readyState !== "complete" || document.fonts.status !== "loaded") return false;
		const box = e.getBoundingClientRect();
		window.spot = ` + spotOfE + `;
		return e.contains(document.elementFromPoint(window.spot.X, window.spot.Y));
	})(` + visible(selector) + `[0])`)
	return Eval[spot](p, "window.spot")
}

func (p *Page) touch(at spot) {
	p.t.Helper()
	Eval[chromedp.Void](p, `window.tapping = true; addEventListener("click", () => window.tapping = false, {capture: true, once: true})`)
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}})
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	p.Wait("!window.tapping")
}

// AllowMotion lets animations run, until the colour scheme is next set.
func (p *Page) AllowMotion() {
	p.t.Helper()
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: p.scheme()},
		{Name: "prefers-reduced-motion", Value: "no-preference"},
	}})
}
