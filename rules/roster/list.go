// Package roster reads a teacher's list of names, and the codes on the
// children's cards. It serves this program alone.
package roster

import (
	"encoding/csv"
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
	firstNames    = regexp.MustCompile(`(?i)^((legal |preferred )?((first|given|preferred)[ _]?names?|forenames?)|first|prénoms?|vornamen?|nombres?|voornaam|(primeiro )?nome)$`)
	otherHeadings = regexp.MustCompile(`(?i)^((full |pupil |student |child )?names?|pupils?|students?|child|children|noms?|namen|élèves?|schüler|alumn[oa]s?|alun[oa]s?)$`)
	// particular is what a register has beside a name: a class, a date or a letter.
	particular    = regexp.MustCompile(`^(\pL|\pL?\d.*|(?i:year|grade|class) \d.*)$`)
	separator     = regexp.MustCompile(`[,;\t،，、]`)
	lastOfSeveral = regexp.MustCompile(`(^|\s)(and|&|et|und|y|e)\s`)
)

// mostTitleLines is how many lines may stand above a table's headings.
const mostTitleLines = 3

// Split finds the names in pasted text: on lines of their own, between commas,
// or in a spreadsheet's column. It drops numbers, bullets and a heading.
func Split(pasted string) ([]string, error) {
	lines := strings.FieldsFunc(pasted, func(r rune) bool { return strings.ContainsRune("\n\r\v\u2028", r) })
	lines = slices.DeleteFunc(lines, func(line string) bool { return len(namesIn(line)) == 0 })
	for i := range min(mostTitleLines+1, len(lines)-1) {
		if found, headed := columnUnder(lines[i], lines[i+1:]); headed {
			return found, nil
		}
	}
	if records := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !isRecord(line) }); mostOf(len(records), len(lines)) {
		return nil, fault.New(fault.AmbiguousList,
			"Each line has several parts, as in ‘%.60s’. Paste only the first names, or add a top line that names the parts, such as ‘Surname, First name’.",
			strings.Join(namesIn(records[0]), ", "))
	}
	return namesIn(lines...), nil
}

// mostOf reports whether enough lines have a shape for it to be the list's.
func mostOf(some, all int) bool { return some > 1 && 2*some > all }

func namesIn(lines ...string) (found []string) {
	for _, line := range lines {
		found = append(found, filled(cellsOf(line))...)
	}
	return found
}

func cellsOf(line string) []string {
	cells := separator.Split(title.ReplaceAllString(line, ""), -1)
	if last := len(cells) - 1; last > 0 {
		cells = append(cells[:last], lastOfSeveral.Split(cells[last], 2)...)
	}
	return trimmed(cells)
}

func trimmed(cells []string) []string {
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

// columnUnder reads a table, if the heading is one that has a column of names.
func columnUnder(heading string, lines []string) (found []string, headed bool) {
	delimiter := '\t'
	if at := strings.IndexAny(heading, "\t;,"); at >= 0 {
		delimiter = rune(heading[at])
	}
	headings := fieldsOf(heading, delimiter)
	column := slices.IndexFunc(headings, firstNames.MatchString)
	if column < 0 {
		column = slices.IndexFunc(headings, otherHeadings.MatchString)
	}
	if column < 0 {
		return nil, false
	}
	var cells []string
	for _, line := range lines {
		switch row := fieldsOf(line, delimiter); {
		case len(filled(row)) == 1:
			cells = append(cells, filled(row)...)
		case column < len(row):
			cells = append(cells, row[column])
		}
	}
	return givenNames(cells), true
}

// fieldsOf keeps the empty cells, so that a table's columns stay in line.
func fieldsOf(line string, delimiter rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = delimiter, true
	fields, _ := reader.Read() // with lazy quotes, any line is a record
	return trimmed(fields)
}

// givenNames reads a column of names, in which "Jones, Amelia" is one child.
func givenNames(cells []string) (found []string) {
	for _, cell := range cells {
		parts := namesIn(cell)
		if len(parts) == 2 && len(cells) > 1 {
			parts = parts[1:]
		}
		found = append(found, parts...)
	}
	return found
}

// isRecord spots a line such as "Jones, Amelia" or "Li,Zoë,2B", which is one child and not several.
func isRecord(line string) bool {
	parts := namesIn(line)
	return len(parts) == 2 || len(parts) > 2 && (strings.Contains(line, "\t") || slices.ContainsFunc(cellsOf(line)[1:], particular.MatchString))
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
