package messages

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	verb = regexp.MustCompile(`%(?:\[(\d+)\])?([-+# 0-9.]*)(?:\[(\d+)\])?([a-zA-Z%])`)
	tag  = regexp.MustCompile(`<[^<>]*>`)
)

// verbs gives each argument's verb, by its place from 1.
func verbs(text string) map[int]string {
	found, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(text, -1) {
		if match[4] == "%" {
			continue
		}
		if index, err := strconv.Atoi(match[1] + match[3]); err == nil {
			next = index
		}
		found[next] = match[4]
		next++
	}
	return found
}

// tags lists a text's markup, in no order, and without the places of arguments.
func tags(text string) []string {
	return slices.Sorted(slices.Values(tag.FindAllString(verb.ReplaceAllString(text, "%$4"), -1)))
}

// mismatch says how a text fails to take the arguments of its key, or "". A
// form for one count may leave that count out.
func mismatch(key, text string, optional int) string {
	want, got := verbs(key), verbs(text)
	var args []any
	for place, kind := range want {
		for len(args) < place {
			args = append(args, "word")
		}
		switch kind {
		case "d":
			args[place-1] = 1
		case "f", "g":
			args[place-1] = 1.0
		case "c":
			args[place-1] = 'a'
		}
	}
	if _, kept := got[optional]; !kept {
		delete(want, optional)
	}
	switch worded := fmt.Sprintf(text, args...); {
	case strings.TrimSpace(text) == "":
		return "is empty"
	case !maps.Equal(want, got):
		return fmt.Sprintf("takes the arguments %v, not %v", got, want)
	case optional == 0 && strings.Contains(worded, "%!"):
		return fmt.Sprintf("comes out as %q", worded)
	case !slices.Equal(tags(key), tags(text)):
		return fmt.Sprintf("has the tags %v, not %v", tags(text), tags(key))
	}
	return ""
}

// Check lists what is wrong with a file's own messages: those that nothing
// says, and those that do not fit their keys.
func (f File) Check(used []Use) (faults []string) {
	said := map[string]bool{}
	for _, use := range used {
		said[use.Key] = true
	}
	for _, key := range slices.Sorted(maps.Keys(f)) {
		m := f[key]
		report := func(fault string) {
			if fault != "" {
				faults = append(faults, fmt.Sprintf("%q %s", key, fault))
			}
		}
		if !said[key] {
			report("is unused")
		}
		if m.Counts() && verbs(key)[m.Arg] != "d" {
			report(fmt.Sprintf("counts argument %d, which is no number", m.Arg))
		}
		report(mismatch(key, m.Text, 0))
		for _, form := range m.Forms {
			report(mismatch(key, form.Text, m.Arg))
		}
	}
	return faults
}

// Missing lists what a translation lacks: each message for players that it
// does not have, or has in one form where English needs two.
func (f File) Missing(used []Use, english File) (missing []Use) {
	for _, use := range used {
		m, listed := f[use.Key]
		if len(use.Files) > 0 && (!listed || english[use.Key].Counts() && !m.Counts()) {
			missing = append(missing, use)
		}
	}
	return missing
}
