package links

import "slices"

// linkByDeletion deletes each position in turn from every stem. Stems that are
// then alike are a change apart, and a stem that has become a shorter one is an
// addition to it.
func (f *finder) linkByDeletion() {
	for position := 0; position < f.shelf.length && !f.stopped; position++ {
		f.hashWithout(position)
		f.linkChanges(position)
		if f.moves.Add {
			f.linkAdditions(position)
		}
	}
}

// hashWithout sets each key to the hash of its stem less one position, given
// the keys for the position before.
func (f *finder) hashWithout(position int) {
	s, keys := &f.shelf, f.keys
	if position == 0 {
		for row := range s.rows() {
			keys[row] = f.weights.hash(s.stem(row)[1:])
		}
		return
	}
	letters, length, weight := s.letters, s.length, f.weights[position-1]
	for row := range keys {
		at := row*length + position
		keys[row] += uint64(letters[at-1]-letters[at]) * weight
	}
}

func (f *finder) linkChanges(position int) {
	s := &f.shelf
	for _, row := range f.groups.form(f.keys) {
		for other := f.groups.earlier[row]; other != none && !f.stopped; other = f.groups.earlier[other] {
			if alikeExceptAt(position, s.stem(row), s.stem(other)) {
				f.link(s.words[other], s.words[row], false)
			}
		}
	}
}

func alikeExceptAt(position int, a, b []letter) bool {
	return slices.Equal(a[:position], b[:position]) && slices.Equal(a[position+1:], b[position+1:])
}

func (f *finder) linkAdditions(position int) {
	s := &f.shelf
	f.sifted = f.shorter.sieve.sift(f.sifted, f.keys)
	for _, row := range f.sifted {
		stem := s.stem(row)
		short := f.shorter.find(f.keys[row], stem[:position], stem[position+1:])
		// Deleting either of a doubled letter gives the same stem: count the first.
		if short != none && (position == 0 || stem[position] != stem[position-1]) {
			f.link(f.shorter.words[short], s.words[row], !f.moves.Remove)
		}
	}
}
