package admin_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

const (
	tinyClues = tiny + "/clues"
	tinyCord  = "/dictionaries/tiny/words/cord"
	cordClue  = "thick string, or a lamp's wire"
)

func TestAClueIsTheDefinitionOnlyForChildrenOrWhereThereIsNoOther(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	visitor := server.Visitor(t)
	const clue = "a measure of milk, half a quart"
	visitor.Get("/dictionaries/en-kids/words/milk").Want("definition", "a white drink from cows").Want("part_of_speech", nil)
	visitor.Get("/dictionaries/en-us/words/pint").Want("clue", clue).Want("part_of_speech", "noun")
	visitor.Get("/dictionaries/en-kids/words/shire").Want("clue", nil).Want("part_of_speech", "noun")

	server.Publish(t, "de", "de", "hat hut")
	visitor.Get("/dictionaries/de/words/hut").Want("clue", nil).Want("definition", nil)
	server.Admin(t).Do(http.MethodPatch, "/admin/dictionaries/de/clues", `{"clues": {"Hut": "sitzt auf dem Kopf"}}`).OK()
	visitor.Get("/dictionaries/de/words/hut").Want("definition", "sitzt auf dem Kopf")
	visitor.Get("/dictionaries/de/words/hat").Want("definition", nil)
}

func TestAnEditedClueAppliesAtOnceToOneDictionaryAndOutlastsAVersion(t *testing.T) {
	t.Parallel()
	server, admin, _ := withTiny(t)
	other := server.Another(t)
	const edit = `{"clues": {"CORD": "  a thin\trope ", "cold": ""}}`
	admin.Do(http.MethodPatch, tinyClues, edit).OK().Want("changed", 2)
	admin.Do(http.MethodPatch, tinyClues, edit).OK().Want("changed", 0)
	admin.Get(tinyCord).Want("clue", "a thin rope")
	admin.Get("/dictionaries/tiny/words/cold").Want("clue", nil)
	admin.Get("/dictionaries/en-us/words/cord").Want("clue", cordClue)
	other.Admin(t).Get(tinyClues+"?only=edited").Want("total", 2).Want("items.1.clue", "a thin rope")
	admin.Get(tinyClues+"?only=unclued").Want("total", 3).Want("items.0.word", "cold").Want("items.1.word", "ward")

	admin.Post(importPath("tiny", "publish=true"), "cord card").OK()
	admin.Get(tinyCord).Want("clue", "a thin rope")
	admin.Do(http.MethodPatch, tinyClues, `{"reset": ["cord", "cold"]}`).OK().Want("changed", 2)
	admin.Get(tinyCord).Want("clue", cordClue)
}

func TestAnEditWithOneBadClueChangesNothing(t *testing.T) {
	t.Parallel()
	_, admin, _ := withTiny(t)
	for _, bad := range []string{"as COLD as ice", "a sexy word", "a bell\a", strings.Repeat("b", 101)} {
		edit := map[string]any{"clues": map[string]string{"card": "a postal greeting", "cold": bad}}
		admin.Do(http.MethodPatch, tinyClues, edit).WantProblem(422, "invalid_request")
	}
	admin.Do(http.MethodPatch, tinyClues, `{"clues": {"cold": "icy"}, "reset": ["cold"]}`).WantProblem(422, "invalid_request")
	admin.Do(http.MethodPatch, tinyClues, `{"clues": {"zebra": "it has stripes"}}`).WantProblem(422, "unknown_word")
	admin.Get(tinyClues+"?only=edited").Want("total", 0)

	admin.Post(importPath("unready", ""), "cold cord").OK()
	admin.Do(http.MethodPatch, "/admin/dictionaries/unready/clues", `{"clues": {"cold": "icy"}}`).WantProblem(409, "wrong_phase")
}

func TestAClueGoesWhenOneOfItsWordsIsHidden(t *testing.T) {
	t.Parallel()
	_, admin, _ := withTiny(t)
	admin.Do(http.MethodPatch, "/admin/languages/en/lists", `{"sensitive": ["string"]}`).OK()
	admin.Get(tinyCord).Want("clue", nil)
}

func TestTheSameCluesInAnyFormAreReadAlike(t *testing.T) {
	t.Parallel()
	_, admin, _ := withTiny(t)
	for name, file := range map[string]string{
		"spaces":       "# mine\ncord thin, \"café\" rope\n",
		"commas":       "\ufeffWord,Clue\r\n\"cord\",\"thin, \"\"café\"\" rope\",\r\n,,\r\n",
		"tabs":         "cord\tthin, \"café\" rope",
		"dashes":       "Cord – thin, \"café\" rope\r",
		"Windows-1252": "cord: thin, \"caf\xe9\" rope",
		"UTF-16":       "\xff\xfe" + strings.Join(strings.Split("cord;thin, \"caf\xe9\" rope", ""), "\x00") + "\x00",
	} {
		t.Log(name)
		admin.Post(tinyClues+"/import", file).OK().Want("changed", 1).Want("skipped", 0)
		admin.Get(tinyCord).Want("clue", `thin, "café" rope`)
		admin.Do(http.MethodPatch, tinyClues, `{"reset": ["cord"]}`).OK()
	}
}

func TestAnImportOfCluesReportsEachLineThatItSkips(t *testing.T) {
	t.Parallel()
	_, admin, _ := withTiny(t)
	admin.Post(tinyClues+"/import", "cord,a thin rope\n\ncold\nzebra,it has stripes\ncord,a fat rope\ncard,a card\n").OK().
		Want("accepted", 1).Want("skipped", 4).Want("problems.0.line", 3).Want("problems.3.reason", "The clue for ‘card’ has the word itself in it.")
	admin.Get(tinyCord).Want("clue", "a thin rope")
	admin.Post(tinyClues+"/import", "PK\x03\x04\x00\x00").WantProblem(422, "unreadable_list")
	admin.Post(tinyClues+"/import", "word,clue\n").WantProblem(422, "unreadable_list")
	admin.Post(tinyClues+"/import", strings.Repeat("cord,a thin rope\n", 70_000)).WantProblem(413, "too_large")
}

func TestADictionaryKeepsOnlySoManyCluesOfItsOwn(t *testing.T) {
	t.Parallel()
	admin := servertest.New(t).Admin(t)
	var file strings.Builder
	for i, word := range strings.Fields(string(admin.Get("/dictionaries/en-kids/export?tier=accepted").Body))[:20_001] {
		fmt.Fprintln(&file, word, i)
	}
	admin.Post("/admin/dictionaries/en-kids/clues/import", file.String()).WantProblem(413, "too_large")
	admin.Get("/admin/dictionaries/en-kids/clues?only=edited").Want("total", 0)
}

func TestTheFirstHintGivesTheNextWordsClueAsItNowStands(t *testing.T) {
	t.Parallel()
	server, admin, today := withTiny(t)
	ada := server.Guest(t, "Ada")
	ada.Post(today+"/attempt", nil).OK()
	ada.Post(today+"/attempt/hints", nil).OK().Want("hint.level", 1).Want("hint.word", nil).Want("hint.clue", cordClue)
	admin.Do(http.MethodPatch, tinyClues, `{"clues": {"cord": "a thin rope"}}`).OK()
	ada.Get(today+"/attempt").Want("hint.clue", "a thin rope")
}
