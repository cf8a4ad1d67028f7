// Command generate builds the files under dicts/built from Debian's scowl and
// wordnet-base packages and the files under dicts/edits. It runs in dicts,
// by go generate.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/wordlink/wordlink/dicts/internal/snapshot"
	"github.com/wordlink/wordlink/dicts/internal/wordnet"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const (
	debianSCOWL   = "/usr/share/dict/scowl"
	debianWordNet = "/usr/share/wordnet"
)

func main() {
	scowlDir := flag.String("scowl", debianSCOWL, "the directory of SCOWL's lists")
	wordnetDir := flag.String("wordnet", debianWordNet, "the directory of WordNet's database")
	flag.Parse()
	log.SetFlags(0)

	files, err := build(*scowlDir, *wordnetDir, "edits")
	if err != nil {
		log.Fatal(err)
	}
	for name, data := range files {
		//nolint:gosec // These are source files, for anyone to read.
		if err := os.WriteFile(filepath.Join("built", name), data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// english is all that the generator knows.
type english struct {
	american, british levels
	wordnet           *wordnet.Database
	edits             edits
	knownBases        map[string][]wordnet.Lemma
}

// build makes every file of dicts/built, by name.
func build(scowlDir, wordnetDir, editsDir string) (map[string][]byte, error) {
	e, err := readEnglish(scowlDir, wordnetDir, editsDir)
	if err != nil {
		return nil, err
	}
	american := e.dictionary(e.american, e.edits.americanDesk)
	large := e.large(american)
	if err := e.edits.checkSpelling(american, large); err != nil {
		return nil, err
	}
	britishKids, err := e.britishKids()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for slug, words := range map[string]tiers{
		"en-us":      american,
		"en-gb":      e.dictionary(e.british, e.edits.britishDesk),
		"en-large":   large,
		"en-kids":    e.kids(american),
		"en-kids-gb": britishKids,
	} {
		list, err := lexicon.New(lexicon.English, e.entries(words))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", slug, err)
		}
		files[slug+".snapshot"] = snapshot.Encode(list)
	}
	files["definitions.tsv.gz"], err = e.definitions(large)
	return files, err
}

func readEnglish(scowlDir, wordnetDir, editsDir string) (*english, error) {
	e := english{knownBases: map[string][]wordnet.Lemma{}}
	var err error
	if e.american, err = readSCOWL(scowlDir, "american"); err != nil {
		return nil, err
	}
	if e.british, err = readSCOWL(scowlDir, "british"); err != nil {
		return nil, err
	}
	if e.wordnet, err = wordnet.Open(wordnetDir); err != nil {
		return nil, err
	}
	e.edits, err = readEdits(editsDir)
	return &e, err
}
