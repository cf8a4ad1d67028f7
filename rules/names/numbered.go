package names

import (
	"fmt"
	"strings"
)

// Numbered is the name of the nth player who asks for it: Sam, and then Sam 2.
func Numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	runes := []rune(name)
	stem := runes[:min(len(runes), MaxLength-len(" 1000"))]
	return fmt.Sprintf("%s %d", strings.TrimSpace(string(stem)), n)
}
