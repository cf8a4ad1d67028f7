// Command generate builds the files under dicts/built.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/dicts/internal/snapshot"
	"github.com/wordlink/wordlink/dicts/internal/wordfile"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func read(path string) []string {
	data, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	return wordfile.Words(string(data))
}

func main() {
	out := slices.Concat(read("edits/blocked.txt"), read("edits/removed.txt"))
	sensitive := read("edits/sensitive.txt")
	for slug, kinds := range map[string]string{"en-us": "american", "en-kids": "american", "en-gb": "british", "en-large": "american british"} {
		entries := []lexicon.Entry{{Word: "axe", Tier: 1}, {Word: "grey", Tier: 1}, {Word: "donut", Tier: 1}}
		for _, kind := range strings.Fields("english " + kinds) {
			for _, level := range []int{10, 20, 35, 40, 50, 55, 60, 70} {
				if level > 60 && slug != "en-large" {
					continue
				}
				for _, word := range read(fmt.Sprintf("/usr/share/dict/scowl/%s-words.%d", kind, level)) {
					word = lexicon.English.Normalize(word)
					hidden := slices.Contains(sensitive, word)
					if lexicon.Validate(word) != nil || len(word) < 2 || slices.Contains(out, word) || hidden && slug == "en-kids" {
						continue
					}
					entry := lexicon.Entry{Word: word}
					if level <= 20 && !hidden {
						entry.Tier = lexicon.Common
					} else if level <= 35 && !hidden {
						entry.Tier = lexicon.Familiar
					}
					entries = append(entries, entry)
				}
			}
		}
		words, err := lexicon.New(lexicon.English, entries)
		if err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile("built/"+slug+".snapshot", snapshot.Encode(words), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
