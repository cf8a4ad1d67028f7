package ghost

import (
	"iter"
	"slices"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// List is the words of a match, with the game on them solved. It is immutable,
// and safe for concurrent use.
type List struct {
	words     *lexicon.Lexicon
	minLength int
	size      int
	root      node
}

// node is a fragment that starts a listed word, and that play can reach: the
// tree stops at each whole word, as a round does.
type node struct {
	fragment string
	next     []node
	isWord   bool
	// tier is that of the fragment, if it is a word, and reach the highest of
	// any listed word that starts with it.
	tier, reach lexicon.Tier
	// simple says that a short, common word starts with the fragment.
	simple bool
	// wins says whether the player who faces the fragment wins with best play.
	// A bluff never helps, since a challenge answers it.
	wins bool
}

// NewList leaves out the words shorter than minLength, and solves the game.
func NewList(words *lexicon.Lexicon, minLength int) (*List, error) {
	if minLength < 0 || minLength > lexicon.MaxLetters {
		return nil, fault.New(fault.InvalidRequest, "The shortest word can have from 1 to %d letters.", lexicon.MaxLetters)
	}
	l := &List{words: words, minLength: minLength}
	simpleLength := max(5, l.shortest()+1)
	for id := range l.starting("") {
		word, tier := words.Word(id), words.Tier(id)
		l.root.add(word, tier, tier == lexicon.Common && lexicon.Length(word) <= simpleLength)
		l.size++
	}
	if l.size == 0 {
		return nil, fault.New(fault.InvalidRequest, "The list has no word of %d letters or more.", max(minLength, 1))
	}
	l.root.solve()
	return l, nil
}

func (l *List) shortest() int {
	length := lexicon.MaxLetters
	for id := range l.starting("") {
		length = min(length, lexicon.Length(l.words.Word(id)))
	}
	return length
}

// add needs the words in order, so that each comes after those that start it.
func (n *node) add(word string, tier lexicon.Tier, simple bool) {
	end := 0
	for _, letter := range lexicon.Letters(word) {
		end += len(letter)
		child := n.child(word[:end])
		if child == nil {
			n.next = append(n.next, node{fragment: word[:end]})
			child = &n.next[len(n.next)-1]
		}
		n = child
		n.reach, n.simple = max(n.reach, tier), n.simple || simple
		if n.isWord {
			return
		}
	}
	n.isWord, n.tier = true, tier
}

func (n *node) child(fragment string) *node {
	for i := range slices.Backward(n.next) {
		if n.next[i].fragment == fragment {
			return &n.next[i]
		}
	}
	return nil
}

func (n *node) solve() {
	n.wins = n.isWord
	for i := range n.next {
		n.next[i].solve()
		n.wins = n.wins || !n.next[i].wins
	}
}

// find is nil for a fragment that starts no listed word.
func (l *List) find(fragment string) *node {
	n := &l.root
	for _, letter := range lexicon.Letters(fragment) {
		n = n.child(n.fragment + letter)
		if n == nil {
			return nil
		}
	}
	return n
}

func (l *List) starting(fragment string) iter.Seq[lexicon.ID] {
	return func(yield func(lexicon.ID) bool) {
		for id := range l.words.WithPrefix(fragment) {
			if lexicon.Length(l.words.Word(id)) >= l.minLength && !yield(id) {
				return
			}
		}
	}
}

// Has reports whether the word is listed.
func (l *List) Has(word string) bool {
	_, ok := l.words.Find(word)
	return ok && lexicon.Length(word) >= l.minLength
}

// Len is the number of listed words.
func (l *List) Len() int { return l.size }

// Words lists, in order, the listed words that start with the fragment.
func (l *List) Words(fragment string) []string {
	return l.words.Words(slices.Collect(l.starting(fragment)))
}

// Bytes is roughly the memory that the list keeps, with its lexicon.
func (l *List) Bytes() int {
	const nodeBytes = 48
	return l.words.Bytes() + nodeBytes*l.root.count()
}

func (n *node) count() int {
	total := cap(n.next)
	for i := range n.next {
		total += n.next[i].count()
	}
	return total
}

// WinningLetters lists the letters that win from a fragment against any defence.
func (l *List) WinningLetters(fragment string) []string {
	var letters []string
	if n := l.find(fragment); n != nil {
		for _, child := range n.next {
			if !child.wins {
				letters = append(letters, child.fragment[len(fragment):])
			}
		}
	}
	return letters
}
