package links

import "math/bits"

// scramble spreads a hash over its top bits. Stems in arithmetic progression
// have hashes that are too, and those would otherwise crowd together.
func scramble(hash uint64) uint64 { return (hash ^ hash>>32) * 0x9E3779B97F4A7C15 }

// table is an open-addressed hash table of rows, whose keys are kept elsewhere.
// It is at most half full.
type table struct {
	slots []int32 // a row + 1, or 0
	shift int
}

func (t *table) reset(rows int) {
	width := bits.Len(uint(2*rows + 1))
	t.shift = 64 - width
	t.slots = sized(t.slots, 1<<width)
	clear(t.slots)
}

func (t *table) home(hash uint64) int  { return int(scramble(hash) >> (t.shift & 63)) }
func (t *table) next(at int) int       { return (at + 1) & (len(t.slots) - 1) }
func (t *table) row(at int) int32      { return t.slots[at] - 1 }
func (t *table) set(at int, row int32) { t.slots[at] = row + 1 }

// sieve is a set of hashes, a bit each, that errs toward having one. Nearly all
// look-ups are for what is not there, and a sieve answers those from the
// processor's cache, with no branch to mispredict.
type sieve struct {
	words []uint64
	shift int
}

func (s *sieve) reset(hashes int) {
	width := bits.Len(uint(16*hashes + 64))
	s.shift = 64 - width
	s.words = sized(s.words, 1<<width/64)
	clear(s.words)
}

func (s sieve) place(hash uint64) (word, bit uint64) {
	at := scramble(hash) >> (s.shift & 63)
	return at / 64, at % 64
}

func (s sieve) add(hash uint64) {
	word, bit := s.place(hash)
	s.words[word] |= 1 << bit
}

// sift lists, in room's storage, the indexes of the hashes that s may have.
func (s sieve) sift(room []int32, hashes []uint64) []int32 {
	room = sized(room, len(hashes))
	n := 0
	for i, hash := range hashes {
		word, bit := s.place(hash)
		room[n] = int32(i)
		n += int(s.words[word] >> bit & 1)
	}
	return room[:n]
}

// groups sorts rows into groups with equal keys.
type groups struct {
	// earlier chains each row of a group to the one before it.
	earlier     []int32
	once, twice sieve
	latest      table
	rows        []int32
}

// form lists in order the rows that share their key with an earlier row.
func (g *groups) form(keys []uint64) []int32 {
	g.siftRepeats(keys)
	g.earlier = sized(g.earlier, len(keys))
	g.latest.reset(2 * len(g.rows))
	followers := g.rows[:0]
	for _, row := range g.rows {
		at := g.latest.home(keys[row])
		for g.latest.row(at) != none && keys[g.latest.row(at)] != keys[row] {
			at = g.latest.next(at)
		}
		g.earlier[row] = g.latest.row(at)
		g.latest.set(at, row)
		if g.earlier[row] != none {
			followers = append(followers, row)
		}
	}
	return followers
}

// siftRepeats leaves out of g.rows most of the rows whose key is theirs alone.
func (g *groups) siftRepeats(keys []uint64) {
	g.once.reset(len(keys))
	g.twice.reset(len(keys))
	once, twice := g.once, g.twice
	for _, key := range keys {
		word, bit := once.place(key)
		twice.words[word] |= once.words[word] & (1 << bit)
		once.words[word] |= 1 << bit
	}
	g.rows = twice.sift(g.rows, keys)
}
