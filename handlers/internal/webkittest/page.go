package webkittest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// patience bounds each wait. It is long because only a failing test uses it up.
const patience = 60 * time.Second

// Enter is WebDriver's code for that key.
const Enter = "\ue007"

type object = map[string]any

// Page is the browser's one tab. Its methods fail the test when they cannot do
// their job, and so does an exception in a page that has loaded.
type Page struct {
	t        testing.TB
	origin   string
	endpoint string
}

// Go visits a path of the site.
func (p *Page) Go(path string) {
	p.t.Helper()
	p.post("/url", object{"url": p.origin + path}, nil)
}

// Resize sets the size of the window, which has a toolbar above the page.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	p.post("/window/rect", object{"width": width, "height": height}, nil)
}

// Wait waits until the page is at rest and a JavaScript expression is truthy, across page loads.
func (p *Page) Wait(condition string) {
	p.t.Helper()
	script := `if (!window.thrown) {
		window.thrown = [];
		addEventListener("error", (event) => thrown.push(event.message));
		addEventListener("unhandledrejection", (event) => thrown.push(String(event.reason)));
	}
	const busy = document.readyState !== "complete" || document.querySelector(".htmx-request, .htmx-settling") ||
		document.getAnimations().some((animation) => animation.playState === "running");
	return {thrown: thrown.splice(0), met: !busy && Boolean(` + condition + `)}`
	p.await(condition, func() error {
		var state struct {
			Thrown []string
			Met    bool
		}
		if err := p.send(http.MethodPost, "/execute/sync", object{"script": script, "args": []any{}}, &state); err != nil {
			return err
		}
		if len(state.Thrown) > 0 {
			p.t.Fatalf("the page threw %q", state.Thrown)
		}
		if !state.Met {
			return errors.New("it stayed false")
		}
		return nil
	})
}

// WaitText waits until the first match of the selector shows the text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`(e => e?.getClientRects().length && e.textContent.includes(%q))(document.querySelector(%q))`, text, selector))
}

// Click clicks the middle of the first match with the mouse. It goes by
// coordinates, since the driver will not click an element of an SVG.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf("document.querySelector(%q)", selector))
	var at [2]int
	p.post("/execute/sync", object{"args": []string{selector}, "script": `const element = document.querySelector(arguments[0]);
		element.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)`}, &at)
	p.post("/actions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": at[0], "y": at[1]},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}}}}, nil)
}

// Type presses keys in the first match.
func (p *Page) Type(selector, keys string) {
	p.t.Helper()
	p.post(p.find(selector)+"/value", object{"text": keys}, nil)
}

// Screenshot saves what is in view as name.png, if WORDLINK_SCREENSHOTS names a folder.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	folder := os.Getenv("WORDLINK_SCREENSHOTS")
	if folder == "" {
		return
	}
	var picture []byte
	if err := p.send(http.MethodGet, "/screenshot", nil, &picture); err != nil {
		p.t.Fatal(err)
	}
	if err := os.MkdirAll(folder, 0o750); err != nil {
		p.t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600); err != nil {
		p.t.Fatal(err)
	}
}

// find waits for the first match, and gives its path in the session.
func (p *Page) find(selector string) string {
	p.t.Helper()
	p.Wait(fmt.Sprintf("document.querySelector(%q)", selector))
	var element map[string]string
	p.post("/element", object{"using": "css selector", "value": selector}, &element)
	const idKey = "element-6066-11e4-a52e-4f735466cecf"
	return "/element/" + element[idKey]
}

func (p *Page) await(what string, try func() error) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for err := try(); err != nil; err = try() {
		if time.Now().After(deadline) {
			p.t.Fatalf("waiting until %s: %v", what, err)
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func (p *Page) post(path string, body object, value any) {
	p.t.Helper()
	if err := p.send(http.MethodPost, path, body, value); err != nil {
		p.t.Fatal(err)
	}
}

// send makes one WebDriver request, and decodes the answer's value unless that is nil.
func (p *Page) send(method, path string, body object, value any) error {
	var encoded bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&encoded).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, p.endpoint+path, &encoded)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("WebKit refused %s: %s", path, answer.Value)
	}
	if value == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, value)
}
