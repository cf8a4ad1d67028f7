package wordlist

import (
	"bufio"
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/width"

	"github.com/wordlink/wordlink/rules/lexicon"
)

const byteOrderMark = "\ufeff"

var errOtherEncoding = unreadable("This file is not in UTF-8, UTF-16 or Windows-1252, so its letters would be misread. Save it as UTF-8.")

var looksLikeMarkup = regexp.MustCompile(`(?i)^<(\?xml|!doctype|html|svg|table|body)`)

// beyond1252 has languages whose own 8-bit encodings would pass for
// Windows-1252, with wrong letters.
var beyond1252 = strings.Fields("ar az be bg bs cs el fa he hr hu ja ko lt lv mk pl ro ru sk sl sr th tr uk vi zh")

// readText reads a file that is not packed.
func (c *collector) readText(file *bufio.Reader) error {
	start, _ := file.Peek(512)
	wide, name := widened(file, start)
	c.encoding = name
	text := bufio.NewReader(wide)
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
	return c.readLines(newLines(text, c.Language))
}

// widened turns UTF-16 and UTF-32 into UTF-8, and names the encoding.
func widened(file io.Reader, start []byte) (io.Reader, string) {
	begins := func(mark string) bool { return bytes.HasPrefix(start, []byte(mark)) }
	switch {
	case begins("\xff\xfe\x00\x00"), begins("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder().Reader(file), "UTF-32"
	case begins("\xfe\xff"), mostlyHighBytes(start, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(file), "UTF-16"
	case begins("\xff\xfe"), mostlyHighBytes(start, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(file), "UTF-16"
	}
	return file, "UTF-8"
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

// decoder reads each line as UTF-8 or, where it is not, as Windows-1252.
type decoder struct {
	language lexicon.Language
	// Of the lines that were not UTF-8: how many, their bytes, and those beyond ASCII.
	legacyLines, legacyBytes, accents int
}

func (d *decoder) decode(raw []byte) string {
	if utf8.Valid(raw) {
		if bytes.IndexByte(raw, 0xef) >= 0 { // the first byte of a full-width letter or digit
			return width.Fold.String(string(raw))
		}
		return string(raw)
	}
	d.legacyLines++
	d.legacyBytes += len(raw)
	var text strings.Builder
	for _, b := range raw {
		d.accents += int(b >> 7)
		text.WriteRune(charmap.Windows1252.DecodeByte(b))
	}
	return text.String()
}

// verify refuses text that can hardly have been Windows-1252: in no Western
// language are most letters accented.
func (d *decoder) verify() error {
	if d.legacyLines > 0 && slices.Contains(beyond1252, string(d.language)) || d.accents > 8 && d.accents > d.legacyBytes*2/3 {
		return errOtherEncoding
	}
	return nil
}
