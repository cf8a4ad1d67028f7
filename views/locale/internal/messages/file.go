// Package messages reads a language's message file, and checks it against the
// keys that the source uses.
package messages

import (
	"cmp"
	"encoding/json"
	"fmt"
)

// File has a language's messages, by key.
type File map[string]Message

// Message is one text or, if it counts something, a text for each form.
type Message struct {
	// Text serves every count that has no form of its own.
	Text string
	// Arg is the argument that is counted, from 1.
	Arg   int
	Forms []Form
}

// Form is the text for an exact count, such as "=0", or for one of CLDR's
// plural categories.
type Form struct{ When, Text string }

// Counts reports whether the text depends on a number.
func (m Message) Counts() bool { return m.Arg > 0 }

// Cases lists the forms as plural.Selectf takes them.
func (m Message) Cases() (cases []any) {
	for _, form := range m.Forms {
		cases = append(cases, form.When, form.Text)
	}
	return append(cases, "other", m.Text)
}

// formsInOrder has exact counts first, since the first form that fits is used.
var formsInOrder = []string{"=0", "=1", "zero", "one", "two", "few", "many"}

// Parse reads a message file. A message with no "other" has its key for that.
func Parse(data []byte) (File, error) {
	var entries map[string]any
	if err := json.Unmarshal(data, &entries); err != nil {
		return nil, err
	}
	file := make(File, len(entries))
	for key, entry := range entries {
		switch entry := entry.(type) {
		case string:
			file[key] = Message{Text: entry}
		case map[string]any:
			m, err := parseForms(key, entry)
			if err != nil {
				return nil, err
			}
			file[key] = m
		default:
			return nil, fmt.Errorf("%q is neither a text nor a set of forms", key)
		}
	}
	return file, nil
}

func parseForms(key string, fields map[string]any) (Message, error) {
	take := func(name string) string {
		text, ok := fields[name].(string)
		if ok {
			delete(fields, name)
		}
		return text
	}
	m := Message{Text: cmp.Or(take("other"), key), Arg: 1}
	if arg, ok := fields["arg"].(float64); ok && arg >= 1 {
		m.Arg = int(arg)
		delete(fields, "arg")
	}
	for _, when := range formsInOrder {
		if text := take(when); text != "" {
			m.Forms = append(m.Forms, Form{when, text})
		}
	}
	if len(fields) > 0 {
		return m, fmt.Errorf("%q has what is not a form: %v", key, fields)
	}
	return m, nil
}

// Use is a key that the source says.
type Use struct {
	Key string
	// Files say it to players or teachers. A key for admins alone has none.
	Files []string
}
