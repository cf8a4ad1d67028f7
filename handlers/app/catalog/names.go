package catalog

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// NameKey is a dictionary's name without the case and the spacing that a reader overlooks.
func NameKey(name string) string {
	return norm.NFC.String(strings.ToLower(strings.Join(strings.Fields(name), " ")))
}
