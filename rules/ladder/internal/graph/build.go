package graph

import (
	"iter"
	"math"
	"slices"
)

// MaxLinks is the most that the arrays can index.
const MaxLinks = math.MaxInt32 / 2

// These bound the links that are kept while they are counted. They cover
// natural languages, whose links then need finding only once.
const (
	rememberedPerWord = 8
	maxRemembered     = 2_000_000
)

// Link joins two different words.
type Link struct {
	From, To ID
	OneWay   bool
}

// Build makes a graph of the links, which must be distinct and which it may go
// through twice. It reports false as soon as it has counted more than limit.
func Build(words int, links iter.Seq[Link], limit int) (*Graph, bool) {
	g := &Graph{stats: Stats{Words: words}}
	g.out.starts = make([]uint32, words+1)
	g.in.starts = make([]uint32, words+1)
	var remembered pagedLinks
	room := min(rememberedPerWord*words, maxRemembered)
	for link := range links {
		g.stats.Links++
		if g.stats.Links > limit {
			return nil, false
		}
		g.count(link)
		if g.stats.Links <= room {
			remembered.add(link)
		}
	}
	if g.stats.Links <= room {
		links = remembered.all
	}
	g.fill(links)
	g.findComponents()
	return g, true
}

// count leaves each word's number of neighbors in starts.
func (g *Graph) count(link Link) {
	g.out.starts[link.From]++
	g.in.starts[link.To]++
	if link.OneWay {
		g.directed = true
		return
	}
	g.out.starts[link.To]++
	g.in.starts[link.From]++
}

func (g *Graph) fill(links iter.Seq[Link]) {
	g.out.allocate()
	if g.directed {
		g.in.allocate()
	}
	for link := range links {
		g.insert(link.From, link.To)
		if !link.OneWay {
			g.insert(link.To, link.From)
		}
	}
	g.out.sort()
	if !g.directed {
		g.in = g.out
	}
}

func (g *Graph) insert(from, to ID) {
	g.out.insert(from, to)
	if g.directed {
		g.in.insert(to, from)
	}
}

// allocate turns counts into the ends of the lists, which insert works back
// from until they are the starts.
func (a *adjacency) allocate() {
	var total uint32
	for v, count := range a.starts {
		total += count
		a.starts[v] = total
	}
	a.targets = make([]ID, total)
}

func (a *adjacency) insert(from, to ID) {
	a.starts[from]--
	a.targets[a.starts[from]] = to
}

func (a *adjacency) sort() {
	for v := range ID(len(a.starts) - 1) {
		if list := a.of(v); len(list) > 1 {
			slices.Sort(list)
		}
	}
}

// pagedLinks is a list of links that grows without copying.
type pagedLinks struct{ pages [][]Link }

func (n *pagedLinks) add(link Link) {
	const pageSize = 2048
	if len(n.pages) == 0 || len(n.pages[len(n.pages)-1]) == pageSize {
		n.pages = append(n.pages, make([]Link, 0, pageSize))
	}
	page := &n.pages[len(n.pages)-1]
	*page = append(*page, link)
}

func (n *pagedLinks) all(yield func(Link) bool) {
	for _, page := range n.pages {
		for _, link := range page {
			if !yield(link) {
				return
			}
		}
	}
}
