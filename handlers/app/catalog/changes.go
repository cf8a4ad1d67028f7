package catalog

import "github.com/wordlink/wordlink/rules/lexicon"

// Changes is how one list of words differs from another. Each part is sorted.
type Changes struct {
	Added    []string `json:"added" example:"[\"vape\"]"`
	Removed  []string `json:"removed" example:"[\"baud\"]"`
	Retiered []string `json:"retiered" example:"[\"lath\"]" doc:"The words in both lists whose tier differs."`
}

// Compare finds what changes from before to after.
func Compare(before, after *lexicon.Lexicon) Changes {
	changes := Changes{Added: []string{}, Removed: []string{}, Retiered: []string{}}
	var old, next lexicon.ID
	for int(old) < before.Len() || int(next) < after.Len() {
		switch {
		case int(next) == after.Len() || int(old) < before.Len() && before.Word(old) < after.Word(next):
			changes.Removed = append(changes.Removed, before.Word(old))
			old++
		case int(old) == before.Len() || after.Word(next) < before.Word(old):
			changes.Added = append(changes.Added, after.Word(next))
			next++
		default:
			if before.Tier(old) != after.Tier(next) {
				changes.Retiered = append(changes.Retiered, after.Word(next))
			}
			old, next = old+1, next+1
		}
	}
	return changes
}

// None reports whether the two lists are the same.
func (c Changes) None() bool { return len(c.Added)+len(c.Removed)+len(c.Retiered) == 0 }
