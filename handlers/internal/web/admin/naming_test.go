package admin_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/curate"
)

func TestOnlyTheAPIGivesANameThatIsInUseAndChoosersTellThoseApart(t *testing.T) {
	server, admin := signedIn(t)
	admin.Post(pets+"/settings", "do", "save", "name", "american  ENGLISH").Want(422, "is in use, by the dictionary en-us", `value="american  ENGLISH"`)
	server.Admin(t).Do(http.MethodPatch, pets, `{"name": "American English"}`).OK().Want("name", "American English")
	admin.Post(pets+"/settings", "do", "save", "name", "American English").Want(200, "The settings are saved")
	for _, page := range []string{"/practice", "/admin/import"} {
		admin.Get(page).Want(200, ">American English (en-us)<", ">American English (pets)<", ">British English<")
	}
}

func TestANewDictionaryCannotTakeANameThatCameIntoUseMeanwhile(t *testing.T) {
	server, admin := signedIn(t)
	stage := func() (curate.StagedUpload, error) {
		return server.Curate.Stage(t.Context(), strings.NewReader("cow"), curate.ImportOptions{Slug: "farm", Name: "Animals", OnlyNew: true})
	}
	upload := apptest.Must(stage())
	admin.Post(pets+"/settings", "do", "save", "name", "Animals").Want(200)
	admin.Post("/admin/uploads/"+upload.ID, "do", "accept").Want(422, "is in use")
	if _, err := stage(); err == nil {
		t.Error("a list was read under a name that is in use")
	}
}

func TestLanguagesAreShownAndChosenByName(t *testing.T) {
	_, admin := signedIn(t)
	admin.Get("/admin/import?language=lb").Want(200, `"lb" selected>Luxembourgish<`, `"he">Hebrew<`, `"haw">Hawaiian<`, `"nl">Dutch<`, `"ro">Romanian<`, `"sr">Serbian<`)
	admin.Get(pets+"/settings").Want(200, "Its language is English")
	admin.Get("/admin/lists?language=tr").Want(200, ">Turkish</a>", "Words (Turkish)")
}
