package phonics

import (
	"regexp"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Set is a stage of learning to read English.
type Set struct {
	ID    string
	Title phrase.Key

	spelling *regexp.Regexp
}

// The parts of a word of one syllable. R, w and y after a vowel change its sound.
const (
	first     = `[bcdfghjklmnprstvwyz]`
	blend     = `(?:[bcfgps]l|[bcdfgpt]r|s[ckmnptw]|tw)`
	digraph   = `(?:sh|ch|th)`
	anyStart  = `(?:` + first + `|` + blend + `|` + digraph + `)`
	short     = `[aeiou]`
	last      = `[bdgmnptx]`
	lastBlend = `(?:ft|l[fkpt]|mp|n[dkt]|s[kpt]|[cpx]t)`
)

func oneOf(spellings ...string) *regexp.Regexp {
	return regexp.MustCompile(`^(?:` + strings.Join(spellings, "|") + `)$`)
}

// Sets lists the ready sets, in the order in which they are taught.
func Sets() []Set { return slices.Clone(sets) }

var sets = []Set{
	{"short-a", "Short a: cat, map", oneOf(first + `a` + last)},
	{"short-vowels", "Three letters, short vowels: pen, sit, mud", oneOf(first + short + last)},
	{"blends", "Blends: flag, jump", oneOf(blend+short+`(?:`+last+`|`+lastBlend+`)`, first+short+lastBlend)},
	{"digraphs", "sh, ch and th: ship, much", oneOf(digraph+short+`(?:`+last+`|`+lastBlend+`|ck|ll)`, anyStart+short+`(?:`+digraph+`|tch|nch)`)},
	{"silent-e", "Silent e: cake, ride", oneOf(anyStart + `[aiou][bcdfgklmnpstvz]e`)},
	{"ai-ay", "ai and ay: rain, play", oneOf(anyStart + `(?:ai[dlmnt]|ays?)`)},
}

// irregular words are spelt like those of a set, but do not sound like them. They are model-labelled.
var irregular = strings.Fields(`
	put son ton won wad wan gem gin
	bolt colt dolt jolt molt volt calf half balk talk walk stalk chalk folk yolk halt malt salt
	bind find hind kind mind rind wind blind grind pint host most post front monk want wand wasp swamp swan swap swat from
	both bush push wash watch shall truth
	come some done none gone have give live love dove glove shove move prove lose whose these
	said plaid says`)

// FindSet reads the ID of a set.
func FindSet(id string) (Set, error) {
	at := slices.IndexFunc(sets, func(s Set) bool { return s.ID == id })
	if at < 0 {
		return Set{}, fault.New(fault.InvalidRequest, "%.40q is not a phonics set. Choose short-a, short-vowels, blends, digraphs, silent-e or ai-ay.", id)
	}
	return sets[at], nil
}

// Has reports whether a word belongs to the set.
func (s Set) Has(word string) bool {
	return s.spelling.MatchString(word) && !slices.Contains(irregular, word)
}
