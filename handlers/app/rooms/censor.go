package rooms

import (
	"crypto/sha256"

	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/names"
	"github.com/wordlink/wordlink/rules/race"
)

// offences remembers the verdicts of the filter on names, which is too slow to
// run on all that a big screen shows, ten times a second.
type offences struct {
	catalog  *catalog.Catalog
	verdicts cache.Cache[suspect, bool]
}

type suspect struct {
	revision int64
	language lexicon.Language
	// digest stands for the text, so that long ones take no more memory.
	digest [sha256.Size]byte
}

func newOffences(dictionaries *catalog.Catalog) *offences {
	return &offences{catalog: dictionaries, verdicts: cache.New[suspect, bool](50_000)}
}

// in judges a text by the lists of a room's language, and by the English ones.
func (o *offences) in(language lexicon.Language, text string) bool {
	key := suspect{o.catalog.Revision(), language, sha256.Sum256([]byte(text))}
	verdict, known := o.verdicts.Get(key)
	if !known {
		verdict = o.catalog.Offends(text) || language != lexicon.English && names.Offensive(text, o.catalog.Screen(language).Hides)
		o.verdicts.Set(key, verdict)
	}
	return verdict
}

func (w wordSource) censor() race.Censor {
	offends := func(text string) bool { return w.rooms.offends.in(w.Language, text) }
	return race.Censor{Words: w.Words, Hidden: w.Screen.Hides, Offends: offends}
}
