package graph

const unlabelled = -1

// findComponents numbers the components in the order of their first words.
func (g *Graph) findComponents() {
	g.components = make([]int32, g.stats.Words)
	for v := range g.components {
		g.components[v] = unlabelled
	}
	var members []ID
	for first := range ID(g.stats.Words) {
		if g.components[first] != unlabelled {
			continue
		}
		members = g.label(members[:0], []ID{first})
		for i := 0; i < len(members); i++ {
			members = g.label(members, g.out.of(members[i]))
			if g.directed {
				members = g.label(members, g.in.of(members[i]))
			}
		}
		g.stats.Components++
		g.stats.LargestComponent = max(g.stats.LargestComponent, len(members))
		if len(members) == 1 {
			g.stats.Isolated++
		}
	}
}

// label puts the unlabelled among words into the component being found.
func (g *Graph) label(members, words []ID) []ID {
	for _, v := range words {
		if g.components[v] == unlabelled {
			g.components[v] = int32(g.stats.Components)
			members = append(members, v)
		}
	}
	return members
}
