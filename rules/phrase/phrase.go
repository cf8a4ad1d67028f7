// Package phrase holds what is to be said to a person before anyone knows in
// which language: a key and its arguments. Package views/locale words it.
package phrase

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Key is a message's English text, with the verbs of package fmt. A message
// that counts something is written in the plural. A key is always a constant,
// and never a part of a sentence.
type Key string

// Verbatim is the key of a text that has no translation, such as a name.
const Verbatim Key = "%v"

// Phrase is a key with its arguments. An argument that is itself a Key, a
// Phrase or an error is worded in the same language.
type Phrase struct {
	Key  Key
	Args []any

	capital bool
	// separator stands between the arguments of a phrase that has no key.
	separator string
}

// Of makes a phrase.
func Of(key Key, args ...any) Phrase { return Phrase{Key: key, Args: args} }

// Join sets whole phrases side by side, such as the lines of a text.
func Join(separator string, parts ...Phrase) Phrase {
	p := Phrase{separator: separator}
	for _, part := range parts {
		p.Args = append(p.Args, part)
	}
	return p
}

// Capitalized is the phrase with a first capital, in whatever language.
func (p Phrase) Capitalized() Phrase {
	p.capital = true
	return p
}

// In words the phrase in the language that sprintf writes.
func (p Phrase) In(sprintf func(key string, args ...any) string) string {
	if p.Key == "" {
		parts := make([]string, len(p.Args))
		for i, part := range p.Args {
			parts[i] = Of(Verbatim, part).In(sprintf)
		}
		return strings.Join(parts, p.separator)
	}
	args := make([]any, len(p.Args))
	for i, arg := range p.Args {
		switch inner := arg.(type) {
		case Key:
			arg = sprintf(string(inner))
		case Phrase:
			arg = inner.In(sprintf)
		case error:
			arg = OfError(inner).In(sprintf)
		}
		args[i] = arg
	}
	text := sprintf(string(p.Key), args...)
	if first, size := utf8.DecodeRuneInString(text); p.capital && size > 0 {
		return string(unicode.ToUpper(first)) + text[size:]
	}
	return text
}

// String is the key with its arguments filled in, whatever they count.
func (p Phrase) String() string { return p.In(fmt.Sprintf) }

// MarshalText makes a phrase a string of English in JSON.
func (p Phrase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText keeps a text as it is, since its key cannot be told from it.
func (p *Phrase) UnmarshalText(text []byte) error {
	*p = Of(Verbatim, string(text))
	return nil
}

type phrased interface {
	error
	Phrase() Phrase
}

type plainError struct{ phrase Phrase }

func (e *plainError) Error() string  { return e.phrase.String() }
func (e *plainError) Phrase() Phrase { return e.phrase }

func (e *plainError) Unwrap() (causes []error) {
	for _, arg := range e.phrase.Args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// Error is [fmt.Errorf] for an error that a player may come to read. It wraps
// any error among the arguments.
func Error(key Key, args ...any) error { return &plainError{Of(key, args...)} }

// OfError is the phrase that an error keeps or, failing that, its text.
func OfError(err error) Phrase {
	if kept, ok := errors.AsType[phrased](err); ok {
		return kept.Phrase()
	}
	return Of(Verbatim, err.Error())
}
