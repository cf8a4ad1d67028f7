package links

import (
	"slices"

	"github.com/wordlink/wordlink/rules/ladder/internal/edit"
)

// linkAnagrams finds swaps and shifts, which only anagrams can be apart. Real
// words have few anagrams, and are compared with each. Once a stem has more of
// them than rearrangements, looking those up keeps the work from being quadratic.
func (f *finder) linkAnagrams() {
	s := &f.shelf
	for row := range s.rows() {
		f.keys[row] = f.weights.hashUnordered(s.stem(row))
	}
	anagrams := make([]int32, s.rows())
	var found []int32
	for _, row := range f.groups.form(f.keys) {
		if f.stopped {
			return
		}
		anagrams[row] = anagrams[f.groups.earlier[row]] + 1
		if int(anagrams[row]) <= s.length*s.length/2 {
			found = f.compareAnagrams(found[:0], row)
		} else {
			found = f.lookUpRearrangements(found[:0], row)
		}
		for _, other := range found {
			f.link(s.words[other], s.words[row], false)
		}
	}
}

// compareAnagrams appends the earlier rows that are a swap or a shift from row.
func (f *finder) compareAnagrams(found []int32, row int32) []int32 {
	for other := f.groups.earlier[row]; other != none; other = f.groups.earlier[other] {
		if isRearrangement(f.shelf.stem(row), f.shelf.stem(other)) {
			found = append(found, other)
		}
	}
	return found
}

func isRearrangement(a, b []letter) bool {
	kind, _, _ := edit.Between(a, b)
	return kind == edit.Swap || kind == edit.Shift
}

// lookUpRearrangements gives the same rows as compareAnagrams.
func (f *finder) lookUpRearrangements(found []int32, row int32) []int32 {
	s := &f.shelf
	f.trials = f.weights.appendRearrangements(f.trials[:0], s.stem(row), s.hashes[row])
	f.sifted = s.sieve.sift(f.sifted, f.trials)
	for _, i := range f.sifted {
		for at := s.index.home(f.trials[i]); s.index.row(at) != none; at = s.index.next(at) {
			other := s.index.row(at)
			if other < row && s.hashes[other] == f.trials[i] && isRearrangement(s.stem(row), s.stem(other)) {
				found = append(found, other)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
