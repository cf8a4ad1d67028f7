package links

import (
	"slices"

	"github.com/wordlink/wordlink/rules/ladder/internal/edit"
	"github.com/wordlink/wordlink/rules/lexicon"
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
		if int(anagrams[row]) <= s.length*s.length {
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
		if kind, _, _ := edit.Between(f.shelf.stem(row), f.shelf.stem(other)); kind == edit.Swap || kind == edit.Shift {
			found = append(found, other)
		}
	}
	return found
}

// lookUpRearrangements gives the same rows as compareAnagrams.
func (f *finder) lookUpRearrangements(found []int32, row int32) []int32 {
	stem := f.shelf.stem(row)
	var room [lexicon.MaxLetters]letter
	trial := room[:len(stem)]
	var hash uint64
	restore := func() { copy(trial, stem); hash = f.shelf.hashes[row] }
	swap := func(i, j int) {
		hash += f.weights.replacing(i, trial[i], trial[j]) + f.weights.replacing(j, trial[j], trial[i])
		trial[i], trial[j] = trial[j], trial[i]
	}
	try := func(i, j int) {
		if trial[i] == trial[j] {
			return
		}
		swap(i, j)
		if other := f.shelf.find(hash, trial, nil); other != none && other < row {
			found = append(found, other)
		}
	}
	for i := range stem {
		restore()
		for j := i + 2; j < len(stem); j++ {
			try(i, j)
			swap(i, j)
		}
		for j := i + 1; j < len(stem); j++ {
			try(j-1, j)
		}
		restore()
		for j := i - 1; j >= 0; j-- {
			try(j, j+1)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
