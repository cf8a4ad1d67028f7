// Package locale words messages, numbers and dates in the reader's language,
// which travels in the context. A message's key is its English text, so
// messages/en.json holds only what English cannot say in one form: singulars.
package locale

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"

	"github.com/wordlink/wordlink/rules/phrase"
)

// Language is one way to word every message.
type Language struct {
	tag     language.Tag
	sprintf func(key string, args ...any) string
}

//go:embed messages/en.json
var englishMessages []byte

var english = load(language.English, englishMessages)

// Pseudo is English with every message between ⟦ and ⟧, which shows up any
// text that has gone around this package.
var Pseudo = &Language{tag: language.English, sprintf: func(key string, args ...any) string {
	if key == "" || phrase.Key(key) == phrase.Verbatim {
		return fmt.Sprint(args...)
	}
	return "⟦" + english.sprintf(key, args...) + "⟧"
}}

// entry is a message that counts. Its key is the plural form.
type entry struct {
	// Arg is the argument that is counted, from 1, if it is not the first.
	Arg int    `json:"arg"`
	One string `json:"one"`
}

func load(tag language.Tag, file []byte) *Language {
	var entries map[string]entry
	if err := json.Unmarshal(file, &entries); err != nil {
		panic(err)
	}
	messages := catalog.NewBuilder()
	for key, e := range entries {
		if err := messages.Set(tag, key, plural.Selectf(max(e.Arg, 1), "%d", plural.One, e.One, plural.Other, key)); err != nil {
			panic(err)
		}
	}
	printer := message.NewPrinter(tag, message.Catalog(messages))
	// The printer is slow, and one leaderboard asks it for a hundred small counts.
	var worded sync.Map
	return &Language{tag: tag, sprintf: func(key string, args ...any) string {
		if len(args) == 0 && !strings.Contains(key, "%") {
			return key
		}
		if _, listed := entries[key]; !listed {
			return fmt.Sprintf(key, args...)
		}
		n, small := smallCount(args)
		if !small {
			return printer.Sprintf(key, args...)
		}
		text, known := worded.Load(counted{key, n})
		if !known {
			text = printer.Sprintf(key, n)
			worded.Store(counted{key, n}, text)
		}
		return text.(string)
	}}
}

type counted struct {
	key string
	n   int
}

// smallCount reports whether the only argument is a count under 100.
func smallCount(args []any) (n int, ok bool) {
	if len(args) == 1 {
		n, ok = args[0].(int)
	}
	return n, ok && 0 <= n && n < 100
}

type languageKey struct{}

// With has everything under ctx worded in the language. The default is English.
func With(ctx context.Context, l *Language) context.Context {
	return context.WithValue(ctx, languageKey{}, l)
}

func of(ctx context.Context) *Language {
	if l, _ := ctx.Value(languageKey{}).(*Language); l != nil {
		return l
	}
	return english
}

// T words a message.
func T(ctx context.Context, key phrase.Key, args ...any) string {
	return Phrase(ctx, phrase.Of(key, args...))
}

// Phrase words a message that was made earlier.
func Phrase(ctx context.Context, p phrase.Phrase) string { return p.In(of(ctx).sprintf) }

// Error words a refusal, and gives "" for nil.
func Error(ctx context.Context, refusal error) string {
	if refusal == nil {
		return ""
	}
	return Phrase(ctx, phrase.OfError(refusal))
}
