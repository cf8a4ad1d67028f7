package wordlist

import (
	"bufio"
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/width"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
)

const (
	byteOrderMark = "\ufeff"
	// maxExamples is how many words show what Windows-1252 made of a file.
	maxExamples = 5
)

var looksLikeMarkup = regexp.MustCompile(`(?i)^<(\?xml|!doctype|html|svg|table|body)`)

// useEncoding has the text read in an encoding, unless the name is empty.
func (c *collector) useEncoding(name string) error {
	if name == "" {
		return nil
	}
	named, err := htmlindex.Get(name)
	if err != nil {
		return fault.New(fault.InvalidRequest, "The encoding %.40q is not known. Give a name such as utf-8, iso-8859-3 or windows-1251.", name)
	}
	c.named, c.Encoding = named, name
	return nil
}

// readText reads a file that is not packed.
func (c *collector) readText(file *bufio.Reader) error {
	start, _ := file.Peek(512)
	chosen, name := c.encodingOf(start)
	c.encoding = name
	text := bufio.NewReader(chosen.NewDecoder().Reader(file))
	start, _ = text.Peek(512)
	if bytes.IndexByte(start, 0) >= 0 {
		return notAList("a binary file")
	}
	switch opening := strings.TrimLeft(string(start), " \t\r\n"+byteOrderMark); {
	case jsonOpening.MatchString(opening[len(jsonPreface.FindString(opening)):]):
		return c.readJSON(text)
	case looksLikeMarkup.MatchString(opening):
		return notAList("a web page or XML")
	}
	return c.readLines(text)
}

// encodingOf puts a file's byte order mark before the encoding that was named.
func (c *collector) encodingOf(start []byte) (encoding.Encoding, string) {
	begins := func(mark string) bool { return bytes.HasPrefix(start, []byte(mark)) }
	unnamed := c.named == nil
	switch {
	case begins("\xff\xfe\x00\x00"), begins("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), "UTF-32"
	case begins("\xfe\xff"), unnamed && mostlyHighBytes(start, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "UTF-16"
	case begins("\xff\xfe"), unnamed && mostlyHighBytes(start, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16"
	case begins(byteOrderMark), unnamed:
		return encoding.Nop, "UTF-8"
	}
	return c.named, strings.ToUpper(trim(c.Encoding))
}

// mostlyHighBytes tells UTF-16 that has no byte order mark. Every other byte
// of it is the high half of a character, and for alphabets that is under 7.
func mostlyHighBytes(start []byte, first int) bool {
	high := 0
	for i := first; i < len(start); i += 2 {
		if start[i] < 7 {
			high++
		}
	}
	return high > len(start)*2/5
}

// decode reads as Windows-1252 what is not UTF-8 by now, for want of a named encoding.
func (c *collector) decode(raw []byte) string {
	if !utf8.Valid(raw) {
		raw, _ = charmap.Windows1252.NewDecoder().Bytes(raw) // every byte has a reading
		c.encoding = "Windows-1252"
		c.keepExamples(string(raw))
	}
	if bytes.IndexByte(raw, 0xef) >= 0 { // the first byte of a full-width letter or digit
		return width.Fold.String(string(raw))
	}
	return string(raw)
}

// keepExamples keeps words that each show another letter beyond ASCII.
func (c *collector) keepExamples(text string) {
	isNew := func(r rune) bool { return r >= utf8.RuneSelf && !strings.ContainsRune(c.shown, r) }
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < 'A' || r == '|' }) {
		if len(c.examples) == maxExamples {
			return
		}
		if word = clip(word); strings.ContainsFunc(word, isNew) {
			c.examples, c.shown = append(c.examples, printable(word)), c.shown+word
		}
	}
}

// encodingNote has no key unless Windows-1252 was assumed.
func (c *collector) encodingNote() phrase.Phrase {
	if len(c.examples) == 0 {
		return phrase.Phrase{}
	}
	return phrase.Of("This file is not in UTF-8, so it was read as Windows-1252, which gives “%s”. If that looks wrong, save it as UTF-8.",
		strings.Join(c.examples, ", "))
}
