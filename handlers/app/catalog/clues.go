package catalog

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// MaxClueLength is in characters.
const MaxClueLength = 100

// Clue gives a short phrase from which a player can guess a word, or "". A
// hidden word has none, and nor has a word whose clue uses one.
func (e Edition) Clue(id lexicon.ID) string {
	word := e.Words.Word(id)
	clue, edited := e.clues[word]
	if !edited {
		clue = dicts.Clue(e.Language, word)
	}
	if clue == "" || e.Blocklist.Hides(word) || e.hidesAnyOf(clue) {
		return ""
	}
	return clue
}

// ClueIsEdited reports whether an admin has set a word's clue, or taken it away.
func (d Dictionary) ClueIsEdited(word string) bool {
	_, edited := d.clues[word]
	return edited
}

// CleanClue tidies a clue that somebody typed for a normalized word, or says
// why it will not do.
func (e Edition) CleanClue(word, typed string) (string, error) {
	clue := strings.Join(strings.Fields(typed), " ")
	switch {
	case !utf8.ValidString(clue) || strings.ContainsFunc(clue, unicode.IsControl):
		return "", fault.New(fault.InvalidRequest, "The clue for ‘%s’ is not plain text.", word)
	case utf8.RuneCountInString(clue) > MaxClueLength:
		return "", fault.New(fault.InvalidRequest, "The clue for ‘%s’ is too long: the most is %d characters.", word, MaxClueLength)
	case slices.Contains(e.wordsOf(clue), word):
		return "", fault.New(fault.InvalidRequest, "The clue for ‘%s’ has the word itself in it.", word)
	case clue != "" && e.Blocklist.Hides(word):
		return "", fault.New(fault.InvalidRequest, "‘%s’ is never offered to players, so it takes no clue.", word)
	case e.hidesAnyOf(clue):
		return "", fault.New(fault.InvalidRequest, "The clue for ‘%s’ has a blocked or sensitive word in it.", word)
	}
	return clue, nil
}

func (e Edition) hidesAnyOf(text string) bool {
	return slices.ContainsFunc(e.wordsOf(text), e.Blocklist.Hides)
}

func (e Edition) wordsOf(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	for i, word := range words {
		words[i] = e.Language.Normalize(word)
	}
	return words
}

// readClues gives the admins' clues by dictionary, then by word.
func readClues(ctx context.Context, q *query.Queries) (map[string]map[string]string, error) {
	rows, err := q.AdminsClues(ctx)
	clues := map[string]map[string]string{}
	for _, row := range rows {
		if clues[row.Dictionary] == nil {
			clues[row.Dictionary] = map[string]string{}
		}
		clues[row.Dictionary][row.Word] = row.Clue
	}
	return clues, err
}
