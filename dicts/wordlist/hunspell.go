package wordlist

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

var (
	// stemCount opens a .dic file. Hunspell ignores what follows the number.
	stemCount = regexp.MustCompile(`^\d+(\s.*|#.*)?$`)
	// bareCount is followed by nothing that could make it a title or an entry.
	bareCount = regexp.MustCompile(`^\d+(\t\d+)?\s*(#.*)?$`)
	// stemEnd is where a stem's flags begin, or a field such as po:noun.
	stemEnd = regexp.MustCompile(`[/\t]|\s+[a-z]{2}:`)
	flagged = regexp.MustCompile(`^[^\s/]+(/\S|\s+[a-z]{2}:\S)`)

	dicName  = regexp.MustCompile(`(?i)\.dic(\.gz)?$`)
	affixSet = regexp.MustCompile(`(?:^\x{feff}?|[\r\n])[ \t]*SET[ \t]+(\S+)`)
	// standardNames are for the encodings that Hunspell alone calls otherwise.
	standardNames = map[string]string{"microsoft-cp1251": "windows-1251", "tis620-2533": "tis-620"}
)

func isHunspell(sample []line) bool {
	if len(sample) < 2 || !stemCount.MatchString(trim(sample[0].text)) {
		return false
	}
	withFlags := share(sample[1:], func(l line) bool { return flagged.MatchString(l.text) })
	plain := share(sample[1:], func(l line) bool { return isWord(trim(l.text)) })
	return withFlags+plain >= usual && (bareCount.MatchString(trim(sample[0].text)) || withFlags > 0.2)
}

// readHunspell reads the .dic file of a spelling checker.
func (c *collector) readHunspell(l *lines) {
	c.layout = "a Hunspell dictionary"
	c.note("A Hunspell file holds stems only, so plurals and other endings are missing.")
	l.next() // the number of stems
	for next := range l.all {
		stem := trim(next.text)
		if end := stemEnd.FindStringIndex(stem); end != nil && end[0] > 0 {
			stem = stem[:end[0]]
		}
		c.add(next.number, stem, 0)
	}
}

// AffixEncoding is the encoding of a Hunspell .dic file in a folder: the SET of
// the .aff file of the same name. It is empty if there is none, or for any other list.
func AffixEncoding(folder fs.FS, list string) (string, error) {
	if !dicName.MatchString(list) {
		return "", nil
	}
	file, err := folder.Open(dicName.ReplaceAllString(list, ".aff"))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	defer file.Close()
	return readSet(file)
}

func readSet(affixes io.Reader) (string, error) {
	text, err := io.ReadAll(io.LimitReader(affixes, MaxBytes))
	if err != nil {
		return "", err
	}
	set := affixSet.FindSubmatch(text)
	if set == nil {
		return "", nil
	}
	name := string(set[1])
	return cmp.Or(standardNames[strings.ToLower(name)], name), nil
}

// useAffixFile takes the encoding of a zipped .dic file from the .aff file of
// the same name or else from any other, unless the caller named one.
func (c *collector) useAffixFile(archive *zip.Reader, list string) error {
	var affixes *zip.File
	for _, member := range archive.File {
		isAffixes := strings.EqualFold(path.Ext(member.Name), ".aff") && !strings.HasPrefix(path.Base(member.Name), ".")
		if isAffixes && (affixes == nil || member.Name == dicName.ReplaceAllString(list, ".aff")) {
			affixes = member
		}
	}
	if affixes == nil || c.named != nil || !dicName.MatchString(list) {
		return nil
	}
	file, err := affixes.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	name, err := readSet(file)
	if err != nil {
		return err
	}
	if c.useEncoding(name) != nil {
		return unreadable("The .aff file names the encoding %.40q, which is not known. Save the list as UTF-8, and send it alone.", name)
	}
	return nil
}
