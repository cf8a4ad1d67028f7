package dicts_test

import (
	"bytes"
	"compress/zlib"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func entriesOf(words *lexicon.Lexicon) []lexicon.Entry {
	var entries []lexicon.Entry
	for id := range lexicon.ID(words.Len()) {
		entries = append(entries, words.Entry(id))
	}
	return entries
}

func TestASnapshotGivesBackItsWords(t *testing.T) {
	entry := rapid.Custom(func(t *rapid.T) lexicon.Entry {
		return lexicon.Entry{
			Word:      rapid.StringOfN(rapid.RuneFrom([]rune("abñóßж語𐐨")), 1, lexicon.MaxLetters, -1).Draw(t, "word"),
			Tier:      lexicon.Tier(rapid.Uint8Max(2).Draw(t, "tier")),
			Inflected: rapid.Bool().Draw(t, "inflected"),
			Name:      rapid.Bool().Draw(t, "name"),
		}
	})
	for seed := range 100 {
		words, err := lexicon.New("es", rapid.SliceOf(entry).Example(seed))
		if err != nil {
			t.Fatal(err)
		}
		snapshot := dicts.Encode(words)
		back, err := dicts.Decode(snapshot)
		if err != nil {
			t.Fatal(err)
		}
		if back.Language() != "es" || !slices.Equal(entriesOf(back), entriesOf(words)) || !bytes.Equal(dicts.Encode(back), snapshot) {
			t.Fatalf("%v came back as %v", entriesOf(words), entriesOf(back))
		}
	}
}

// Databases hold snapshots like this one, so the file must never change.
func frozenSnapshot(t *testing.T) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/format-1.snapshot")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheFirstFormatStaysReadable(t *testing.T) {
	words, err := dicts.Decode(frozenSnapshot(t))
	if err != nil {
		t.Fatal(err)
	}
	want := []lexicon.Entry{
		{Word: "ano"},
		{Word: "año", Tier: lexicon.Common},
		{Word: "años", Tier: lexicon.Familiar, Inflected: true},
		{Word: "oso", Tier: lexicon.Common},
	}
	if got := entriesOf(words); words.Language() != "es" || !slices.Equal(got, want) {
		t.Errorf("got %v in %q", got, words.Language())
	}
}

func TestASnapshotThatIsCutShortIsRefused(t *testing.T) {
	whole := frozenSnapshot(t)
	for size := range whole {
		if _, err := dicts.Decode(whole[:size]); err == nil {
			t.Errorf("the first %d bytes were read", size)
		}
	}
}

func TestABadSnapshotIsRefusedWithItsCause(t *testing.T) {
	packed := func(body string) string {
		out := bytes.NewBufferString("WLDS\x01")
		packer := zlib.NewWriter(out)
		_, _ = packer.Write([]byte(body))
		_ = packer.Close()
		return out.String()
	}
	for data, want := range map[string]string{
		"cat\ndog\n":                          "not a dictionary snapshot",
		"WLDS\x02":                            "newer Wordlink",
		packed("\x03en"):                      "damaged",
		packed("\x02en\xff\xff\xff\xff\x0f"):  "damaged",
		packed("\x02en\x01\x01cat\x00"):       "damaged",
		packed("\x02en\x01\x00cat"):           "damaged",
		packed("\x02en\x01\x00cat\x00extras"): "damaged",
	} {
		if _, err := dicts.Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	words := load(b, "en-large")
	for b.Loop() {
		dicts.Encode(words)
	}
}

func BenchmarkDecode(b *testing.B) {
	snapshot := dicts.Encode(load(b, "en-large"))
	for b.Loop() {
		if _, err := dicts.Decode(snapshot); err != nil {
			b.Fatal(err)
		}
	}
}
