package ui

import (
	"context"
	"maps"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/names"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
)

// WordInput keeps a phone from correcting or completing a word as it is typed.
var WordInput = templ.Attributes{
	"autocomplete": "off", "autocorrect": "off", "autocapitalize": "none", "spellcheck": "false", "dir": "auto",
}

// DictionaryOptions lists dictionaries for a Select. Those that share a name also show their slugs.
func DictionaryOptions(dictionaries []catalog.Dictionary) []Option {
	holders := map[string]int{}
	for _, d := range dictionaries {
		holders[catalog.NameKey(d.Name)]++
	}
	var options []Option
	for _, d := range dictionaries {
		label := d.Name
		if holders[catalog.NameKey(d.Name)] > 1 {
			label += " (" + d.Slug + ")"
		}
		options = append(options, Option{Value: d.Slug, Label: label})
	}
	return options
}

// Choice is an option with a label that is still to be worded.
func Choice[V ~string](ctx context.Context, value V, label phrase.Key, args ...any) Option {
	return Option{Value: string(value), Label: locale.T(ctx, label, args...)}
}

// EasyToHard lists the levels of a puzzle or of a computer player.
func EasyToHard(ctx context.Context) []Option {
	return []Option{Choice(ctx, "easy", "Easy"), Choice(ctx, "medium", "Medium"), Choice(ctx, "hard", "Hard")}
}

// NameInput is for a field that takes a player's name.
func NameInput(required bool) templ.Attributes {
	return templ.Attributes{"required": required, "maxlength": names.MaxLength, "autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}
}

// RequiredWord is [WordInput] for a field that must be filled in. The placeholder may be empty.
func RequiredWord(placeholder string) templ.Attributes {
	attrs := maps.Clone(WordInput)
	attrs["required"] = true
	if placeholder != "" {
		attrs["placeholder"] = placeholder
	}
	return attrs
}

// DictionaryIn finds one by its slug, or gives the zero one.
func DictionaryIn(dictionaries []catalog.Dictionary, slug string) catalog.Dictionary {
	for _, d := range dictionaries {
		if d.Slug == slug {
			return d
		}
	}
	return catalog.Dictionary{}
}
