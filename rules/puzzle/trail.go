package puzzle

import "slices"

// Trail is everything that a player has tried: a tree of words that grows from
// the start word. Its JSON is stored, so its fields may only be added to.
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
}

// Node is a word, and the node that it was entered from (-1 for the start).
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

// withChild finds or adds the node for a word entered from the present one.
func (t Trail) withChild(word string) (Trail, int) {
	child := Node{Word: word, Parent: t.At}
	if node := slices.Index(t.Nodes, child); node >= 0 {
		return t, node
	}
	t.Nodes = append(slices.Clip(t.Nodes), child)
	return t, len(t.Nodes) - 1
}
