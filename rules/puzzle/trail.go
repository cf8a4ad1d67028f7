package puzzle

import (
	"slices"

	"github.com/wordlink/wordlink/rules/fault"
)

// Trail is everything that a player has tried: a tree of words that grows from
// the start word, and perhaps another from the target. When the two meet, the
// first is carried on to the target. Its JSON is stored, so its fields may only
// be added to.
type Trail struct {
	// Nodes are in the order first entered. Node 0 is the start word.
	Nodes []Node `json:"nodes"`
	// At is the node that the player stands on.
	At int `json:"at"`
	// Moves counts every step and every back-up.
	Moves int `json:"moves"`
	// Hinted has the highest level of hint taken at each word.
	Hinted map[string]int `json:"hinted,omitempty"`
	// Picked is set once the player has opened the picker.
	Picked bool `json:"picked,omitempty"`
	// TailNodes and TailAt are Nodes and At for the tree whose node 0 is the
	// target. It is nil until the player builds on it.
	TailNodes []Node `json:"tail_nodes,omitempty"`
	TailAt    int    `json:"tail_at,omitempty"`
	// TailMovedLast says that the latest move was at the target's end.
	TailMovedLast bool `json:"tail_moved_last,omitempty"`
	// Winning is the word that made the parts meet, unless that was the target.
	Winning string `json:"winning,omitempty"`
}

func trailFrom(word string) Trail { return Trail{Nodes: []Node{{Word: word, Parent: -1}}} }

// Node is a word, and the node that it was entered from (-1 for the first).
type Node struct {
	Word   string `json:"w"`
	Parent int    `json:"p"`
}

// Word is the word that the player stands on.
func (t Trail) Word() string { return t.Nodes[t.At].Word }

// Ladder runs from the start word to the player's word.
func (t Trail) Ladder() []string { return t.words(t.pathTo(t.At)) }

// Steps is the length of the ladder.
func (t Trail) Steps() int { return len(t.pathTo(t.At)) - 1 }

// Hints is the number of hints paid for.
func (t Trail) Hints() int {
	hints := 0
	for _, level := range t.Hinted {
		hints += level
	}
	return hints
}

// Branches lists the abandoned ladders, each from the start word, oldest first.
// It lists only the newest, as far as they fit in [MaxBranchWords].
func (t Trail) Branches() [][]string {
	branches := [][]string{}
	for _, tip := range t.listedTips() {
		branches = append(branches, t.words(t.pathTo(tip)))
	}
	return branches
}

// BranchCount is the number of abandoned ladders, listed or not.
func (t Trail) BranchCount() int { return len(t.abandonedTips()) }

// Tail is the words built back from the target, in ladder order and ending with
// the target. It is nil if the player has never built there.
func (t Trail) Tail() []string {
	if t.TailNodes == nil {
		return nil
	}
	return reversed(t.tail().Ladder())
}

// TailBranches is [Trail.Branches] for the abandoned tails, each in ladder order.
func (t Trail) TailBranches() [][]string {
	if t.TailNodes == nil {
		return nil
	}
	branches := t.tail().Branches()
	for _, branch := range branches {
		slices.Reverse(branch)
	}
	return branches
}

// TailBranchCount is the number of abandoned tails, listed or not.
func (t Trail) TailBranchCount() int {
	if t.TailNodes == nil {
		return 0
	}
	return t.tail().BranchCount()
}

func (t Trail) tail() Trail { return Trail{Nodes: t.TailNodes, At: t.TailAt} }

func reversed(words []string) []string {
	words = slices.Clone(words)
	slices.Reverse(words)
	return words
}

func (t Trail) branchTip(branch int) (int, error) {
	tips := t.listedTips()
	if branch < 0 || branch >= len(tips) {
		return 0, fault.New(fault.InvalidRequest, "There is no branch %d: this game lists %d, counted from 0.", branch, len(tips))
	}
	return tips[branch], nil
}

func nodeAt(path []int, index int) (int, error) {
	if index < 0 || index >= len(path) {
		return 0, fault.New(fault.InvalidRequest, "That ladder has no word %d: its words count from 0 to %d.", index, len(path)-1)
	}
	return path[index], nil
}

func (t Trail) listedTips() []int {
	tips, room := t.abandonedTips(), MaxBranchWords
	for i, tip := range slices.Backward(tips) {
		room -= len(t.pathTo(tip))
		if room < 0 {
			return tips[i+1:]
		}
	}
	return tips
}

func (t Trail) abandonedTips() []int {
	continued := make([]bool, len(t.Nodes))
	for _, node := range t.Nodes[1:] {
		continued[node.Parent] = true
	}
	var tips []int
	for i := range t.Nodes {
		if !continued[i] && i != t.At {
			tips = append(tips, i)
		}
	}
	return tips
}

func (t Trail) pathTo(node int) []int {
	var path []int
	for ; node >= 0; node = t.Nodes[node].Parent {
		path = append(path, node)
	}
	slices.Reverse(path)
	return path
}

func (t Trail) words(path []int) []string {
	words := make([]string, len(path))
	for i, node := range path {
		words[i] = t.Nodes[node].Word
	}
	return words
}

// climb stands on each word in turn, adding the nodes that are new.
func (t Trail) climb(words ...string) Trail {
	t.Nodes = slices.Clip(t.Nodes)
	for _, word := range words {
		child := Node{Word: word, Parent: t.At}
		t.At = slices.Index(t.Nodes, child)
		if t.At < 0 {
			t.Nodes, t.At = append(t.Nodes, child), len(t.Nodes)
		}
	}
	return t
}
