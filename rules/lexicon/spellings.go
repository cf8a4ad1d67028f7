package lexicon

import (
	_ "embed"
	"maps"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:embed spellings.tsv
var spellingsFile string

// spelling is a row of spellings.tsv, which explains the columns.
type spelling struct {
	kept          string
	keepsMarks    bool
	folds, finals map[rune]string
	keys          []string
}

func (l Language) spelling() *spelling {
	if s, ok := spellings()[l.Exact()]; ok {
		return s
	}
	return spellings()[Undetermined]
}

var spellings = sync.OnceValue(func() map[Language]*spelling {
	table := map[Language]*spelling{}
	var shared map[rune]string
	for line := range strings.Lines(spellingsFile) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		cells := strings.Split(strings.TrimSpace(line), "\t")
		for i := range cells {
			cells[i] = strings.TrimPrefix(cells[i], "-")
		}
		if cells[0] == "*" {
			shared = readPairs(cells[2])
			continue
		}
		s := &spelling{kept: cells[1], keepsMarks: cells[1] == "*", folds: map[rune]string{}, finals: readPairs(cells[3]), keys: strings.Fields(cells[4])}
		if !s.keepsMarks {
			maps.Copy(s.folds, shared)
		}
		maps.Copy(s.folds, readPairs(cells[2]))
		for letter, final := range s.finals {
			s.folds[firstRune(final)] = string(letter)
		}
		for code := range strings.FieldsSeq(cells[0]) {
			table[Language(code)] = s
		}
	}
	return table
})

func readPairs(cell string) map[rune]string {
	pairs := map[rune]string{}
	for pair := range strings.FieldsSeq(cell) {
		from, to, _ := strings.Cut(pair, "=")
		pairs[firstRune(from)] = to
	}
	return pairs
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}
