package admin_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const pets = "/admin/dictionaries/pets"

// signedIn is an admin without a browser, on a server that has the dictionary pets.
func signedIn(t *testing.T) (*servertest.Server, sitetest.FormClient) {
	t.Helper()
	t.Parallel()
	server := servertest.New(t)
	server.Publish(t, "pets", lexicon.English, "cat cot dot dog")
	newAdmin(t, server)
	admin := sitetest.NewFormClient(t, server)
	admin.Post("/sign-in", "username", "ada", "password", "lantern gravel moss", "next", "/admin").Want(200, "Import a new dictionary")
	return server, admin
}

func TestARefusedFormComesBackWithWhatWasSent(t *testing.T) {
	_, admin := signedIn(t)
	admin.Post(pets, "do", "edit", "word", "cot", "change", "remove", "revision", "99").Want(409, "has changed since", `value="cot" checked`).Without(`value="remove" selected`)
	admin.Post(pets, "do", "bulk", "words", "ice cream", "change", "remove").Want(422, "will not do", ">ice cream</textarea>", `value="remove" selected`)
	admin.Post(pets+"/settings", "do", "save", "name", " ", "retired", "on").Want(422, `name="retired" checked`).Without(`name="dailies" checked`)
	admin.Post(pets+"/calendar", "do", "pair", "track", "mini", "date", "2026-03-20", "start", "cat", "target", "zzz").Want(422, `value="2026-03-20"`, `value="zzz"`)
	admin.Post("/admin", "do", "find", "link", "nowhere").Want(422, "no such puzzle", `value="nowhere"`)
}

func TestARevisionIsANumberOrLeftOut(t *testing.T) {
	server, admin := signedIn(t)
	server.Admin(t).Do(http.MethodPatch, pets+"/draft", `{"add": ["owl"]}`).OK()
	admin.Post(pets+"/draft", "do", "publish", "revision", "latest").Want(422, "The revision must be a whole number.")
	admin.Post(pets+"/draft", "do", "publish", "revision", "").Want(200, "Published version 2")
}

func TestAnUnknownActionIsABadRequest(t *testing.T) {
	_, admin := signedIn(t)
	admin.Post(pets, "do", "juggle").Want(400, "could not be read")
}

func TestTextThatPostgresRefusesIsExplainedInPlainWords(t *testing.T) {
	_, admin := signedIn(t)
	admin.Post("/admin", "do", "find", "link", "a\x00b").Want(422, "Text must be UTF-8").Without("SQLSTATE")
}

func TestANewDictionarysFormIsFilledInFromItsAddress(t *testing.T) {
	_, admin := signedIn(t)
	admin.Get("/admin/import?name=Tiere&slug=de-tiere&language=de").Want(200, `value="Tiere"`, `value="de-tiere"`, `value="de"`)
}

func TestTheNextPageKeepsTheSearch(t *testing.T) {
	_, admin := signedIn(t)
	admin.Get("/admin/dictionaries/en-us?q=c&tier=common").Want(200, "cursor=NTA", "q=c", "tier=common", "Next page").Without("First page")
}

func TestADecisionOnTheQueueIsConfirmed(t *testing.T) {
	_, admin := signedIn(t)
	for decision, want := range map[string]string{"agree": "is out of the draft", "sensitive": "is now sensitive", "dismiss": "is dismissed"} {
		admin.Post("/admin/queue", "do", "decide", "dictionary", "pets", "word", "dog", "kind", "report", "decision", decision).Want(200, fmt.Sprintf("‘dog’ %s.", want))
	}
}
