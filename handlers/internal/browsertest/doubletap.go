package browsertest

import (
	"math"
	"slices"
	"time"
)

// The site ignores a click that comes soon after a submit button's and near it,
// as the second half of a double tap. These are a little beyond its own bounds.
const (
	doubleTapTime   = 500 * time.Millisecond
	doubleTapPixels = 32
)

// spot is where a click or a tap lands.
type spot struct {
	X, Y    float64
	Submits bool
}

type submission struct {
	spot
	at time.Time
}

// pressOnce presses at the spot that aim finds, late enough to be a press of its own.
func (p *Page) pressOnce(aim func() spot, press func(spot)) {
	p.t.Helper()
	target := aim()
	for wait := p.doubleTapLeft(target); wait > 0; wait = p.doubleTapLeft(target) {
		time.Sleep(wait)
		target = aim() // The page may have moved meanwhile.
	}
	press(target)
	if target.Submits {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.submissions = append(p.submissions, submission{target, time.Now()})
	}
}

// doubleTapLeft is for how much longer a press at the target would be ignored.
func (p *Page) doubleTapLeft(target spot) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, earlier := range slices.Backward(p.submissions) {
		if math.Hypot(target.X-earlier.X, target.Y-earlier.Y) < doubleTapPixels {
			return doubleTapTime - time.Since(earlier.at)
		}
	}
	return 0
}

// spotOfE is JavaScript for the spot of element e, at the middle of box.
const spotOfE = `{X: box.x + box.width / 2, Y: box.y + box.height / 2, Submits: e.closest("button")?.type === "submit"}`
