package locale

import (
	"fmt"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"

	"github.com/wordlink/wordlink/views/locale/internal/messages"
)

// wording is a message file, ready for use. A key that it lacks stays English.
type wording struct {
	file    messages.File
	printer *message.Printer
	// counts remembers small counts as worded. The printer is slow, and one
	// leaderboard asks it for a hundred.
	counts sync.Map
}

type counted struct {
	key string
	n   int
}

func newWording(tag language.Tag, file messages.File) *wording {
	plurals := catalog.NewBuilder()
	for key, m := range file {
		if !m.Counts() {
			continue
		}
		if err := plurals.Set(tag, key, plural.Selectf(m.Arg, "%d", m.Cases()...)); err != nil {
			panic(fmt.Errorf("%q in %s: %w", key, tag, err))
		}
	}
	return &wording{file: file, printer: message.NewPrinter(tag, message.Catalog(plurals))}
}

func (w *wording) sprintf(key string, args ...any) string {
	m, listed := w.file[key]
	if !listed {
		m.Text = key
	}
	if m.Counts() {
		return w.count(key, args)
	}
	if len(args) == 0 && !strings.Contains(m.Text, "%") {
		return m.Text
	}
	return fmt.Sprintf(m.Text, args...)
}

func (w *wording) count(key string, args []any) string {
	n, small := smallCount(args)
	if !small {
		return w.printer.Sprintf(key, args...)
	}
	text, known := w.counts.Load(counted{key, n})
	if !known {
		text = w.printer.Sprintf(key, n)
		w.counts.Store(counted{key, n}, text)
	}
	return text.(string)
}

// smallCount reports whether the only argument is a count under 100.
func smallCount(args []any) (n int, ok bool) {
	if len(args) == 1 {
		n, ok = args[0].(int)
	}
	return n, ok && 0 <= n && n < 100
}
