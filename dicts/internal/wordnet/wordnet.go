// Package wordnet reads the WordNet 3.0 database files, for the generator of
// the built-in dictionaries.
package wordnet

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Part is a part of speech.
type Part string

// The parts of speech that WordNet covers.
const (
	Noun      Part = "noun"
	Verb      Part = "verb"
	Adjective Part = "adjective"
	Adverb    Part = "adverb"
)

// Parts lists the parts of speech, in the order that settles a tie.
var Parts = []Part{Noun, Adjective, Verb, Adverb}

var fileNames = map[Part]string{Noun: "noun", Verb: "verb", Adjective: "adj", Adverb: "adv"}

// Lemma is a base form as one part of speech.
type Lemma struct {
	Word string
	Part Part
}

// Sense is one meaning, which several words may share.
type Sense struct {
	Synonyms []string
	// Gloss is the definition, without its examples.
	Gloss string
	// Offensive marks what WordNet files as obscene, disparaging or a slur.
	Offensive bool
}

// Database is the whole of WordNet, less its proper names.
type Database struct {
	senses    map[Lemma][]Sense
	uses      map[Lemma]int
	irregular map[string][]Lemma
}

// Open reads the files in a directory such as /usr/share/wordnet.
func Open(dir string) (*Database, error) {
	db := &Database{senses: map[Lemma][]Sense{}, uses: map[Lemma]int{}, irregular: map[string][]Lemma{}}
	for _, part := range Parts {
		if err := db.readSenses(dir, part); err != nil {
			return nil, err
		}
		if err := db.readIrregular(dir, part); err != nil {
			return nil, err
		}
	}
	return db, db.readUses(dir)
}

// Senses lists a lemma's meanings, the most frequent first.
func (db *Database) Senses(l Lemma) []Sense { return db.senses[l] }

// Uses is how often the lemma occurs in WordNet's tagged texts.
func (db *Database) Uses(l Lemma) int { return db.uses[l] }

func (db *Database) readSenses(dir string, part Part) error {
	byOffset := map[string]Sense{}
	err := eachLine(dir, "data."+fileNames[part], func(line string) {
		offset, _, _ := strings.Cut(line, " ")
		byOffset[offset] = parseSense(line)
	})
	if err != nil {
		return err
	}
	return eachLine(dir, "index."+fileNames[part], func(line string) {
		fields := strings.Fields(line)
		lemma := Lemma{fields[0], part}
		count, _ := strconv.Atoi(fields[2])
		for _, offset := range fields[len(fields)-count:] {
			// The index is in lower case, so it files Ate the goddess under ate.
			if sense := byOffset[offset]; slices.Contains(sense.Synonyms, lemma.Word) {
				db.senses[lemma] = append(db.senses[lemma], sense)
			}
		}
	})
}

// offensiveUsages point to the synsets obscenity, disparagement and ethnic slur.
var offensiveUsages = []string{";u 07124340", ";u 06717170", ";u 06718862"}

func parseSense(line string) Sense {
	head, gloss, _ := strings.Cut(line, " | ")
	gloss, _, _ = strings.Cut(gloss, `"`)
	sense := Sense{
		Gloss: strings.ReplaceAll(strings.TrimRight(strings.TrimSpace(gloss), " ;:,("), "`", "'"),
		Offensive: slices.ContainsFunc(offensiveUsages, func(pointer string) bool {
			return strings.Contains(head, pointer)
		}),
	}
	fields := strings.Fields(head)
	count, _ := strconv.ParseInt(fields[3], 16, 0)
	for i := range int(count) {
		word, _, _ := strings.Cut(fields[4+2*i], "(")
		sense.Synonyms = append(sense.Synonyms, word)
	}
	return sense
}

func (db *Database) readIrregular(dir string, part Part) error {
	return eachLine(dir, fileNames[part]+".exc", func(line string) {
		fields := strings.Fields(line)
		for _, base := range fields[1:] {
			db.irregular[fields[0]] = append(db.irregular[fields[0]], Lemma{base, part})
		}
	})
}

func (db *Database) readUses(dir string) error {
	byDigit := map[byte]Part{'1': Noun, '2': Verb, '3': Adjective, '4': Adverb, '5': Adjective}
	return eachLine(dir, "cntlist.rev", func(line string) {
		fields := strings.Fields(line)
		word, key, _ := strings.Cut(fields[0], "%")
		count, _ := strconv.Atoi(fields[2])
		db.uses[Lemma{word, byDigit[key[0]]}] += count
	})
}

// eachLine visits a file's lines, but for the indented licence at its top.
func eachLine(dir, name string, visit func(line string)) error {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		return fmt.Errorf("reading WordNet (Debian's wordnet-base): %w", err)
	}
	for line := range strings.Lines(string(data)) {
		if line[0] != ' ' {
			visit(line)
		}
	}
	return nil
}
