package wordlist_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/rules/fault"
)

// wantWords reads each file, and wants its words in order with nothing skipped.
func wantWords(t *testing.T, o wordlist.Options, files map[string]string) {
	t.Helper()
	o.KeepOrder = true
	for file, want := range files {
		list, err := wordlist.Read(strings.NewReader(file), o)
		if err != nil {
			t.Errorf("%.80q: %v", file, err)
		} else if got := strings.Join(list.Words, " "); got != want || list.Skipped > 0 {
			t.Errorf("%.80q gave %q and skipped %v, want %q", file, got, list.Problems, want)
		}
	}
}

func TestACellOrANumberThatBeginsWithAHashIsNoComment(t *testing.T) {
	wantWords(t, wordlist.Options{}, map[string]string{
		"Week,Word\n1,cat\n#N/A,hat":           "cat hat",
		"#REF!;cat\n2;hat\n#NV;mat\n#####;rat": "cat hat mat rat",
		"#1 cat":                               "cat",
		"Pets\n#1 cat\n#2. dog\n# 3 hen":       "cat dog hen",
		"#1 cat #2 dog #3 hen":                 "cat dog hen",
		"#1,cat\n#2,dog":                       "cat dog",
		"#1\tcat\n#2\tdog":                     "cat dog",
		"#1 pets\ncat #2 of mine\ndog":         "cat dog",
		"#cow, pig, ox\ncat, dog, hen":         "cat dog hen",
		workbook([]any{"Week", "Word"}, []any{1, "cat"}, []any{"#N/A", "hat"}): "cat hat",
	})
	for _, file := range []string{"cat\n#N/A\nhat", "cat, #DIV/0!, hat"} {
		list := read(t, file, wordlist.Options{})
		same(t, list.Words, []string{"cat", "hat"})
		same(t, list.Skipped, 1)
	}
}

func TestWordsAfterALabelAreRead(t *testing.T) {
	const all = "cat hat mat dog log fog"
	wantWords(t, wordlist.Options{}, map[string]string{
		"Short a: cat, hat, mat\nShort o: dog, log, fog":                all,
		"Phonics\n\nShort a: cat, hat and mat.\nShort o: dog, log, fog": all,
		"Short a: cat hat mat\nShort o: dog log fog":                    all,
		"Week 1 - cat, hat, mat\nWeek 2 - dog, log\nWeek 3 - fog":       all,
		"Monday: cat, hat, mat\nTuesday: dog, log, fog":                 all,
		"at: cat, hat, mat\nog: dog, log, fog":                          all,
		"Short a: cat, hat, mat,\ndog, log, fog":                        all,
		"Short a:\ncat hat mat\nShort o:\ndog log fog":                  all,
		"Short a:\ncat\nhat\nmat\n\nShort o:\ndog\nlog\nfog":            all,
		"words: cat, hat, mat, dog, log, fog":                           all,
		"Spelling list: week three\n\ncat\nhat\nmat\ndog\nlog\nfog":     all,
		"cat: feline, pet\ndog: canine, hound":                          "cat dog",
		"Cat: a small pet, often furry\nDog: a pet that barks, often":   "cat dog",
	})
}

func TestAColonInAFirstCellIsNoLabel(t *testing.T) {
	wantWords(t, wordlist.Options{}, map[string]string{
		"10:30,cat\n11:00,dog":                                 "cat dog",
		"Unit 1: Pets,cat\nUnit 1: Pets,dog\nUnit 2: Farm,hen": "cat dog hen",
		"Topic,Word\nUnit 1: pets,cat\nUnit 2: farm,hen":       "cat hen",
	})
}

func TestAPhraseInAGroupCostsNoOtherWord(t *testing.T) {
	list := read(t, "Short a: cat, hat\nShort o: dog, hot pot", wordlist.Options{})
	same(t, list.Words, []string{"cat", "dog", "hat"})
	same(t, list.Skipped, 1)
}

func TestAHeadingAmongRunsOfWordsIsNotSplitIntoWords(t *testing.T) {
	list := read(t, "Short a\ncat, hat\nShort o\ndog, log", wordlist.Options{})
	same(t, list.Words, []string{"cat", "dog", "hat", "log"})
}

func TestNoBreakSpacesAreSpaces(t *testing.T) {
	for _, file := range []string{"Week 1 - cat, dog and hen\nWeek 2 - owl", "#1 cat\n#2 dog\n#3 hen\n#4 owl", "cat, dog and hen\nowl, cat or dog"} {
		wantWords(t, wordlist.Options{}, map[string]string{strings.ReplaceAll(file, " ", "\u00a0"): "cat dog hen owl"})
	}
}

func TestAColumnSettlesWhetherALabelIsTheWord(t *testing.T) {
	wantWords(t, wordlist.Options{Column: "1"}, map[string]string{"Big: huge, vast, great\nWee: tiny, small, little": "big wee"})
	wantWords(t, wordlist.Options{Column: "2"}, map[string]string{"pets: cat, dog\nbirds: hen": "cat dog hen"})
}

func TestAConjunctionPartsTheLastTwoWords(t *testing.T) {
	wantWords(t, wordlist.Options{}, map[string]string{
		"rain, said and ship":                   "rain said ship",
		"rain, said, and ship.":                 "rain said ship",
		"rain, said & ship\ncat, dog or hen":    "rain said ship cat dog hen",
		"the, and, or":                          "the and or",
		"cat,soft and warm\ndog,big and hungry": "cat dog",
	})
}

func TestWhatIsLeftOutIsQuotedInANote(t *testing.T) {
	for file, want := range map[string]string{
		"1,cat\n2,dog,hen\n3,owl":              "Only column 2 was read, which leaves out such text as “hen” on line 2.",
		"cat\n#dog\nhen":                       "Line 2, “#dog”, was taken for a comment.",
		"// a\ncat\n# b\n# c":                  "Line 1, “// a”, and 2 more were taken for comments.",
		"Short a: cat, hat\nShort o: dog, log": "On line 1, “Short a” was taken for a heading, like 1 more.",
		"pets: cat, dog\nbirds: hen, owl":      "Line 1, “pets: cat, dog”, was taken for a word and its definition. To read what follows the first word, name column 2.",
	} {
		same(t, read(t, file, wordlist.Options{}).Notes, []string{want})
	}
}

func TestAHunspellCountMayHaveMoreAfterIt(t *testing.T) {
	wantWords(t, wordlist.Options{}, map[string]string{
		"3 # made here\ncat/1,2\ndog/3,4,5\nhens st:hen": "cat dog hens",
		"3\t1\ncat\ndog\nhen/AB":                         "cat dog hen",
		"3 stems\ncat/A\ndog/B\nhen po:noun/bird":        "cat dog hen",
		"3 cat\n2 dog\n9 hen":                            "cat dog hen",
	})
}

// esperanto is ĉu and ŝi in ISO 8859-3.
const esperanto = "2\n\xe6u/A\n\xfei\n"

func TestTextIsReadInTheEncodingThatIsNamed(t *testing.T) {
	wantWords(t, wordlist.Options{Language: "eo", Encoding: "iso-8859-3"}, map[string]string{
		esperanto: "ĉu ŝi", gzipped(esperanto): "ĉu ŝi", "[\"\xe6u\"]": "ĉu", "\ufeffĉu": "ĉu", workbook([]any{"ĉu"}): "ĉu",
		zipped("eo.aff", "SET KOI8-R", "eo.dic", esperanto): "ĉu ŝi",
	})
	list := read(t, "cat\nd\xf6g", wordlist.Options{Encoding: "utf-8"})
	same(t, list.Problems[0].Reason, "has a letter that is damaged or in another encoding")
	same(t, list.EncodingNote, "")
	_, err := wordlist.Read(strings.NewReader("cat"), wordlist.Options{Encoding: "klingon"})
	same(t, fault.CodeOf(err), fault.InvalidRequest)
}

func TestAnAffixFileNamesTheEncodingOfItsDictionary(t *testing.T) {
	wantWords(t, wordlist.Options{Language: "eo"}, map[string]string{
		zipped("eo/eo.dic", esperanto, "a.aff", "SET UTF-8", "eo/eo.aff", "# SET UTF-8\r\nSET\tISO8859-3\r\n"): "ĉu ŝi",
		zipped("ru.aff", "SET microsoft-cp1251", "ru.dic", "1\n\xea\xee\xf2"):                                  "кот",
		zipped("eo.aff", "SET ISO8859-3", "eo.txt", "ĉu"):                                                      "ĉu",
	})
	_, err := wordlist.Read(strings.NewReader(zipped("a.aff", "SET ISCII", "a.dic", "cat")), wordlist.Options{})
	same(t, fault.CodeOf(err), fault.UnreadableList)

	folder := fstest.MapFS{"eo.aff": {Data: []byte("\ufeffSET ISO8859-3\n")}}
	for list, want := range map[string]string{"eo.dic": "ISO8859-3", "eo.dic.gz": "ISO8859-3", "eo.txt": "", "da.dic": ""} {
		same(t, must(wordlist.AffixEncoding(folder, list)), want)
	}
}

func TestAssumingWindows1252ShowsWhatItGave(t *testing.T) {
	for _, file := range []string{"\xe6u\n\xe6e\n\xfei\nla", "[\"\xe6u\", \"\xfei\"]"} {
		list := read(t, file, wordlist.Options{Language: "pl"})
		same(t, list.EncodingNote, "This file is not in UTF-8, so it was read as Windows-1252, which gives “æu, þi”. If that looks wrong, save it as UTF-8.")
		same(t, list.Notes, []string{list.EncodingNote})
	}
}
