package browsertest

import (
	"slices"
	"strings"

	"github.com/chromedp/chromedp"
)

// AllowErrors lets pass the console errors that contain any of the texts.
func (p *Page) AllowErrors(texts ...string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.allowed = append(p.allowed, texts...)
}

func (p *Page) watchConsole() {
	messages := chromedp.Console(p.ctx)
	go func() {
		for message, err := range messages {
			if err == nil && isFault(message) {
				p.mu.Lock()
				p.errors = append(p.errors, message.Text+" "+message.URL)
				p.mu.Unlock()
			}
		}
	}()
	p.t.Cleanup(func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		for _, text := range p.errors {
			if !slices.ContainsFunc(p.allowed, func(part string) bool { return strings.Contains(text, part) }) {
				p.t.Errorf("in the browser's console: %s", text)
			}
		}
	})
}

// isFault passes over what Chromium logs for a refused or cut request, which
// tests cause on purpose, but not over a missing file or a server's failure.
func isFault(message chromedp.ConsoleMessage) bool {
	if message.Source == "network" {
		return strings.Contains(message.Text, "status of 500") ||
			strings.Contains(message.URL, "/static/") && strings.Contains(message.Text, "status of")
	}
	return message.Type == chromedp.ConsoleError || message.IsException()
}
