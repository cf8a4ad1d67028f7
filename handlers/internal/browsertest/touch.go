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
	p.Wait(`(e => {
		if (!e || document.readyState !== "complete" || document.fonts.status !== "loaded") return false;
		const box = e.getBoundingClientRect();
		window.tapAt = [box.x + box.width / 2, box.y + box.height / 2];
		return e.contains(document.elementFromPoint(...window.tapAt));
	})(` + visible(selector) + `[0])`)
	Eval[chromedp.Void](p, `window.tapping = true; addEventListener("click", () => window.tapping = false, {capture: true, once: true})`)
	at := Eval[[2]float64](p, "window.tapAt")
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at[0], Y: at[1]}}})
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
