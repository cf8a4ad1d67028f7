package names

import (
	"regexp"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Offensive reports whether a name spells or hides a word for which hidden is
// true, or one of a few English obscenities. It sees through case, accents,
// spacing, repeated letters, and digits or symbols used as letters. A short
// word inside a longer one is taken for chance, as in Cassandra.
func Offensive(name string, hidden func(word string) bool) bool {
	if hidden == nil {
		hidden = func(string) bool { return false }
	}
	return slices.ContainsFunc(readings(name), filter{hidden}.refuses)
}

type filter struct{ hidden func(word string) bool }

const (
	// beyondChance is the length from which a hidden word inside another is
	// seldom an accident.
	beyondChance = 8
	// longestHidden bounds the work on a long text.
	longestHidden = 20
)

var (
	// obscenity matches what is offensive inside any word but an innocent one.
	obscenity = regexp.MustCompile(`f+u+c+k|f+u+k+(er|ing)|s+h+i+t|c+u+n+t|n+i+g+g+(e+r|a)|f+a+g+g+[oi]+t|b+i+t+c+h|` +
		`w+h+o+r+e|s+l+u+t|w+a+n+k+(er|ing)|p+e+n+i+s|p+u+s+s+y|d+i+l+d+o|j+i+z+z|p+o+r+n+(o|hub|star)|h+i+t+l+e+r|` +
		`vagina|orgasm|asshole|bastard|rapist|retard|scrotum`)

	// innocent matches words, and parts of names, that only happen to hold
	// something offensive. The last ones are in many Japanese and Indian names.
	innocent = regexp.MustCompile(`scunthorpe|penistone|therapist|snigger|squawk|uranus|(homo|hetero|bi)sexual|swank|shiite|` +
		`shiitake|pussycat|pussywillow|whitler|slutsk|retardant|` +
		`^shit(al[a-km-z]?|i[jz]|anshu|ole|rit|tu|ara)$|li[pfv]shit[sz]|^ashit$|^sushit$|` +
		`[aiouk]shit[aio]|kshiti|(har|ak|rak|ni|ri|dik|i)shith?$`)

	// ordinaryNames belong to real people, though the lists have them too.
	ordinaryNames = strings.Fields(`abo dong fanny ho lech lynch mong nance nancy randy willie willy`)
	// ordinaryInFullNames pass only beside another name, as in Dick Van Dyke.
	ordinaryInFullNames = strings.Fields(`dick dyke gypsy hooker`)

	// companions turn a word that might be chance, or a name, into a taunt.
	companions = strings.Fields(`bag big boy butt dumb eat eater face fat girl god hard hairy head hole hot huge
		hunter ilike ilove iam im king kiss lick licker little lord love lover man master me mr mrs my queen
		small suck sucker sucks super tiny ur wad wipe xx xxx you your`)
)

// refuses judges one reading of a name.
func (f filter) refuses(words []string) bool {
	for i, word := range words {
		if f.offensiveAlone(word, words) || f.embeds(word) || f.spelledFrom(words[i:]) {
			return true
		}
	}
	return false
}

func (f filter) offensiveAlone(word string, words []string) bool {
	isName := slices.Contains(ordinaryNames, word) || len(words) > 1 && slices.Contains(ordinaryInFullNames, word)
	if isName && !slices.ContainsFunc(words, isCompanion) {
		return false
	}
	return f.isHidden(word)
}

func isCompanion(word string) bool { return slices.Contains(companions, word) }

func (f filter) isHidden(word string) bool {
	return len(word) <= 4*longestHidden && slices.ContainsFunc(unstretched(word), f.hidden)
}

// embeds looks for something offensive inside a word.
func (f filter) embeds(word string) bool {
	for _, part := range innocent.Split(word, -1) {
		if obscenity.MatchString(part) || f.holdsLongWord(part) {
			return true
		}
	}
	return innocent.FindString(word) != word && f.isCompound(word, false)
}

func (f filter) holdsLongWord(word string) bool {
	for start := range len(word) {
		for end := start + beyondChance; end <= min(len(word), start+longestHidden); end++ {
			// An ending makes a short word long, and puts one in scrapping.
			part := word[start:end]
			if !strings.HasSuffix(part, "ing") && !strings.HasSuffix(part, "est") && f.hidden(part) {
				return true
			}
		}
	}
	return false
}

// isCompound reports whether a word is a hidden one between companions, as in bigdickboy.
func (f filter) isCompound(word string, trimmed bool) bool {
	if len(word) > 2*longestHidden {
		return false
	}
	if trimmed && !slices.Contains(ordinaryNames, word) && f.isHidden(word) {
		return true
	}
	return slices.ContainsFunc(companions, func(companion string) bool {
		if rest, ok := strings.CutPrefix(word, companion); ok && f.isCompound(rest, true) {
			return true
		}
		rest, ok := strings.CutSuffix(word, companion)
		return ok && !slices.Contains(ordinaryNames, rest) && f.isHidden(rest)
	})
}

// spelledFrom reports whether the first few words make a hidden one, as in "s h it".
func (f filter) spelledFrom(words []string) bool {
	joined := words[0]
	for i, word := range words[1:] {
		if joined += word; len(joined) > longestHidden {
			break
		}
		if obscenity.FindString(joined) == joined {
			return true
		}
		// Ana L and Don G are how a class tells its children apart.
		nameAndInitial := i == 0 && len(word) == 1 && len(words[0]) > 2
		if !nameAndInitial && !slices.Contains(ordinaryNames, joined) && f.isHidden(joined) {
			return true
		}
	}
	return false
}

// OnScreen is a name as the big screen shows it. [Offensive] lets through the
// few real ones that are also hidden words, and the screen does not.
func OnScreen(name string, language lexicon.Language, hidden, offends func(string) bool) string {
	if slices.ContainsFunc(wordsOf(language.Normalize(name)), hidden) || offends(name) {
		return puzzle.Blanks(name)
	}
	return name
}
