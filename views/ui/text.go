package ui

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
)

// Markup words a message that has tags in it, so that a link or a name stays
// inside its sentence. The arguments are escaped, except those that are components.
func Markup(key phrase.Key, args ...any) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		safe := make([]any, len(args))
		for i, arg := range args {
			switch arg := arg.(type) {
			case int, int64:
				safe[i] = arg
			case templ.Component:
				html, err := templ.ToGoHTML(ctx, arg)
				if err != nil {
					return err
				}
				safe[i] = string(html)
			default:
				safe[i] = templ.EscapeString(locale.T(ctx, phrase.Verbatim, arg))
			}
		}
		_, err := io.WriteString(w, locale.T(ctx, key, safe...))
		return err
	})
}

// Capitalized gives a name its first capital.
func Capitalized(name string) string { return phrase.Of(phrase.Verbatim, name).Capitalized().String() }
