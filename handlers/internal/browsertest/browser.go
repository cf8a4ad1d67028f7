// Package browsertest drives Chromium for the tests of pages. A test binary
// shares one browser, and each page has cookies and storage of its own.
package browsertest

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// PlainHost is a name for 127.0.0.1 inside the browser. Unlike that address it
// is not trusted, so a page there lacks what a school's plain HTTP lacks.
const PlainHost = "school.test"

var errNoChromium = errors.New("no Chromium on PATH: install it, or name it in WORDLINK_TEST_CHROMIUM")

var shared struct {
	once    sync.Once
	browser context.Context
	stop    func()
	err     error
}

// Close stops the browser, if one was started, and removes its profile. Call
// it from TestMain, after the tests.
func Close() {
	if shared.stop != nil {
		shared.stop()
	}
}

// browser starts Chromium at the first call. Without one the test is skipped,
// except in CI, where nothing may skip.
func browser(t testing.TB) context.Context {
	t.Helper()
	shared.once.Do(func() { shared.err = launch() })
	if errors.Is(shared.err, errNoChromium) && os.Getenv("CI") == "" {
		t.Skip(shared.err)
	}
	if shared.err != nil {
		t.Fatalf("starting the browser: %v", shared.err)
	}
	return shared.browser
}

func launch() error {
	program, err := findChromium()
	if err != nil {
		return err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("hide-scrollbars", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+PlainHost+" 127.0.0.1"),
		// Chromium will not start as root with its sandbox on.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.WSURLReadTimeout(patience),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	shared.browser = ctx
	shared.stop = func() { cancel(); release() }
	return chromedp.Do(ctx)
}

func findChromium() (string, error) {
	if named := os.Getenv("WORDLINK_TEST_CHROMIUM"); named != "" {
		return exec.LookPath(named)
	}
	for _, name := range []string{
		// The same engine without a window takes under half the processor time.
		"chromium-headless-shell", "chrome-headless-shell",
		"chromium", "chromium-browser", "google-chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if program, err := exec.LookPath(name); err == nil {
			return program, nil
		}
	}
	return "", errNoChromium
}
