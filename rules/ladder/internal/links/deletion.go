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
	for row := range f.shelf.rows() {
		stem := f.shelf.stem(row)
		if position == 0 {
			f.keys[row] = f.weights.hash(stem[1:])
		} else {
			f.keys[row] += f.weights.replacing(position-1, stem[position], stem[position-1])
		}
	}
}

func (f *finder) linkChanges(position int) {
	s, groups := &f.shelf, &f.groups
	groups.reset(len(f.keys))
	for row := range s.rows() {
		key := f.keys[row]
		at := groups.home(key)
		other := groups.row(at)
		for other != none && (f.keys[other] != key || !alikeExceptAt(position, s.stem(row), s.stem(other))) {
			at = groups.next(at)
			other = groups.row(at)
		}
		groups.set(at, row)
		f.earlier[row] = other
		for ; other != none && !f.stopped; other = f.earlier[other] {
			f.link(s.words[other], s.words[row], false)
		}
	}
}

func alikeExceptAt(position int, a, b []letter) bool {
	return slices.Equal(a[:position], b[:position]) && slices.Equal(a[position+1:], b[position+1:])
}

func (f *finder) linkAdditions(position int) {
	s := &f.shelf
	for row := range s.rows() {
		stem := s.stem(row)
		short := f.shorter.find(f.keys[row], stem[:position], stem[position+1:])
		// Deleting either of a doubled letter gives the same stem: count the first.
		if short != none && (position == 0 || stem[position] != stem[position-1]) {
			f.link(f.shorter.words[short], s.words[row], !f.moves.Remove)
		}
	}
}
