package admin

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language/display"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/views/ui"
)

var namedLanguages = sync.OnceValue(func() (options []ui.Option) {
	for _, base := range display.Values.BaseLanguages() {
		// An outdated code stands for another, which is listed in its own right.
		language, err := lexicon.ParseLanguage(base.String())
		if name := curate.LanguageName(language); err == nil && name != language.String() {
			options = append(options, ui.Option{Value: language.String(), Label: name})
		}
	}
	slices.SortStableFunc(options, func(a, b ui.Option) int {
		return strings.Compare(lexicon.English.Normalize(a.Label), lexicon.English.Normalize(b.Label))
	})
	return slices.CompactFunc(options, func(a, b ui.Option) bool { return a.Label == b.Label })
})

// wordLanguages lists the languages by name, with the chosen code if it has none.
func wordLanguages(chosen string) []ui.Option {
	options := namedLanguages()
	if slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == chosen }) {
		return options
	}
	return slices.Concat(options, []ui.Option{{Value: chosen, Label: chosen}})
}
