package source

import (
	"os"
	"regexp"
	"slices"
	"strings"
)

// affix is one rule of an .aff file.
type affix struct {
	strip, add string
	// condition has, for each letter at the word's edge, "a", ".", "[ab]" or "[^ab]".
	condition []string
	// next has the flags of the suffixes that may follow this one.
	next []string
}

type affixFile struct {
	flagKind           string
	prefixes, suffixes map[string][]affix
	needsAffix         string
	// unwanted flags mark misspellings, and symbols such as km.
	unwanted []string
}

// ReadHunspell visits the words of path.dic with the affixes of path.aff, both
// in UTF-8. Prefixes and second suffixes multiply a list many times over, so
// they count only where they are in use. The suffixes in skip, each written
// "stripped>added", never count.
func ReadHunspell(path string, skip []string, inUse Frequencies, visit Visit) error {
	rules, err := os.ReadFile(path + ".aff")
	if err != nil {
		return err
	}
	entries, err := os.ReadFile(path + ".dic")
	if err != nil {
		return err
	}
	a := parseAffixes(string(rules))
	for flag, suffixes := range a.suffixes {
		a.suffixes[flag] = slices.DeleteFunc(suffixes, func(x affix) bool { return slices.Contains(skip, x.strip+">"+x.add) })
	}
	for line := range strings.Lines(string(entries)) {
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		stem, written, _ := strings.Cut(fields[0], "/")
		flags := a.flags(written)
		if !isLowerCase(stem) || a.rejects(flags) {
			continue
		}
		a.inflect(stem, flags, inUse, visit)
		for _, flag := range flags {
			for _, prefix := range a.prefixes[flag] {
				if word, ok := prefix.before(stem); ok {
					a.inflect(word, flags, inUse, onlyInUse(word, inUse, visit))
				}
			}
		}
	}
	return nil
}

// onlyInUse weeds the forms of a prefixed word that nobody writes.
func onlyInUse(word string, inUse Frequencies, visit Visit) Visit {
	if inUse.Of(word) > 0 {
		return visit
	}
	return func(form, headword string) {
		if inUse.Of(form) > 0 {
			visit(form, headword)
		}
	}
}

func (a affixFile) inflect(stem string, flags []string, inUse Frequencies, visit Visit) {
	if !slices.Contains(flags, a.needsAffix) {
		visit(stem, stem)
	}
	a.eachSuffixed(stem, flags, func(form string, suffix affix) {
		if !slices.Contains(suffix.next, a.needsAffix) {
			visit(form, stem)
		}
		if inUse.Of(form) > 0 {
			a.eachSuffixed(form, suffix.next, func(longer string, _ affix) { visit(longer, stem) })
		}
	})
}

func (a affixFile) eachSuffixed(stem string, flags []string, do func(form string, suffix affix)) {
	letters := []rune(stem)
	for _, flag := range flags {
		for _, suffix := range a.suffixes[flag] {
			rest, ok := strings.CutSuffix(stem, suffix.strip)
			if ok && suffix.fits(letters[max(0, len(letters)-len(suffix.condition)):]) {
				do(rest+suffix.add, suffix)
			}
		}
	}
}

func (x affix) before(stem string) (string, bool) {
	rest, ok := strings.CutPrefix(stem, x.strip)
	return x.add + rest, ok && x.add != x.strip && x.fits([]rune(stem))
}

func (x affix) fits(letters []rune) bool {
	if len(letters) < len(x.condition) {
		return false
	}
	for i, class := range x.condition {
		if class != "." && strings.ContainsRune(class, letters[i]) == strings.HasPrefix(class, "[^") {
			return false
		}
	}
	return true
}

func parseAffixes(text string) affixFile {
	a := affixFile{prefixes: map[string][]affix{}, suffixes: map[string][]affix{}}
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		if len(fields) < 2 {
			continue
		}
		switch fields[0] {
		case "FLAG":
			a.flagKind = fields[1]
		case "NEEDAFFIX":
			a.needsAffix = fields[1]
		case "FORBIDDENWORD", "KEEPCASE":
			a.unwanted = append(a.unwanted, fields[1])
		case "PFX":
			a.addRule(a.prefixes, fields)
		case "SFX":
			a.addRule(a.suffixes, fields)
		}
	}
	return a
}

var conditionPart = regexp.MustCompile(`\[[^]]*]|.`)

// addRule reads "SFX flag strip add/flags condition", and passes over the
// shorter line that heads a flag's rules.
func (a affixFile) addRule(rules map[string][]affix, fields []string) {
	if len(fields) < 5 {
		return
	}
	add, next, _ := strings.Cut(fields[3], "/")
	rule := affix{
		strip: strings.TrimPrefix(fields[2], "0"), add: strings.TrimPrefix(add, "0"),
		condition: conditionPart.FindAllString(fields[4], -1), next: a.flags(next),
	}
	if isLowerCase(rule.add) && !a.rejects(rule.next) {
		rules[fields[1]] = append(rules[fields[1]], rule)
	}
}

func (a affixFile) rejects(flags []string) bool {
	return slices.ContainsFunc(flags, func(flag string) bool { return slices.Contains(a.unwanted, flag) })
}

func (a affixFile) flags(written string) []string {
	size := 1
	switch {
	case written == "":
		return nil
	case a.flagKind == "num":
		return strings.Split(written, ",")
	case a.flagKind == "long":
		size = 2
	}
	var flags []string
	for flag := range slices.Chunk([]rune(written), size) {
		flags = append(flags, string(flag))
	}
	return flags
}
