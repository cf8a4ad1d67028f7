package dicts

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/wordlink/wordlink/dicts/internal/wordfile"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Each line of a file is a word and then its clue.
//
//go:embed clues/en
var clueFiles embed.FS

var englishClues = sync.OnceValue(func() map[string]string {
	clues := map[string]string{}
	names, _ := fs.Glob(clueFiles, "clues/en/*.txt") // the pattern is well formed
	for _, name := range names {
		text, _ := clueFiles.ReadFile(name) // Glob has just found it
		for _, fields := range wordfile.Lines(string(text)) {
			clues[fields[0]] = strings.Join(fields[1:], " ")
		}
	}
	return clues
})

// Clue gives the model-written clue for a normalized word, or "". Only common
// English words have one.
func Clue(l lexicon.Language, word string) string {
	if l.Exact() != lexicon.English {
		return ""
	}
	return englishClues()[word]
}
