package locale

import (
	"testing"

	"github.com/wordlink/wordlink/views/locale/internal/keys"
	"github.com/wordlink/wordlink/views/locale/internal/messages"
)

func fileOf(t *testing.T, l *Language) messages.File {
	t.Helper()
	file, err := read(l.Code)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestNoMessageIsMissingUnusedOrMismatched(t *testing.T) {
	used, err := keys.Find()
	if err != nil {
		t.Fatal(err)
	}
	english := fileOf(t, English)
	for _, l := range languages {
		file := fileOf(t, l)
		for _, fault := range file.Check(used) {
			t.Errorf("%s.json: %s", l.Code, fault)
		}
		if l != English {
			for _, use := range file.Missing(used, english) {
				t.Errorf("%s.json lacks %q, of %s", l.Code, use.Key, use.Files[0])
			}
		}
		newWording(l.tag, file) // it refuses a form that the language does not have
	}
}
