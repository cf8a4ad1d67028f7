package pairs

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/race"
)

// longestClue is the most characters that fit beside a rung.
const longestClue = 100

var (
	wordInText = regexp.MustCompile(`[\pL\pM]+`)
	// cluedLine is a word and its clue, after any number or bullet.
	cluedLine = regexp.MustCompile(`^([^\pL:]*)([\pL\pM]+)\s*:\s*(\S.*)$`)
	// listAfterTitle is what follows the colon in "Spellings: rain, train, paint".
	listAfterTitle = regexp.MustCompile(`^[\pL\pM]+(?:\s*[,;]\s*[\pL\pM]+){2,}\.?$`)
)

// CutClues takes the clues out of lines such as "rain: water from the clouds",
// and leaves their words, and all other lines, as a list.
func CutClues(text string) (list string, clues map[string]string) {
	clues = map[string]string{}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		parts := cluedLine.FindStringSubmatch(strings.TrimSpace(line))
		if parts != nil && !listAfterTitle.MatchString(parts[3]) {
			lines[i], clues[strings.ToLower(parts[2])] = parts[1]+parts[2], parts[3]
		}
	}
	return strings.Join(lines, "\n"), clues
}

// sheetClues chooses the clues of a worksheet, none of which may show a spelling word.
type sheetClues struct {
	edition  catalog.Edition
	own      map[string]string
	spelling map[string]bool
}

func newSheetClues(edition catalog.Edition, plan WorksheetPlan) (sheetClues, error) {
	c := sheetClues{edition: edition, own: map[string]string{}, spelling: map[string]bool{}}
	for _, typed := range plan.Targets {
		c.spelling[edition.Language.Normalize(typed)] = true
	}
	for _, typed := range slices.Sorted(maps.Keys(plan.Clues)) {
		clue := strings.TrimSpace(plan.Clues[typed])
		if utf8.RuneCountInString(clue) > longestClue {
			return c, fault.New(fault.InvalidRequest, "The clue for ‘%.48s’ is too long. A clue has at most %d characters.", typed, longestClue)
		}
		c.own[edition.Language.Normalize(typed)] = clue
	}
	return c, nil
}

// builtIn is the dictionary's clue for a word, unless it gives a spelling word away.
func (c sheetClues) builtIn(word string) string {
	id, found := c.edition.Words.Find(word)
	if !found {
		return ""
	}
	clue := c.edition.Clue(id)
	if len(c.spelling) > 0 && c.blanked(clue, word) != clue {
		return ""
	}
	return clue
}

// blanked leaves a gap in a clue for its answer, and for any spelling word.
func (c sheetClues) blanked(clue, answer string) string {
	return wordInText.ReplaceAllStringFunc(clue, func(typed string) string {
		if word := c.edition.Language.Normalize(typed); word == answer || c.spelling[word] {
			return "____"
		}
		return typed
	})
}

// of gives the clues for every word that the child writes.
func (c sheetClues) of(puzzles []race.Puzzle) map[string]string {
	clues := map[string]string{}
	for _, p := range puzzles {
		for _, word := range p.Solution[1:] {
			if clue := cmp.Or(c.blanked(c.own[word], word), c.builtIn(word)); clue != "" {
				clues[word] = clue
			}
		}
	}
	return clues
}
