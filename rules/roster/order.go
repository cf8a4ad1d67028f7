package roster

import (
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// Alphabetize orders a list as a register does: Émile before Zoë, and Sam 2 before Sam 10.
func Alphabetize[T any](list []T, name func(T) string) {
	order := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(list, func(a, b T) int { return order.CompareString(name(a), name(b)) })
}
