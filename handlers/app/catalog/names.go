package catalog

import (
	"strings"

	"github.com/wordlink/wordlink/rules/line"
)

// NameKey is a dictionary's name without the case and the spacing that a reader overlooks.
func NameKey(name string) string { return strings.ToLower(line.Tidy(name)) }
