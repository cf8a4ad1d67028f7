package wordlist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wordlink/wordlink/rules/lexicon"
)

// A word is in a tier if it is frequent enough, and among the most frequent.
// The sizes are near those of the built-in English lists.
var tierBars = []struct {
	tier       lexicon.Tier
	perMillion float64
	size       int
}{
	{lexicon.Familiar, 0.3, 40_000},
	{lexicon.Common, 5, 10_000},
}

var (
	wholeNumber = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}([,.' \x{a0}\x{202f}’]\d{3})+)$`)
	// failedNumber is what stands in a cell whose number is missing or spoilt.
	failedNumber  = regexp.MustCompile(`(?i)^(|-|nan|n/?a|null|none|-?inf(inity)?|#.+|.*\d.*)$`)
	decimalNumber = regexp.MustCompile(`^\d+([.,]\d+)?([eE][-+]?\d+)?$`)
)

func isNumber(text string) bool {
	return wholeNumber.MatchString(text) || decimalNumber.MatchString(text)
}

// countsOf finds a table's column of frequencies, and returns what reads it.
func countsOf(t table) func(row) uint64 {
	i := slices.IndexFunc(t.columns, func(c column) bool {
		if t.named() {
			return c.holdsNumbers() && isCountHeading(c.heading)
		}
		return c.holdsNumbers() && !c.numbersRows()
	})
	if i < 0 {
		return func(row) uint64 { return 0 }
	}
	// The whole column decides whether 1.234 is above a thousand or below two.
	if share(t.columns[i].cells, func(cell string) bool { return isNumber(cell) && !wholeNumber.MatchString(cell) }) > 0 {
		return func(r row) uint64 { return thousandths(r.cell(i)) }
	}
	return func(r row) uint64 { return whole(r.cell(i)) }
}

// numbersRows tells a column of row numbers, ranks or weeks from one of counts.
func (c column) numbersRows() bool {
	numbers := slices.DeleteFunc(slices.Clone(c.cells), func(cell string) bool { return !isNumber(cell) })
	for i := 1; i < len(numbers); i++ {
		if step := whole(numbers[i]) - whole(numbers[i-1]); step > 3 {
			return false
		}
	}
	return true
}

func whole(text string) uint64 {
	n, _ := strconv.ParseUint(strings.Map(func(r rune) rune { // too large a number comes back as the largest
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text), 10, 64)
	return n
}

func thousandths(text string) uint64 {
	if !decimalNumber.MatchString(text) {
		return whole(text) * 1000
	}
	value, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return uint64(min(value*1000, 1e19))
}

// Entries gives the words their tiers: from the list's counts if it has them,
// else from familiarFrom if that is not nil, else all common. A name or a
// sensitive word is never familiar; sensitive may be nil.
func (l *List) Entries(familiarFrom *lexicon.Lexicon, sensitive func(word string) bool) []lexicon.Entry {
	tierOfCount := l.tiersByCount()
	entries := make([]lexicon.Entry, len(l.Words))
	for i, word := range l.Words {
		entry := lexicon.Entry{Word: word, Tier: lexicon.Common}
		if l.Counts != nil {
			entry.Tier = tierOfCount(l.Counts[i])
		} else if familiarFrom != nil {
			entry.Tier = lexicon.Accepted
			if id, found := findIn(familiarFrom, word); found {
				entry = familiarFrom.Entry(id)
				entry.Word = word
			}
		}
		entry.Name = l.Names != nil && l.Names[i]
		if entry.Name || sensitive != nil && sensitive(word) {
			entry.Tier = lexicon.Accepted
		}
		entries[i] = entry
	}
	return entries
}

// findIn lets an exact word find its folded form.
func findIn(words *lexicon.Lexicon, word string) (lexicon.ID, bool) {
	if words.Language().IsFolded() {
		word = words.Language().Normalize(word)
	}
	return words.Find(word)
}

func (l *List) tiersByCount() func(count uint64) lexicon.Tier {
	sorted, total := slices.Sorted(slices.Values(l.Counts)), 0.0
	for _, count := range sorted {
		total += float64(count)
	}
	return func(count uint64) (tier lexicon.Tier) {
		for _, bar := range tierBars {
			if float64(count) >= total*bar.perMillion/1e6 && (len(sorted) <= bar.size || count > sorted[len(sorted)-1-bar.size]) {
				tier = bar.tier
			}
		}
		return tier
	}
}
