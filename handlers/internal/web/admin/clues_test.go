package admin_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func TestARefusedClueComesBackAndAnEditedOneCanBeReset(t *testing.T) {
	_, admin := signedIn(t)
	const page = pets + "/clues"
	admin.Get(page).Want(200, `value="a pet that purrs"`).Without("Reset")
	admin.Post(page, "do", "clue", "word", "cat", "clue", "a cat").Want(422, "has the word itself in it", `value="a cat"`)
	admin.Post(page, "do", "clue", "word", "cat", "clue", "<b>it meows").Want(200, "is saved", `value="&lt;b&gt;it meows"`, "Reset the clue for cat")
	admin.Post(page, "do", "clue", "word", "cat", "clue", "<b>it meows", "reset", "on").Want(200, `value="a pet that purrs"`)
	admin.Post(page, "do", "import-clues").Want(422, "Choose a file")
}

func TestAChildrensDefinitionIsItsClueAndNotCreditedToWordNet(t *testing.T) {
	_, admin := signedIn(t)
	admin.Get("/define?dictionary=en-kids&word=hen").Want(200, "a mother chicken").Without("From WordNet")
}

func TestAnAdminEditsAndImportsClues(t *testing.T) {
	t.Parallel()
	admin := adminAt(t, servertest.New(t), "/admin/dictionaries/en-kids/clues?q=ca?&only=clued")
	admin.Submit(`[aria-label="Clue for cat"]`, "it meows")
	admin.WaitText("main", "The clue for ‘cat’ is saved.")
	admin.Audit("clues")
	admin.Fill("#pasted", "cab, a yellow taxi\ncap, a cap")
	pressFor(admin, "Set the clues", "Set the clues of 1 word.")
	admin.WaitText("main", "The clue for ‘cap’ has the word itself in it.")
	admin.Audit("clues-skipped")
}
