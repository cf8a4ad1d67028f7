package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordlink/wordlink/dicts/internal/pack"
	"github.com/wordlink/wordlink/dicts/internal/source"
)

const (
	// A form that wordfreq never saw is still taken if it is short enough to
	// come up in a ladder, and its headword is in use: the longer the form,
	// the more in use.
	shortLetters, shortHeadwordZipf   = 5, 1.0
	ladderLetters, ladderHeadwordZipf = 8, 3.0

	// englishShare is about how much of any language's text is really English.
	englishShare = 0.02

	installWordfreq = "micromamba create -y -p %s --no-deps -c conda-forge wordfreq=3.1.1"
)

// forms is what the sources say of a language, before any edit. Words have
// their accents.
type forms struct {
	// Headwords gives those that each form belongs to.
	Headwords map[string][]string
	// Zipf has every word that wordfreq saw, less its use in English text.
	Zipf source.Frequencies
}

// cachedForms keeps the slow stage's result beside the downloaded sources,
// until the recipe's source or the generator changes.
func cachedForms(p pack.Pack, sources string) (forms, error) {
	path, err := cachePath(p, sources)
	if err != nil {
		return forms{}, err
	}
	var f forms
	cached, err := os.ReadFile(path)
	if err == nil && gob.NewDecoder(bytes.NewReader(cached)).Decode(&f) == nil {
		return f, nil
	}
	f, err = readForms(p, sources)
	if err != nil {
		return f, err
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(f); err != nil {
		return f, err
	}
	return f, writeFile(path, encoded.Bytes())
}

func cachePath(p pack.Pack, sources string) (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	program, err := os.ReadFile(self)
	if err != nil {
		return "", err
	}
	key := sha256.Sum256(fmt.Append(program, p.Language, p.Recipe.Format, p.Recipe.Path, p.Recipe.Vowels, p.Recipe.SkipSuffixes, p.Recipe.DropUnseen))
	return filepath.Join(sources, "forms", fmt.Sprintf("%s-%x.gob", p.Slug, key[:6])), nil
}

func readForms(p pack.Pack, sources string) (forms, error) {
	zipf, err := readFrequencies(sources, string(p.Language))
	if err != nil {
		return forms{}, err
	}
	english, err := readFrequencies(sources, "en")
	if err != nil {
		return forms{}, err
	}
	path := p.Recipe.Path
	if !filepath.IsAbs(path) {
		path = filepath.Join(sources, path)
	}
	f := forms{Headwords: map[string][]string{}, Zipf: zipf}
	keep := func(form, headword string) {
		if f.wants(form, headword, p.Recipe) && strings.ContainsAny(form, p.Recipe.Vowels) && !slices.Contains(f.Headwords[form], headword) {
			f.Headwords[form] = append(f.Headwords[form], headword)
		}
	}
	switch p.Recipe.Format {
	case "hunspell":
		err = source.ReadHunspell(path, p.Recipe.SkipSuffixes, zipf, keep)
	case "german-dict":
		err = source.ReadGerman(path, zipf, keep)
	default:
		return forms{}, fmt.Errorf("the format %q is neither hunspell nor german-dict", p.Recipe.Format)
	}
	if err != nil {
		return f, fmt.Errorf("%w\nin %s, run: %s", err, sources, p.Recipe.Install)
	}
	f.discount(english)
	return f, nil
}

// readFrequencies takes wordfreq's large list, where the language has one.
func readFrequencies(sources, language string) (source.Frequencies, error) {
	home := filepath.Join(sources, "wordfreq")
	lists, _ := filepath.Glob(filepath.Join(home, "wordfreq", "data", "*_"+language+".msgpack.gz")) // a bad pattern finds nothing
	if len(lists) == 0 {
		return nil, fmt.Errorf("wordfreq has no list for %q, or is missing: "+installWordfreq, language, home)
	}
	return source.ReadFrequencies(lists[0])
}

func (f forms) wants(form, headword string, recipe pack.Recipe) bool {
	switch letters := utf8.RuneCountInString(form); {
	case letters < 2:
		return false
	case f.Zipf.Of(form) > 0:
		return true
	case letters <= shortLetters:
		return form == headword && !recipe.DropUnseen || f.Zipf.Of(headword) >= shortHeadwordZipf
	default:
		return letters <= ladderLetters && f.Zipf.Of(headword) >= ladderHeadwordZipf
	}
}

// discount keeps "like" and "the" from passing for everyday words.
func (f forms) discount(english source.Frequencies) {
	for word, zipf := range f.Zipf {
		if english[word] > 0 {
			uses := math.Pow(10, zipf) - englishShare*math.Pow(10, english[word])
			f.Zipf[word] = math.Round(100*math.Log10(max(uses, 10))) / 100
		}
	}
}

func (f forms) isHeadword(word string) bool { return slices.Contains(f.Headwords[word], word) }

// headwordZipf is the frequency of the most used headword that a form belongs to.
func (f forms) headwordZipf(form string) float64 {
	best := 0.0
	for _, headword := range f.Headwords[form] {
		best = max(best, f.Zipf.Of(headword))
	}
	return best
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644) //nolint:gosec // These are source files, for anyone to read.
}
