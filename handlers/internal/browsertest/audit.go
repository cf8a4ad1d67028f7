package browsertest

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for axe
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/chromedp/chromedp"
)

//go:embed axe/axe.min.js.gz
var packedAxe []byte

var axeSource = sync.OnceValues(func() ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packedAxe))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
})

// Audit checks the page as it stands: axe finds nothing in light or dark, and
// nothing sticks out at 320 pixels. It needs JavaScript on. If screenshots are
// wanted, it saves the page under the name at three sizes in both schemes.
func (p *Page) Audit(name string) {
	p.t.Helper()
	p.Settle()
	was := p.options
	for _, dark := range []bool{false, true} {
		p.SetDark(dark)
		for _, violation := range p.Violations() {
			p.t.Errorf("%s, %s: %s", name, p.scheme(), violation)
		}
		if screenshotFolder() != "" {
			for _, size := range []Size{Narrow, Phone, Desktop} {
				p.Resize(size)
				p.Screenshot(fmt.Sprintf("%s-%d-%s", name, size.Width, p.scheme()))
			}
			p.Resize(was.Size)
		}
	}
	p.Resize(Narrow)
	p.wantNoWider(name)
	p.Resize(was.Size)
	p.SetDark(was.Dark)
}

func (p *Page) wantNoWider(name string) {
	p.t.Helper()
	if width := Eval[int64](p, "document.documentElement.scrollWidth"); width > p.options.Size.Width {
		p.t.Errorf("%s is %d pixels wide on a screen of %d", name, width, p.options.Size.Width)
	}
}

// WantAllToFit checks that nothing sticks out of the screen, that no text is
// cut off or spills from its box, and that no word is broken for want of room.
// It is for pages whose text is all the site's own: a long name may be cut short.
func (p *Page) WantAllToFit(name string) {
	p.t.Helper()
	p.Settle()
	p.Screenshot(name)
	p.wantNoWider(name)
	for _, text := range p.Misfits() {
		p.t.Errorf("%s has no room for %q", name, text)
	}
}

//go:embed misfits.js
var misfits string

// Misfits lists the words that are cut off, spill from their box, or are broken in two.
func (p *Page) Misfits() []string {
	p.t.Helper()
	return Eval[[]string](p, misfits)
}

// Violations lists what axe finds against WCAG 2.2 AA and its own best practices.
func (p *Page) Violations() []string {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		source, err := axeSource()
		if err != nil {
			p.t.Fatal(err)
		}
		Eval[chromedp.Void](p, string(source)+";0")
	}
	return Eval[[]string](p, `axe.run({
		runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
		resultTypes: ["violations"],
		preload: false,
	}).then(found => found.violations.flatMap(rule =>
		rule.nodes.filter(node => !(`+misread+`)).map(node => rule.id + " at " + node.target + ": " + node.failureSummary)))`)
}

// misread is JavaScript for whether axe faults a drawn word whose name does hold
// it. Where a map scrolls a word partly out of view, axe skips the marked letter
// and looks for "wod" in "woad".
const misread = `rule.id === "label-content-name-mismatch" &&
	(e => e instanceof SVGElement && e.ariaLabel?.split(/[\s,]+/).includes(e.textContent.trim()))(document.querySelector(node.target[0]))`

// Screenshot saves the whole page as name.png, if screenshots are wanted.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	if screenshotFolder() != "" {
		Eval[chromedp.Void](p, "document.fonts.ready.then(() => 0)")
		p.save(name+".png", Run(p, chromedp.FullScreenshot(100)))
	}
}

// PDF prints the page, and saves it as name.pdf if screenshots are wanted.
func (p *Page) PDF(name string, options ...chromedp.PDFOption) []byte {
	p.t.Helper()
	document := Run(p, chromedp.PrintToPDF(options...))
	if screenshotFolder() != "" {
		p.save(name+".pdf", document)
	}
	return document
}

func screenshotFolder() string { return os.Getenv("WORDLINK_SCREENSHOTS") }

func (p *Page) save(name string, content []byte) {
	p.t.Helper()
	if err := os.MkdirAll(screenshotFolder(), 0o750); err != nil {
		p.t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(screenshotFolder(), name), content, 0o600); err != nil {
		p.t.Fatal(err)
	}
}
