package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale/internal/messages"
)

// Language is one way to word every message.
type Language struct {
	// Code names the language and its file, such as "fr".
	Code string

	name    string
	tag     language.Tag
	sprintf func(key string, args ...any) string
}

//go:embed messages/*.json
var files embed.FS

// English is the language of the keys.
var English = open("en")

// Pseudo is English with every message between ⟦ and ⟧, which shows up any
// text that has gone around this package.
var Pseudo = &Language{Code: English.Code, name: English.name, tag: English.tag, sprintf: func(key string, args ...any) string {
	if key == "" || key == string(phrase.Verbatim) {
		return fmt.Sprint(args...)
	}
	return "⟦" + English.sprintf(key, args...) + "⟧"
}}

var languages = func() []*Language {
	all := []*Language{English}
	names, _ := fs.Glob(files, "messages/*.json") // the pattern is constant
	for _, name := range names {
		if code := strings.TrimSuffix(path.Base(name), ".json"); code != English.Code {
			all = append(all, open(code))
		}
	}
	return all
}()

// open puts off reading a language's file until somebody reads the language.
func open(code string) *Language {
	tag := language.MustParse(code)
	loaded := sync.OnceValue(func() *wording {
		file, err := read(code)
		if err != nil {
			panic(fmt.Errorf("messages/%s.json: %w", code, err))
		}
		return newWording(tag, file)
	})
	return &Language{
		Code: code, name: phrase.Of(phrase.Verbatim, display.Self.Name(tag)).Capitalized().String(), tag: tag,
		sprintf: func(key string, args ...any) string { return loaded().sprintf(key, args...) },
	}
}

func read(code string) (messages.File, error) {
	data, err := files.ReadFile("messages/" + code + ".json")
	if err != nil {
		return nil, err
	}
	return messages.Parse(data)
}

// Languages lists those that have a message file, English first.
func Languages() []*Language { return slices.Clone(languages) }

// Codes lists the codes of the [Languages].
func Codes() (codes []string) {
	for _, l := range languages {
		codes = append(codes, l.Code)
	}
	return codes
}

// Name is what the language calls itself.
func (l *Language) Name() string { return l.name }

// Find is the language that has a code, or nil.
func Find(code string) *Language {
	for _, l := range languages {
		if l.Code == code {
			return l
		}
	}
	return nil
}

var matcher = sync.OnceValue(func() language.Matcher {
	tags := make([]language.Tag, len(languages))
	for i, l := range languages {
		tags[i] = l.tag
	}
	return language.NewMatcher(tags)
})

// maxAccepted is how many of a browser's languages are looked at.
const maxAccepted = 12

// Accepted is the language that best suits an Accept-Language header, or nil.
func Accepted(header string) *Language {
	if header == "" {
		return nil
	}
	ranges := strings.SplitN(header, ",", maxAccepted+1)
	wanted, _, _ := language.ParseAcceptLanguage(strings.Join(ranges[:min(len(ranges), maxAccepted)], ",")) // a mangled header counts as none
	// The matcher would guess, such as English for a reader of Swahili.
	wanted = slices.DeleteFunc(wanted, func(tag language.Tag) bool { return !isSpoken(tag) })
	if len(wanted) == 0 {
		return nil
	}
	_, index, _ := matcher().Match(wanted...)
	return languages[index]
}

func isSpoken(tag language.Tag) bool {
	wanted, _, _ := tag.Raw()
	return slices.ContainsFunc(languages, func(l *Language) bool {
		base, _, _ := l.tag.Raw()
		return base == wanted
	})
}
