package puzzle

// Reaches reports whether a normalized word is one legal step from where the
// attempt stands at that end, whether or not the dictionary has it.
func (a Attempt) Reaches(b Board, end End, word string) bool {
	_, fromLast := b.Graph.Rules().Step(a.Word(), word)
	_, toHead := b.Graph.Rules().Step(word, a.part(b, AtTarget).Word())
	return fromLast == nil && end != AtTarget || toHead == nil && (end == AtTarget || end == AtEither)
}
