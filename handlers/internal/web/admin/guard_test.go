package admin_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

const changedSince = "has changed since you last looked"

func signUp(t *testing.T, server *servertest.Server, username string) players.Session {
	return apptest.Must(server.Players.SignUp(t.Context(), players.Caller{}, players.Credentials{Username: username, Password: "lantern gravel moss"}))
}

// twoAdmins is [signedIn] with a second admin, bob.
func twoAdmins(t *testing.T) (server *servertest.Server, ada, bob sitetest.FormClient) {
	server, ada = signedIn(t)
	signUp(t, server, "bob")
	ada.Post("/admin/admins", "do", "promote", "username", "bob").Want(200)
	bob = sitetest.NewFormClient(t, server)
	bob.Post("/sign-in", "username", "bob", "password", "lantern gravel moss", "next", "/admin").Want(200)
	return server, ada, bob
}

// formOn gives the hidden fields of a page's last form for an action.
func formOn(page sitetest.Reply, do string) (fields []string) {
	page.T.Helper()
	for form := range apptest.Must(html.Parse(strings.NewReader(page.HTML))).Descendants() {
		if form.Data != "form" {
			continue
		}
		var hidden []string
		for input := range form.Descendants() {
			attributes := map[string]string{}
			for _, a := range input.Attr {
				attributes[a.Key] = a.Val
			}
			if attributes["type"] == "hidden" {
				hidden = append(hidden, attributes["name"], attributes["value"])
			}
		}
		if at := slices.Index(hidden, "do"); at >= 0 && hidden[at+1] == do {
			fields = hidden
		}
	}
	if !slices.Contains(fields, "revision") {
		page.T.Fatalf("%s has no form for %q with a revision", page.Request.URL, do)
	}
	return fields
}

// open loads a page now, and gives a function that sends one of its forms later.
func open(admin sitetest.FormClient, path, do string, typed ...string) func() sitetest.Reply {
	admin.T.Helper()
	fields := append(formOn(admin.Get(path), do), typed...)
	return func() sitetest.Reply { return admin.Post(path, fields...) }
}

// mountedActions reads the keys of every actions literal in the package's source.
func mountedActions() (names []string) {
	for _, file := range apptest.Must(filepath.Glob("*.go")) {
		for node := range ast.Preorder(apptest.Must(parser.ParseFile(token.NewFileSet(), file, nil, 0))) {
			literal, ok := node.(*ast.CompositeLit)
			if !ok {
				continue
			}
			if kind, ok := literal.Type.(*ast.Ident); ok && kind.Name == "actions" {
				for _, entry := range literal.Elts {
					names = append(names, strings.Trim(entry.(*ast.KeyValueExpr).Key.(*ast.BasicLit).Value, `"`))
				}
			}
		}
	}
	return names
}

func TestEveryWriteRefusesTheSecondOfTwoAdmins(t *testing.T) {
	server, ada, bob := twoAdmins(t)
	api, eve, daily := server.Admin(t), signUp(t, server, "eve"), server.SetDaily(t, "en-us", "cold", "warm")
	server.Solve(t, eve.Player, daily, 0)
	server.As(t, eve.Token).Post("/dictionaries/pets/appeals", `{"word": "owl"}`).OK()
	walked := []string{"find"} // which only reads
	race := func(do string, first, second func() sitetest.Reply) {
		t.Helper()
		walked = append(walked, do)
		first().Want(200)
		logged := api.Get("/admin/audit").Body
		second().Want(409, changedSince, "The change was by bob")
		if string(api.Get("/admin/audit").Body) != string(logged) {
			t.Errorf("%s was refused, but is in the log", do)
		}
	}
	player, puzzle := "/admin/players/"+eve.ID, "/admin/puzzles/"+daily.ID
	for _, write := range [][]string{
		{pets, "edit", "word", "cot", "change", "familiar"},
		{pets + "/draft", "discard"},
		{pets, "bulk", "words", "hen", "change", "add"},
		{pets + "/draft", "publish"},
		{pets + "/clues", "clue", "clue", "it lays eggs"},
		{pets + "/clues", "import-clues", "pasted", "cat, it purrs"},
		{pets + "/versions", "restore"},
		{pets + "/settings", "save", "name", "Animals", "dailies", "on"},
		{pets + "/calendar", "replace"},
		{pets + "/calendar", "pair", "date", "2026-03-12", "start", "cat", "target", "dog"},
		{pets + "/calendar", "paste", "lines", "2026-03-13 dog cat"},
		{"/admin/site", "save", "name", "Ladder Club", "language", "en"},
		{puzzle, "withdraw"},
		{puzzle, "reinstate"},
		{"/admin/queue", "decide", "decision", "dismiss"},
		{"/admin/lists", "screen", "words", "zorb", "verdict", "blocked"},
		{player, "hide-name"},
		{player, "hide-score"},
		{player, "restore-score"},
		{"/admin/admins", "promote", "username", "eve"},
		{"/admin/admins", "demote"},
	} {
		path, do, typed := write[0], write[1], write[2:]
		race(do, open(bob, path, do, typed...), open(ada, path, do, typed...))
	}
	upload := func() string { return "/admin/uploads/" + api.Post(pets+"/staged/import", "elk yak").OK().Text("id") }
	race("accept", open(bob, upload(), "accept"), open(ada, upload(), "accept"))

	for _, do := range mountedActions() {
		if !slices.Contains(walked, do) {
			t.Errorf("end %q with audit.Change, and add it to this test", do)
		}
	}
}

func TestAnAdminIsNotRefusedForAnUnrelatedChange(t *testing.T) {
	server, ada, bob := twoAdmins(t)
	server.Guest(t, "Eve").Post("/dictionaries/pets/appeals", `{"word": "owl"}`).OK()
	waiting := []func() sitetest.Reply{
		open(ada, "/admin/queue", "decide", "decision", "agree"),
		open(ada, "/admin/lists", "screen", "words", "zorb", "verdict", "blocked"),
		open(ada, pets+"/calendar", "replace"),
		open(ada, pets+"/settings", "save", "name", "Animals", "dailies", "on"),
	}
	server.Guest(t, "Ike").Post("/dictionaries/pets/appeals", `{"word": "owl"}`).OK()
	open(bob, pets, "bulk", "words", "hen", "change", "add")().Want(200)
	open(bob, "/admin/lists", "screen", "words", "blorp", "verdict", "blocked")().Want(200)
	open(bob, pets+"/calendar", "pair", "date", "2026-03-12", "start", "cat", "target", "dog")().Want(200)
	for _, send := range waiting {
		send().Want(200)
	}
}

func TestAStaleQueueCannotUndoABlockOrAnotherDecision(t *testing.T) {
	server, ada, bob := twoAdmins(t)
	eve := server.Guest(t, "Eve")
	eve.Post("/dictionaries/pets/reports", `{"word": "dog"}`).OK()
	soften := open(ada, "/admin/queue", "decide", "decision", "sensitive")
	open(bob, "/admin/lists", "screen", "words", "dog", "verdict", "blocked")().Want(200)
	soften().Want(409, changedSince)

	block := open(ada, "/admin/queue", "decide", "decision", "block")
	open(bob, "/admin/queue", "decide", "decision", "block")().Want(200, "is blocked, and out of the draft")
	block().Want(409, changedSince)
	server.Admin(t).Get(pets+"/draft").Want("removed", []string{"dog"})
}

func TestAChangeThatWouldUndoAHandSetPuzzleNamesItAndAsks(t *testing.T) {
	t.Parallel()
	for name, write := range map[string][]string{
		"block":       {"/admin/lists", "screen", "words", "cot", "verdict", "blocked"},
		"queue":       {"/admin/queue", "decide", "decision", "sensitive"},
		"retire":      {pets + "/settings", "save", "name", "pets", "dailies", "on", "retired", "on"},
		"dailies off": {pets + "/settings", "save", "name", "pets"},
		"restore":     {pets + "/versions", "restore"},
	} {
		t.Run(name, func(t *testing.T) {
			server, admin := signedIn(t)
			api := server.Admin(t)
			api.Post(pets+"/import?mode=add&publish=true", "bat").OK()
			server.Guest(t, "Eve").Post("/dictionaries/pets/reports", `{"word": "cot"}`).OK()
			day := pets + "/calendar?track=mini&from=2026-05-01"
			api.Post(pets+"/calendar/mini/2026-05-01", `{"from": "bat", "to": "dog"}`).OK()

			warning := open(admin, write[0], write[1], write[2:]...)().Want(409, "set by hand", "bat → dog", "Go ahead anyway")
			api.Get(day).Want("days.0.puzzle.by_hand", true)
			// The warning is above the page's own forms.
			warning.HTML, _, _ = strings.Cut(warning.HTML, "Go ahead anyway")
			admin.Post(write[0], formOn(warning, write[1])...).Want(200)
			if api.Get(day).Field("days.0.puzzle.by_hand") == true {
				t.Error("the puzzle is still there")
			}
		})
	}
}

func TestThePublishPageIsWarningEnoughOfAHandSetPuzzle(t *testing.T) {
	server, admin := signedIn(t)
	server.Admin(t).Post(pets+"/calendar/mini/2026-05-01", `{"from": "cat", "to": "dog"}`).OK()
	server.Admin(t).Do(http.MethodPatch, pets+"/draft", `{"remove": ["dog"]}`).OK()
	admin.Get(pets+"/draft").Want(200, "Set by hand")
	open(admin, pets+"/draft", "publish")().Want(200, "Published version 2")
}

func TestWhatAFormNamesInVainIsRefusedBesideIt(t *testing.T) {
	server, admin := signedIn(t)
	open(admin, pets+"/calendar", "pair", "date", "2025-12-31", "start", "cat", "target", "dog")().
		Want(422, "The first is for 2026-01-01", `value="2025-12-31"`, `value="dog"`)
	withdraw := open(admin, pets+"/calendar", "withdraw")
	server.Admin(t).Do(http.MethodPatch, pets, `{"dailies": false}`).OK()
	withdraw().Want(422, "There is no such puzzle", "Set a pair by hand")
}

func TestListingCountsOnlyTheWordsThatItChanges(t *testing.T) {
	_, admin := signedIn(t)
	open(admin, "/admin/lists", "screen", "words", "zorb", "verdict", "blocked")().Want(200, "Blocked 1 word.")
	open(admin, "/admin/lists", "screen", "words", "zorb, blorp", "verdict", "blocked")().Want(200, "Blocked 1 word. 1 word needed no change.")
}

func TestEnterAmongTickedWordsChangesNothing(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	admin := adminAt(t, server, "/admin/dictionaries/en-us?q=cold")
	admin.Click(`[name="word"][value="cold"]`)
	admin.Keys("\r")
	admin.WaitText("main", "Choose what to do with these words")
	admin.WaitFor(`[name="word"][value="cold"]:checked`)
	server.Admin(t).Get("/admin/dictionaries/en-us/draft").Want("retiered", []any{})
}
