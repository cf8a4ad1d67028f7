// Package roster reads a teacher's list of names, and the codes on the
// children's cards. It serves this program alone.
package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/names"
)

var (
	// marker is a list's number or bullet.
	marker = regexp.MustCompile(`^\s*(\(?\d+([.):]|\s+[-–]\s|\s|$)|[-–—*•·◦▪])\s*`)
	// title ends its line, or leads a row of names.
	title = regexp.MustCompile(`^[^,;\t]*:(\s+|$)`)
	// firstNames and otherHeadings head a register's columns.
	firstNames    = regexp.MustCompile(`(?i)^((first|given|preferred)[ _]?names?|forenames?|prénoms?|vornamen?|nombres?|voornaam|nome)$`)
	otherHeadings = regexp.MustCompile(`(?i)^((full |pupil |student |child )?names?|pupils?|students?|child|children|noms?|namen|élèves?|schüler|alumn[oa]s?)$`)
	separator     = regexp.MustCompile(`[,;\t،，、]`)
	lastOfSeveral = regexp.MustCompile(`(^|\s)(and|&|et|und)\s`)
)

// Split finds the names in pasted text: on lines of their own, between commas,
// or in a spreadsheet's column. It drops numbers, bullets and a heading.
func Split(pasted string) ([]string, error) {
	var rows [][]string
	for _, line := range strings.FieldsFunc(pasted, func(r rune) bool { return strings.ContainsRune("\n\r\v\u2028", r) }) {
		if row := cellsOf(line); len(filled(row)) > 0 {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return nil, nil
	}
	if column := headedColumn(rows[0]); column >= 0 && len(rows) > 1 {
		return columnOf(rows[1:], column), nil
	}
	if isRegister(rows, strings.Contains(pasted, "\t")) {
		return nil, fault.New(fault.AmbiguousList, "Each line has several parts, as in ‘%.60s’. Paste only the first names, one on each line.", strings.Join(filled(rows[0]), ", "))
	}
	return filled(slices.Concat(rows...)), nil
}

// cellsOf keeps the empty cells, so that a table's columns stay in line.
func cellsOf(line string) []string {
	cells := separator.Split(title.ReplaceAllString(line, ""), -1)
	if last := len(cells) - 1; last > 0 {
		cells = append(cells[:last], lastOfSeveral.Split(cells[last], 2)...)
	}
	for i, cell := range cells {
		cell = strings.TrimFunc(cell, isPadding)
		cells[i] = strings.TrimFunc(marker.ReplaceAllString(cell, ""), isPadding)
	}
	return cells
}

func isPadding(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '"' }

// filled leaves out the cells that cannot be a name, such as a date of birth.
func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !strings.ContainsFunc(cell, unicode.IsLetter) })
}

func headedColumn(row []string) int {
	if column := slices.IndexFunc(row, firstNames.MatchString); column >= 0 {
		return column
	}
	return slices.IndexFunc(row, otherHeadings.MatchString)
}

func columnOf(rows [][]string, column int) (found []string) {
	for _, row := range rows {
		switch cells := filled(row); {
		case len(cells) == 1:
			found = append(found, cells...)
		case column < len(row):
			found = append(found, row[column])
		}
	}
	return filled(found)
}

// isRegister spots lines such as "Jones, Amelia", which are not two children each.
func isRegister(rows [][]string, tabs bool) bool {
	return len(rows) > 1 && !slices.ContainsFunc(rows, func(row []string) bool {
		parts := len(filled(row))
		return parts < 2 || parts > 2 && !tabs
	})
}

// Clean is [names.Clean], with a refusal that says which name it means.
func Clean(typed string) (string, error) {
	name, err := names.Clean(typed)
	if err != nil && strings.TrimSpace(typed) != "" {
		return "", fault.New(fault.InvalidRequest, "‘%.40s’ cannot be used. %v", strings.ToValidUTF8(typed, "?"), err)
	}
	return name, err
}

// Same reports whether a class would take two names for one.
func Same(a, b string) bool { return strings.EqualFold(a, b) }

// Sorted is a list beside a class.
type Sorted struct {
	// Added are the names that the class lacks, and Known those that it has.
	Added, Known []string
	// Numbered are the added names that were given a number.
	Numbered []string
}

// Sort calls the list's second Sam "Sam 2", so that pasting it again adds nobody.
func Sort(class, list []string) (sorted Sorted, _ error) {
	var listed []string
	for _, typed := range list {
		stem, err := Clean(typed)
		if err != nil {
			return Sorted{}, err
		}
		name := stem
		for n := 2; holds(listed, name); n++ {
			name = names.Numbered(stem, n)
		}
		listed = append(listed, name)
		if holds(class, name) {
			sorted.Known = append(sorted.Known, name)
			continue
		}
		sorted.Added = append(sorted.Added, name)
		if name != stem {
			sorted.Numbered = append(sorted.Numbered, name)
		}
	}
	return sorted, nil
}

func holds(list []string, name string) bool {
	return slices.ContainsFunc(list, func(other string) bool { return Same(name, other) })
}
