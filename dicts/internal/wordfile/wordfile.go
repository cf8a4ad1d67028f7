// Package wordfile reads the commented data files under dicts/edits.
package wordfile

import (
	"slices"
	"strings"
)

// Lines splits each line into its fields. A # starts a comment, and lines
// with nothing else on them are left out.
func Lines(text string) [][]string {
	var lines [][]string
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		if fields := strings.Fields(line); len(fields) > 0 {
			lines = append(lines, fields)
		}
	}
	return lines
}

// Words lists the fields of all lines, sorted and without repeats.
func Words(text string) []string {
	words := slices.Concat(Lines(text)...)
	slices.Sort(words)
	return slices.Compact(words)
}
