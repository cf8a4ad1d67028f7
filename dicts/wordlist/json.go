package wordlist

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/phrase"
)

// maxWrapperKeys is the most that an object has which only wraps the list.
const maxWrapperKeys = 12

var (
	jsonOpening = regexp.MustCompile(`^(\{|\[\s*(["\[{\]]|null|$|-?\d+\s*,))`)
	// jsonPreface is comments, or the fence that comes with text copied from Markdown.
	jsonPreface = regexp.MustCompile("^(\\s*(//|#|```).*\n)*\\s*")
	wrapperKeys = strings.Fields("words wordlist data items list results entries records rows values dictionary")
)

// value is a JSON value, with its key if it is in an object.
type value struct {
	line int
	key  string
	raw  []byte
}

func (v value) is(opening byte) bool { return v.raw[0] == opening }

// text is a string's content, or any other value as it is written.
func (v value) text() string {
	var text string
	if json.Unmarshal(v.raw, &text) != nil {
		return string(v.raw)
	}
	return text
}

// members yields what a valid array or object holds.
func (v value) members(yield func(value) bool) {
	d := json.NewDecoder(bytes.NewReader(v.raw))
	_, _ = d.Token() // the opening bracket
	for member, err := range sequence(d, v, v.is('{')) {
		if err != nil || !yield(member) {
			return
		}
	}
}

// sequence yields values from a decoder that reads within, until one fails.
func sequence(d *json.Decoder, within value, keyed bool) iter.Seq2[value, error] {
	return func(yield func(value, error) bool) {
		line, counted := within.line, 0
		for d.More() {
			var member value
			if keyed {
				key, _ := d.Token()
				member.key, _ = key.(string)
			}
			var raw json.RawMessage
			if err := d.Decode(&raw); err != nil {
				yield(member, err)
				return
			}
			start := int(d.InputOffset()) - len(raw)
			line += bytes.Count(within.raw[counted:start], []byte("\n"))
			counted, member.line, member.raw = start, line, raw
			if !yield(member, nil) {
				return
			}
		}
	}
}

// readJSON reads one JSON value, or JSON Lines.
func (c *collector) readJSON(text io.Reader) error {
	data, err := io.ReadAll(text)
	if err != nil {
		return err
	}
	whole := strings.TrimPrefix(c.decode(data), byteOrderMark)
	preface := jsonPreface.FindString(whole)
	file := value{line: 1 + strings.Count(preface, "\n"), raw: []byte(strings.TrimSuffix(trim(whole[len(preface):]), "```"))}
	top, count, err := validate(file)
	if err != nil {
		return err
	}
	if count > 1 {
		return c.readItems(func(yield func(value) bool) {
			for item, err := range sequence(json.NewDecoder(bytes.NewReader(file.raw)), file, false) {
				if err != nil || !yield(item) {
					return
				}
			}
		})
	}
	top = c.unwrap(top)
	if top.is('[') {
		return c.readItems(top.members)
	}
	c.layout = "JSON, keyed by word"
	for member := range top.members {
		count := uint64(0)
		if isNumber(string(member.raw)) {
			count = thousandths(string(member.raw))
		}
		c.add(member.line, member.key, count)
	}
	return nil
}

// validate returns the last of a file's top-level values, and their number.
func validate(file value) (last value, count int, err error) {
	d := json.NewDecoder(bytes.NewReader(file.raw))
	for last, err = range sequence(d, file, false) {
		count++
	}
	if err == nil {
		if _, err = d.Token(); errors.Is(err, io.EOF) && count > 0 {
			return last, count, nil
		}
	}
	return last, 0, unreadable("This seems to be JSON, but it is damaged: %v.", err)
}

// unwrap finds the list in an object such as {"name": "Pets", "words": [...]}.
func (c *collector) unwrap(v value) value {
	if !v.is('{') {
		return v
	}
	members := take(v.members, maxWrapperKeys+1)
	lists := slices.DeleteFunc(slices.Clone(members), func(m value) bool { return !m.is('[') && !m.is('{') })
	named := slices.IndexFunc(lists, func(m value) bool { return slices.Contains(wrapperKeys, strings.ToLower(m.key)) })
	if len(lists) == 1 && lists[0].is('[') {
		named = 0
	}
	if len(members) > maxWrapperKeys || named < 0 || len(lists) > 3 {
		return v
	}
	c.note("The words were taken from “%s”.", printable(clip(lists[named].key)))
	if inner := lists[named]; inner.is('[') || len(c.notes) > maxNesting {
		return inner
	}
	return c.unwrap(lists[named])
}

func take(values iter.Seq[value], n int) (first []value) {
	for v := range values {
		if first = append(first, v); len(first) == n {
			break
		}
	}
	return first
}

// readItems reads words, or records that make a table.
func (c *collector) readItems(items iter.Seq[value]) error {
	first := take(items, sampleSize)
	if share(first, func(v value) bool { return v.is('{') || v.is('[') }) < 0.5 {
		c.layout = "a JSON array of words"
		for item := range items {
			if item.is('"') {
				c.add(item.line, item.text(), 0)
			} else {
				c.skip(item.line, string(item.raw), phrase.Of("is not a string"))
			}
		}
		return nil
	}
	var keys []string
	sample := make([]row, len(first))
	for i, item := range first {
		sample[i] = recordRow(item, &keys)
	}
	t := tableOf(row{}, sample)
	if len(keys) > 0 {
		t = tableOf(row{number: -1, cells: keys}, sample) // the headings are on no line
	}
	read, err := c.rowReader(t)
	if err != nil {
		return err
	}
	c.encoding += " JSON"
	for item := range items {
		read(recordRow(item, &keys))
	}
	return nil
}

// recordRow lays a record out as cells, and adds any new key to keys.
func recordRow(record value, keys *[]string) row {
	r := row{number: record.line}
	if !record.is('{') && !record.is('[') {
		r.cells = []string{record.text()}
		return r
	}
	for member := range record.members {
		at := len(r.cells)
		if record.is('{') {
			if at = slices.Index(*keys, member.key); at < 0 && len(*keys) < maxColumns {
				at, *keys = len(*keys), append(*keys, member.key)
			}
		}
		if at < 0 || at >= maxColumns {
			continue
		}
		r.cells = append(r.cells, make([]string, max(at+1-len(r.cells), 0))...)
		if !member.is('t') && !member.is('f') { // true and false are no words
			r.cells[at] = trim(member.text())
		}
	}
	return r
}
