package ladder_test

import (
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// This file is the rules read literally and slowly. It shares no code with the
// package that it checks.

// play makes one move on a word's letters. letter is for a change or an addition.
func play(word []string, step ladder.Step, letter string) []string {
	word = slices.Clone(word)
	switch step.Move {
	case ladder.Change:
		word[step.From] = letter
	case ladder.Add:
		word = slices.Insert(word, step.To, letter)
	case ladder.Remove:
		word = slices.Delete(word, step.From, step.From+1)
	case ladder.Swap:
		word[step.From], word[step.To] = word[step.To], word[step.From]
	case ladder.Shift:
		letter = word[step.From]
		word = slices.Insert(slices.Delete(word, step.From, step.From+1), step.To, letter)
	case ladder.Wildcard:
		panic("the wildcard is not a plain move")
	}
	return word
}

var literalMoves = map[ladder.RuleSet][]ladder.Move{
	ladder.Classic: {ladder.Change},
	ladder.Flex:    {ladder.Change, ladder.Add, ladder.Remove},
	ladder.Link:    {ladder.Change, ladder.Add, ladder.Remove, ladder.Swap, ladder.Shift},
	ladder.Grow:    {ladder.Change, ladder.Add},
}

// outcomes makes every move at every place, and names each result by the first
// move that gives it.
func outcomes(set ladder.RuleSet, word string, alphabet []string) map[string]ladder.Move {
	letters := lexicon.Letters(word)
	results := map[string]ladder.Move{}
	note := func(step ladder.Step, letter string) {
		if result := strings.Join(play(letters, step, letter), ""); result != word && results[result] == "" {
			results[result] = step.Move
		}
	}
	for _, move := range literalMoves[set] {
		for i := 0; i < len(letters) || i == len(letters) && move == ladder.Add; i++ {
			if move == ladder.Swap || move == ladder.Shift {
				for j := range letters {
					note(ladder.Step{Move: move, From: i, To: j}, "")
				}
				continue
			}
			for _, letter := range alphabet {
				note(ladder.Step{Move: move, From: i, To: i}, letter)
			}
		}
	}
	return results
}

func deleteLetter(word, wild string) string {
	return strings.Join(slices.DeleteFunc(lexicon.Letters(word), func(l string) bool { return l == wild }), "")
}

// slowGraph names the step between each two words by ID, or has "" for none.
type slowGraph [][]ladder.Move

func newSlowGraph(words *lexicon.Lexicon, r ladder.Rules) slowGraph {
	g := make(slowGraph, words.Len())
	stems := make([]string, words.Len())
	for id := range stems {
		stems[id] = deleteLetter(words.Word(lexicon.ID(id)), r.Wildcard)
	}
	for a := range g {
		plain := outcomes(r.Set, words.Word(lexicon.ID(a)), words.Alphabet())
		wild := outcomes(r.Set, stems[a], words.Alphabet())
		g[a] = make([]ladder.Move, len(g))
		for b := range g {
			g[a][b] = plain[words.Word(lexicon.ID(b))]
			if g[a][b] == "" && r.Wildcard != "" && a != b && (stems[a] == stems[b] || wild[stems[b]] != "") {
				g[a][b] = ladder.Wildcard
			}
		}
	}
	return g
}

func (g slowGraph) neighbors(a lexicon.ID) (ids []lexicon.ID) {
	for b, move := range g[a] {
		if move != "" {
			ids = append(ids, lexicon.ID(b))
		}
	}
	return ids
}

// shortest lists every shortest ladder, in order of ID.
func (g slowGraph) shortest(from, to lexicon.ID, avoid func(lexicon.ID) bool) [][]lexicon.ID {
	seen := map[lexicon.ID]bool{}
	for ladders := [][]lexicon.ID{{from}}; len(ladders) > 0; {
		var done, longer [][]lexicon.ID
		for _, l := range ladders {
			seen[l[len(l)-1]] = true
			if l[len(l)-1] == to {
				done = append(done, l)
			}
		}
		if done != nil {
			return done
		}
		for _, l := range ladders {
			for _, next := range g.neighbors(l[len(l)-1]) {
				if !seen[next] && (next == to || avoid == nil || !avoid(next)) {
					longer = append(longer, append(slices.Clone(l), next))
				}
			}
		}
		ladders = longer
	}
	return nil
}

// components numbers each word's component in the order of their first words.
func (g slowGraph) components() []int {
	labels := slices.Repeat([]int{-1}, len(g))
	var spread func(a, label int)
	spread = func(a, label int) {
		labels[a] = label
		for b := range g {
			if labels[b] < 0 && (g[a][b] != "" || g[b][a] != "") {
				spread(b, label)
			}
		}
	}
	for a := range g {
		if labels[a] < 0 {
			spread(a, slices.Max(labels)+1)
		}
	}
	return labels
}

func (g slowGraph) stats() ladder.Stats {
	sizes := map[int]int{}
	for _, label := range g.components() {
		sizes[label]++
	}
	stats := ladder.Stats{Words: len(g), Components: len(sizes)}
	for _, size := range sizes {
		stats.LargestComponent = max(stats.LargestComponent, size)
		if size == 1 {
			stats.Isolated++
		}
	}
	for a := range g {
		for b := range a {
			if g[a][b] != "" || g[b][a] != "" {
				stats.Links++
			}
		}
	}
	return stats
}
