package locale

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// These keep a text's direction from reordering what stands around it.
const isolateStart, isolateEnd = "\u2068", "\u2069"

type wordsKey struct{}

// WithWords says which dictionary's words the messages under ctx quote, so that
// they get their final forms.
func WithWords(ctx context.Context, language lexicon.Language) context.Context {
	if !language.IsFolded() {
		return ctx
	}
	return context.WithValue(ctx, wordsKey{}, language)
}

// Words is the reader's language as a dictionary names it, for examples and made-up names.
func Words(ctx context.Context) lexicon.Language { return lexicon.Language(Code(ctx)) }

// AsTyped is an argument that may look like a word but is none, such as a name
// or the start of a word. It gets no final form.
type AsTyped string

// Isolated is a text that can stand in a line of any direction.
func Isolated(text string) string {
	if !lexicon.RightToLeft(text) || strings.HasPrefix(text, isolateStart) {
		return text
	}
	return isolateStart + text + isolateEnd
}

// isolated is [Isolated] for an argument, whose verb may quote it or cut it short.
type isolated string

func (text isolated) Format(f fmt.State, verb rune) {
	_, _ = io.WriteString(f, Isolated(fmt.Sprintf(fmt.FormatString(f, verb), string(text))))
}

// quoted readies a message's arguments to stand in it.
func quoted(ctx context.Context, key string, args []any) []any {
	if !slices.ContainsFunc(args, needsQuoting) {
		return args
	}
	language, _ := ctx.Value(wordsKey{}).(lexicon.Language)
	args = slices.Clone(args)
	for i, arg := range args {
		if !needsQuoting(arg) {
			continue
		}
		text := fmt.Sprint(arg)
		if _, asTyped := arg.(AsTyped); !asTyped && lexicon.Validate(text) == nil && language.Normalize(text) == text {
			text = language.Written(text)
		}
		args[i] = text
		if key != string(phrase.Verbatim) && lexicon.RightToLeft(text) {
			args[i] = isolated(text)
		}
	}
	return args
}

// needsQuoting is false of Latin letters, which run left to right and have one form.
func needsQuoting(arg any) bool {
	beyondLatin := func(r rune) bool { return r >= 'Ͱ' }
	switch text := arg.(type) {
	case string:
		return strings.ContainsFunc(text, beyondLatin)
	case AsTyped:
		return strings.ContainsFunc(string(text), beyondLatin)
	}
	return false
}
