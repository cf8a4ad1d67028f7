package ghost

import rules "github.com/wordlink/wordlink/rules/ghost"

// Solved is the solved list behind a view.
func (v *View) Solved() *rules.List { return v.table.List }
