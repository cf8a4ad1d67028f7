// Package webkittest drives WebKit, Safari's engine, through WebDriver. It
// needs Debian's webkit2gtk-driver and xvfb.
package webkittest

import (
	"bufio"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// Open starts a browser of the test's own, for the site at origin. Without
// WebKit the test is skipped, except in CI, where nothing may skip.
func Open(t testing.TB, origin string) *Page {
	t.Helper()
	browser := findBrowser(t)
	port := freePort(t)
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", "--port="+port)
	// No proxy, desktop session or profile of the user's reaches the browser.
	driver.Env = []string{"DISPLAY=" + startDisplay(t), "HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH"), "NO_AT_BRIDGE=1", "TZ=UTC"}
	start(t, driver)

	p := &Page{t: t, origin: origin, endpoint: "http://127.0.0.1:" + port}
	p.await("the driver answers", func() error { return p.send(http.MethodGet, "/status", nil, nil) })
	var session struct{ SessionID string }
	p.post("/session", object{"capabilities": object{"alwaysMatch": object{
		"proxy":                    object{"proxyType": "direct"},
		"webkitgtk:browserOptions": object{"binary": browser, "args": []string{"--automation"}},
	}}}, &session)
	p.endpoint += "/session/" + session.SessionID
	t.Cleanup(func() {
		if err := p.send(http.MethodDelete, "", nil, nil); err != nil {
			t.Errorf("closing WebKit: %v", err)
		}
	})
	return p
}

func findBrowser(t testing.TB) string {
	t.Helper()
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser") // The pattern is valid.
	_, driverErr := exec.LookPath("WebKitWebDriver")
	_, displayErr := exec.LookPath("Xvfb")
	if len(browsers) > 0 && driverErr == nil && displayErr == nil {
		return browsers[len(browsers)-1]
	}
	const advice = "no WebKit: install webkit2gtk-driver and xvfb"
	if os.Getenv("CI") == "" {
		t.Skip(advice)
	}
	t.Fatal(advice)
	return ""
}

// startDisplay runs an X server with no screen, which picks a free display and names it once it is ready.
func startDisplay(t testing.TB) string {
	t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1200x24")
	output, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, server)
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("starting Xvfb: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}

// start runs a program until the test's clean-up, which ends the last one first.
func start(t testing.TB, program *exec.Cmd) {
	t.Helper()
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = program.Process.Signal(syscall.SIGTERM) // It may have ended already.
		_ = program.Wait()
	})
}

func freePort(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}
