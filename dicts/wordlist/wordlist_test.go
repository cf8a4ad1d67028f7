package wordlist_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample(name string) string {
	return string(must(os.ReadFile(filepath.Join("testdata", "imports", name))))
}

func read(t *testing.T, file string, o wordlist.Options) *wordlist.List {
	t.Helper()
	list, err := wordlist.Read(strings.NewReader(file), o)
	if err != nil {
		t.Fatalf("%.80q: %v", file, err)
	}
	return list
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must(io.WriteString(w, text))
	must(0, w.Close())
	return packed.String()
}

// zipped packs files given as name, content, name, content.
func zipped(files ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for file := range slices.Chunk(files, 2) {
		must(io.WriteString(must(w.Create(file[0])), file[1]))
	}
	must(0, w.Close())
	return packed.String()
}

func workbook(rows ...[]any) string {
	book := excelize.NewFile()
	for i, row := range rows {
		must(0, book.SetSheetRow("Sheet1", fmt.Sprint("B", i+1), &row))
	}
	return must(book.WriteToBuffer()).String()
}

func TestEverySampleGivesItsExpectedWords(t *testing.T) {
	for _, file := range must(os.ReadDir("testdata/imports")) {
		language, name := lexicon.English, file.Name()
		if name == "two-word-columns.csv" {
			continue
		}
		if strings.HasPrefix(name, "de-") || name == "expected-de.txt" {
			language = "de"
		}
		t.Run(name, func(t *testing.T) {
			list := read(t, sample(name), wordlist.Options{Language: language})
			same(t, list.Words, strings.Fields(sample("expected-"+string(language)+".txt")))
			if name != "with-problems.txt" {
				same(t, list.Skipped+list.Duplicates, 0)
			}
			same(t, list.Counts != nil, strings.HasPrefix(name, "count"))
		})
	}
}

func TestEachProblemHasItsLineAndReason(t *testing.T) {
	list := read(t, sample("with-problems.txt"), wordlist.Options{})
	same(t, list.Problems, []wordlist.SkippedEntry{
		{Line: 5, Text: "ice cream", Reason: "has a space in it"},
		{Line: 6, Text: "don't", Reason: "has an apostrophe"},
		{Line: 7, Text: "x-ray", Reason: "has a hyphen"},
		{Line: 8, Text: "h2o", Reason: "has a digit"},
		{Line: 9, Text: "cаrt", Reason: "mixes Latin and Cyrillic letters"},
	})
	same(t, list.Duplicates, 1)
}

// forms all hold cat, dog, hen and word, and then the entries that they skip.
var forms = map[string][]string{
	"old Mac line ends":            {"cat\rdog\rhen\rword\r"},
	"UTF-16 BE, no mark":           {"\x00c\x00a\x00t\x00,\x00d\x00o\x00g\x00,\x00h\x00e\x00n\x00,\x00w\x00o\x00r\x00d"},
	"spaces":                       {"cat dog  hen word"},
	"spaces under a title":         {"My pets\n\ncat dog hen\nword"},
	"commas under a title":         {"Week 3\ncat, dog, hen, word."},
	"commas over lines":            {"cat, dog, hen,\nword"},
	"a one-word title":             {"Pets\n\ncat\ndog\nhen\nword"},
	"a title with a colon":         {"learn these:\ncat\ndog\nhen\nword"},
	"bullets":                      {"Pets\n• cat\n- dog\n* hen\n•\tword"},
	"numbers and tabs":             {"1.\tcat\n2.\tdog\n3.\then\n4.\tword"},
	"numbers along a line":         {"1. cat 2. dog 3. hen 4. word"},
	"comments":                     {"# pets\ncat # mine\n\ndog\n\nhen\n\nword"},
	"quotes":                       {"\"cat\",\n\"dog\",\n\"hen\",\n\"word\""},
	"word as the first word":       {"word\nhen\ncat\ndog"},
	"word as the first of a table": {"word,a unit of speech\nhen,a bird\ncat,a pet\ndog,a pet that barks"},
	"a lone heading":               {"Words\ncat\nhen\ndog\nword"},
	"a heading out of order":       {"term\ncat\ndog\nhen\nword"},
	"a phrase first":               {"ice cream\ncat\ndog\nhen\nword", "ice cream"},
	"a phrase among commas":        {"cat, ice cream, dog, hen, word", "ice cream"},
	"a phrase among counts":        {"cat 90\nice cream 70\ndog 5\nhen 30\nword 8", "ice cream 70"},
	"counts under headings":        {"Word Count\ncat 90\ndog 5\nhen 30\nword 8"},
	"definitions with dashes":      {"cat - feline\ndog - canine, loyal\nice cream - dessert\nhen - bird\nword - term", "ice cream"},
	"definitions in lower case":    {"cat a small pet\ndog a loyal pet\nhen a bird\nword a unit of speech"},
	"a phrase among definitions":   {"CAT feline\nICE CREAM cold dessert\nDOG canine\nHEN bird\nWORD term", "ICE CREAM"},
	"parts of speech":              {"noun,cat\nnoun,dog\nnoun,hen\nnoun,word"},
	"a heading among wordy ones":   {"translation;word\ngato;cat\nperro;dog\ngallina;hen\npalabra;word"},
	"row numbers under #":          {"#,Animal\n1,cat\n2,dog\n3,hen\n4,word"},
	"a cell over two lines":        {"word,note\ncat,\"purrs,\nsleeps\"\ndog,barks a lot\nhen,\"a 5\"\" bird\"\nword,"},
	"a row with no word":           {"No;Word\n1;cat\n2;\n3;dog\n4;hen\n5;word", "2"},
	"a total below":                {"cat\t９０\ndog\t5\nhen\t30\nword\t8\nTotal\t133"},
	"a missing count first":        {"cat,n/a\ndog,5\nhen,30\nword,8"},
	"two rows of headings":         {"Set,Figures\nword,count\ncat,90\ndog,5\nhen,30\nword,8"},
	"JSON under a comment":         {"// exported\n```json\n{\"cat\": 1, \"dog\": 1, \"hen\": 1, \"word\": 1}\n```\n"},
	"a JSON array":                 {`["cat", "dog", null, "hen", "word"]`, "null"},
	"wrapped JSON":                 {`{"name": "Pets", "words": ["cat", "dog", "hen", "word"]}`},
	"JSON pairs":                   {`[["cat", 9], ["dog", 50], ["hen", 1], ["word", 7]]`},
	"JSON keyed to lists":          {`{"cat": ["pet"], "dog": ["pet"], "hen": ["bird"], "word": ["term"]}`},
	"JSON Lines":                   {"{\"w\":\"cat\",\"ok\":true}\n{\"ok\":false,\"w\":\"dog\"}\n{\"w\":\"hen\"}\n{\"w\":\"word\"}\n"},
	"a zip with a licence":         {zipped("LICENSE.txt", "Free to use", "pets.gz", gzipped("cat\ndog\nhen\nword"))},
	"a workbook": {workbook([]any{"Class 4B"}, nil, []any{"No", "Word", "Count"},
		[]any{1, "cat", 900}, []any{2, "dog", 5}, nil, []any{3, "hen", 70}, []any{4, "word", 5200000000})},
}

func TestTheSameWordsInAnyFormGiveTheSameList(t *testing.T) {
	for name, form := range forms {
		t.Run(name, func(t *testing.T) {
			list := read(t, form[0], wordlist.Options{})
			same(t, list.Words, []string{"cat", "dog", "hen", "word"})
			skipped := []string{}
			for _, problem := range list.Problems {
				skipped = append(skipped, problem.Text)
			}
			same(t, skipped, form[1:])
		})
	}
}

func TestTwoColumnsOfWordsNeedOneNamed(t *testing.T) {
	file := sample("two-word-columns.csv")
	for column, want := range map[string]string{"spanish": "gato perro sol", "1": "cat dog sun", "B": "gato perro sol", "all": "cat dog gato perro sol sun"} {
		same(t, read(t, file, wordlist.Options{Column: column}).Words, strings.Fields(want))
	}
	for _, column := range []string{"", "French"} {
		_, err := wordlist.Read(strings.NewReader(file), wordlist.Options{Column: column})
		if fault.CodeOf(err) != fault.AmbiguousList || !strings.Contains(err.Error(), "“English”, “Spanish”") {
			t.Errorf("column %q: got %v", column, err)
		}
	}
}

func TestWhatIsNoListIsRefusedAsWhatItSeemsToBe(t *testing.T) {
	for file, want := range map[string]string{
		"":                                     "no words",
		"# only a comment\n":                   "no words",
		"No;Word;Added\n":                      "no words",
		"12\n34\n":                             "has a digit",
		"%PDF-1.7\ncat":                        "a PDF",
		"\x89PNG\r\n":                          "an image",
		"\x7fELF\x02\x01\x01\x00cat dog hen":   "a binary file",
		"<!DOCTYPE html><p>cat":                "a web page",
		`["cat", "dog"`:                        "JSON, but it is damaged",
		"word,note\ncat,\"purrs\ndog,barks":    "Line 2 opens a quotation mark",
		"\xb1\xb6\n\xa3":                       "read as Windows-1252",
		gzipped("cat\ndog\n")[:22]:             "damaged",
		zipped("a.txt", "cat")[:40]:            "damaged",
		zipped("a.txt", "cat", "b.txt", "dog"): "holds 2 files",
		zipped("word/document.xml", "<w/>"):    "an office document",
	} {
		_, err := wordlist.Read(strings.NewReader(file), wordlist.Options{})
		if fault.CodeOf(err) != fault.UnreadableList || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}

func TestAnInterruptedUploadIsNotAShortList(t *testing.T) {
	for _, start := range []string{"cat\ndog\n", `["cat"]`, gzipped("cat\n"), "a,1\nb,2\n"} {
		_, err := wordlist.Read(io.MultiReader(strings.NewReader(start), iotest.ErrReader(io.ErrUnexpectedEOF)), wordlist.Options{})
		if !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%q: got %v", start, err)
		}
	}
}

func TestAListIsTakenUpToItsLimitsAndNoFurther(t *testing.T) {
	comment := "#" + strings.Repeat("x", 1<<16-2) + "\n"
	full := strings.Repeat(comment, wordlist.MaxBytes>>16)[:wordlist.MaxBytes-4] + "\ncat"
	same(t, read(t, full, wordlist.Options{}).Words, []string{"cat"})
	same(t, len(read(t, "a\nb\na", wordlist.Options{MaxWords: 2}).Words), 2)
	for _, file := range []string{gzipped(full + "s"), zipped("a.txt", full+"s"), "a\nb\nc"} {
		_, err := wordlist.Read(strings.NewReader(file), wordlist.Options{MaxWords: 2})
		same(t, fault.CodeOf(err), fault.TooLarge)
	}
}

func TestALowerLimitOnBytesHoldsInEveryPacking(t *testing.T) {
	o := wordlist.Options{MaxBytes: 1 << 20}
	full := "#" + strings.Repeat("x", o.MaxBytes-5) + "\ncat"
	same(t, read(t, gzipped(full), o).Words, []string{"cat"})
	for _, file := range []string{full + "s", gzipped(full + "s"), zipped("a.txt", full+"s")} {
		_, err := wordlist.Read(strings.NewReader(file), o)
		same(t, fmt.Sprint(err), "A list may take at most 1 MiB once unpacked.")
	}
}

func TestDuplicatesAreCountedHoweverManyThereAre(t *testing.T) {
	list := read(t, strings.Repeat("CAT\ndog\ncat\n", 700_000)+"ant", wordlist.Options{MaxWords: 3})
	same(t, list.Words, []string{"ant", "cat", "dog"})
	same(t, list.Duplicates, 2_100_000-2)
}

func TestBlockedWordsAndAcronymsAreSkippedUnlessUnfiltered(t *testing.T) {
	file := "NASA\nrude\n"
	for i := range 200 {
		file += fmt.Sprintf("%c%c\n", 'a'+i/26, 'a'+i%26)
	}
	o := wordlist.Options{Blocked: func(word string) bool { return word == "rude" }}
	same(t, read(t, file, o).Problems, []wordlist.SkippedEntry{
		{Line: 1, Text: "NASA", Reason: "is in capitals, so it seems to be an acronym"},
		{Line: 2, Text: "rude", Reason: "is a blocked word"},
	})
	same(t, read(t, strings.ToUpper(file), o).Skipped, 1)
	o.Unfiltered = true
	same(t, len(read(t, file, o).Words), 202)
}

func TestTurkishKeepsItsTwoLettersIApart(t *testing.T) {
	same(t, read(t, "KIR\nKİR\n", wordlist.Options{Language: "tr"}).Words, []string{"kir", "kır"})
}

func TestTiersComeFromCountsElseFromAnotherDictionary(t *testing.T) {
	tiers := func(file string, from *lexicon.Lexicon) (got []string) {
		for _, entry := range read(t, file, wordlist.Options{}).Entries(from, func(word string) bool { return word == "rude" }) {
			got = append(got, entry.Tier.String())
		}
		return got
	}
	known := must(lexicon.New("en", []lexicon.Entry{{Word: "cat", Tier: lexicon.Familiar}, {Word: "rude", Tier: lexicon.Common}}))
	same(t, tiers("cat;5.200.000.000\ndog;5.200\nhen;52\nrude;999.999", known), []string{"common", "familiar", "accepted", "accepted"})
	same(t, tiers("1 cat\n2 dog\n3 rude", known), []string{"familiar", "accepted", "accepted"})
	same(t, tiers("cat\ndog\nrude", nil), []string{"common", "common", "accepted"})
}

func FuzzRead(f *testing.F) {
	for _, file := range must(os.ReadDir("testdata/imports")) {
		f.Add([]byte(sample(file.Name())), "")
	}
	for _, form := range forms {
		f.Add([]byte(form[0]), "")
	}
	f.Add([]byte("a,b\nc,d"), "2")
	f.Fuzz(func(t *testing.T, file []byte, column string) {
		list, err := wordlist.Read(bytes.NewReader(file), wordlist.Options{Column: column})
		if err != nil {
			if fault.CodeOf(err) == fault.Internal {
				t.Fatalf("an error without a code: %v", err)
			}
			return
		}
		words, err := lexicon.New(lexicon.English, list.Entries(nil, nil))
		if err != nil || words.Len() != len(list.Words) || !slices.IsSorted(list.Words) {
			t.Fatalf("%q are not sorted, distinct words: %v", list.Words, err)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	file, err := os.ReadFile("/usr/share/dict/ngerman")
	if err != nil {
		b.Skip("this needs Debian's wngerman")
	}
	for b.Loop() {
		must(wordlist.Read(bytes.NewReader(file), wordlist.Options{Language: "de"}))
	}
}

func TestAListCanKeepItsOrder(t *testing.T) {
	for _, file := range []string{"1. ship\n2. chat\n3. ship\n4. rain", "Ship, chat, ship, rain", `["ship","chat","rain"]`, "word,week\nship,1\nchat,1\nrain,2"} {
		same(t, read(t, file, wordlist.Options{KeepOrder: true}).Words, []string{"ship", "chat", "rain"})
	}
}

func TestDroppedAccentsAreReported(t *testing.T) {
	const file = "Tea\ncafé\nnai\u0308ve\nSTRAßE\n"
	english := read(t, file, wordlist.Options{})
	same(t, english.Folded, 2)
	same(t, english.Notes, []string{"English drops accents, so “café” was read as “cafe”."})
	same(t, read(t, file, wordlist.Options{Language: "fr"}).Folded, 0)
}
