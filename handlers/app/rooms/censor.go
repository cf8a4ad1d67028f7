package rooms

import (
	"crypto/sha256"

	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/handlers/app/catalog"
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
	// digest stands for the text, so that long ones take no more memory.
	digest [sha256.Size]byte
}

func newOffences(dictionaries *catalog.Catalog) *offences {
	return &offences{catalog: dictionaries, verdicts: cache.New[suspect, bool](50_000)}
}

// in judges a text by the lists of every language.
func (o *offences) in(text string) bool {
	key := suspect{o.catalog.Revision(), sha256.Sum256([]byte(text))}
	verdict, known := o.verdicts.Get(key)
	if !known {
		verdict = o.catalog.Blocklists().Offends(text)
		o.verdicts.Set(key, verdict)
	}
	return verdict
}

func (w wordSource) censor() race.Censor {
	return race.Censor{Words: w.Words, Hidden: w.Blocklist.Hides, Offends: w.rooms.offends.in}
}
