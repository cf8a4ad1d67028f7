package rooms

import "github.com/wordlink/wordlink/rules/ghost"

// Solved is the solved list behind a view.
func (v *GhostView) Solved() *ghost.List { return v.table.List }
