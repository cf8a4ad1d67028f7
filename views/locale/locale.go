// Package locale words messages, numbers and dates in the reader's language,
// which travels in the context. A message's key is its English text. Each file
// in messages/ is a language.
package locale

import (
	"context"

	"github.com/wordlink/wordlink/rules/phrase"
)

type languageKey struct{}

// With has everything under ctx worded in the language. The default is English.
func With(ctx context.Context, l *Language) context.Context {
	return context.WithValue(ctx, languageKey{}, l)
}

// Of is the reader's language.
func Of(ctx context.Context) *Language {
	if l, _ := ctx.Value(languageKey{}).(*Language); l != nil {
		return l
	}
	return English
}

// Code is the reader's language as a code, such as "fr".
func Code(ctx context.Context) string { return Of(ctx).Code }

// T words a message.
func T(ctx context.Context, key phrase.Key, args ...any) string {
	return Phrase(ctx, phrase.Of(key, args...))
}

// Phrase words a message that was made earlier.
func Phrase(ctx context.Context, p phrase.Phrase) string {
	language := Of(ctx)
	return p.In(func(key string, args ...any) string {
		return language.sprintf(key, quoted(ctx, key, nameSite(ctx, args))...)
	})
}

// Error words a refusal, and gives "" for nil.
func Error(ctx context.Context, refusal error) string {
	if refusal == nil {
		return ""
	}
	return Phrase(ctx, phrase.OfError(refusal))
}
