// Command missing prints the messages that a language's file lacks, under the
// files that say them, as lines to translate and add to it. Then it prints what
// is wrong with the rest. Run it at the top of the project:
//
//	go run ./views/locale/internal/missing fr
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"strings"

	"github.com/wordlink/wordlink/views/locale/internal/keys"
	"github.com/wordlink/wordlink/views/locale/internal/messages"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("name one language, such as fr")
	}
	if err := report(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func report(code string) error {
	english, err := read("en")
	if err != nil {
		return err
	}
	translation, err := read(code)
	if err != nil {
		return err
	}
	used, err := keys.Find()
	if err != nil {
		return err
	}
	var heading string
	for _, use := range translation.Missing(used, english) {
		if files := strings.Join(use.Files, " "); files != heading {
			heading = files
			fmt.Printf("\n# %s\n", heading)
		}
		fmt.Printf("%s: %s,\n", quoted(use.Key), entry(use.Key, english[use.Key]))
	}
	for _, fault := range translation.Check(used) {
		fmt.Println(fault)
	}
	return nil
}

// read takes a file that is not there yet for an empty one.
func read(code string) (messages.File, error) {
	data, err := os.ReadFile("views/locale/messages/" + code + ".json") //nolint:gosec // the developer names the file
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return messages.Parse(data)
}

// entry is the message in English, in the shape that its translation takes.
func entry(key string, m messages.Message) string {
	if !m.Counts() {
		return quoted(cmp.Or(m.Text, key))
	}
	fields := map[string]any{"other": m.Text}
	if m.Arg > 1 {
		fields["arg"] = m.Arg
	}
	for _, form := range m.Forms {
		fields[form.When] = form.Text
	}
	return quoted(fields)
}

func quoted(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // texts and numbers always encode
	return strings.TrimSpace(text.String())
}
