package wordlist

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode"
)

// sampleSize is how many lines a layout is worked out from.
const sampleSize = 2000

// line is a line that says something: not blank, and not a comment.
type line struct {
	number int
	text   string
	// spaced is set if a blank line came just before.
	spaced bool
}

// lines yields a text's lines, and lets the first be looked at beforehand.
type lines struct {
	decode func([]byte) string
	// scanner is nil in a preview, which has only the lines ahead.
	scanner *bufio.Scanner
	number  int
	// ahead has been read from the scanner, but not yet yielded.
	ahead []line
	// hashNumbers is set if "#1 cat" is an item of this list, and no comment.
	hashNumbers bool
	comments    tally
}

func newLines(r io.Reader, decode func([]byte) string) *lines {
	l := &lines{decode: decode, scanner: bufio.NewScanner(r), hashNumbers: true}
	l.scanner.Buffer(nil, 3*MaxBytes+1) // a byte can become three in UTF-8
	l.scanner.Split(new(splitter).split)
	for len(l.ahead) < sampleSize {
		next, ok := l.scan()
		if !ok {
			break
		}
		l.ahead = append(l.ahead, next)
	}
	l.hashNumbers = share(l.ahead, func(l line) bool { return hashNumbered.MatchString(trim(l.text)) }) > 0.5
	l.ahead = slices.DeleteFunc(l.ahead, l.dropsComment)
	return l
}

func (l *lines) next() (line, bool) {
	if len(l.ahead) == 0 {
		return l.scan()
	}
	next := l.ahead[0]
	l.ahead = l.ahead[1:]
	return next, true
}

// all yields the lines that are left.
func (l *lines) all(yield func(line) bool) {
	for next, ok := l.next(); ok && yield(next); {
		next, ok = l.next()
	}
}

func (l *lines) scan() (line, bool) {
	spaced := false
	for l.scanner != nil && l.scanner.Scan() {
		l.number++
		text := strings.TrimPrefix(l.decode(l.scanner.Bytes()), byteOrderMark)
		next := line{number: l.number, text: text, spaced: spaced}
		if isEmpty(text) {
			spaced = true
		} else if !l.dropsComment(next) {
			return next, true
		}
	}
	return line{}, false
}

// splitter ends a line at LF, CRLF or CR. It remembers how much of an unfinished
// line it has searched, since a whole list may be on one.
type splitter struct{ searched int }

func (s *splitter) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	end := s.searched
	for end < len(data) && data[end] != '\n' && data[end] != '\r' {
		end++
	}
	if unfinished := end == len(data) || end == len(data)-1 && data[end] == '\r'; unfinished && !atEOF || len(data) == 0 {
		s.searched = end
		return 0, nil, nil
	}
	s.searched = 0
	if bytes.HasPrefix(data[end:], []byte("\r\n")) {
		return end + 2, data[:end], nil
	}
	return min(end+1, len(data)), data[:end], nil
}

// isEmpty also covers a spreadsheet's empty row, and the end mark of DOS.
func isEmpty(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !isBlank(r) && !strings.ContainsRune(",;|\"\x1a", r) })
}

func isBlank(r rune) bool {
	if r < unicode.MaxASCII {
		return r == ' ' || r >= '\t' && r <= '\r'
	}
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
}

func trim(text string) string { return strings.TrimFunc(text, isBlank) }
