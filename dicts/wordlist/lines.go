package wordlist

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/rules/lexicon"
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
	decoder
	// scanner is nil in a preview, which has only the lines ahead.
	scanner *bufio.Scanner
	number  int
	// ahead has been read from the scanner, but not yet yielded.
	ahead []line
}

func newLines(r io.Reader, language lexicon.Language) *lines {
	l := &lines{decoder: decoder{language: language}, scanner: bufio.NewScanner(r)}
	l.scanner.Buffer(nil, 2*MaxBytes) // UTF-16 can grow by half as UTF-8
	l.scanner.Split(new(splitter).split)
	for len(l.ahead) < sampleSize {
		next, ok := l.scan()
		if !ok {
			break
		}
		l.ahead = append(l.ahead, next)
	}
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
		if isEmpty(text) {
			spaced = true
		} else if !isComment(text) {
			return line{number: l.number, text: text, spaced: spaced}, true
		}
	}
	return line{}, false
}

func (l *lines) err() error {
	if err := l.scanner.Err(); err != nil {
		return err
	}
	return l.verify()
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

// isComment spares the heading "#" of a column of row numbers.
func isComment(text string) bool {
	text = trim(text)
	rest, found := strings.CutPrefix(text, "#")
	return strings.HasPrefix(text, "//") || found && (rest == "" || !strings.ContainsAny(rest[:1], delimiters))
}

func isBlank(r rune) bool {
	if r < unicode.MaxASCII {
		return r == ' ' || r >= '\t' && r <= '\r'
	}
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
}

func trim(text string) string { return strings.TrimFunc(text, isBlank) }
