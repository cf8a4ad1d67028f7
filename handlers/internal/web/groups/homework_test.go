package groups_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/homework"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestHomeworkGoesFromTheFormToAChildsFirstPageAndBackToTheGrid(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	owner := sitetest.NewRegular(t, server, "Ms Okafor")
	class := apptest.Must(server.Groups.Create(t.Context(), owner.Player, groups.Plan{Name: "Owls", Class: true}))
	amelia := server.Child(t, class, "Amelia")
	server.Child(t, class, "Ben")
	path := "/groups/" + class.ID

	teacher := owner.Tab(t, server.URL, browsertest.Options{})
	teacher.Go(path + "/homework")
	teacher.Fill("#words", "night: when owls wake\ncoat\nzzzzz")
	sitetest.SubmitTwice(t, teacher)
	teacher.WaitText(".flash", "You have set 2 puzzles. No ladder in American English leads to these words, so they were left out: zzzzz.")
	teacher.Audit("homework-spelling")
	teacher.Click(`label:has([name="kind"][value="made"])`)
	teacher.Fill("#from", "cat")
	teacher.Submit("#to", "dgo")
	teacher.WaitFor(`.homework-form [role="alert"]`)
	browsertest.Eval[string](teacher, `document.querySelector("#due").value = "2026-03-10"`)
	teacher.Submit("#to", "dog")
	teacher.WaitText("#assignments", "cat → dog")

	child := sitetest.Regular{Player: amelia.Player, Token: amelia.Token}.Tab(t, server.URL, browsertest.Options{})
	child.Go("/")
	child.WaitText("#homework", "3 puzzles to do")
	child.Audit("homework-waiting")
	child.Press("Start homework")
	child.Submit("#word", "kot")
	child.WaitText("#message", "is not in")
	child.Go("/")
	child.Press("Continue homework")
	sitetest.Climb(child, "cot", "dot", "dog")
	child.WaitText("#onward", "2 puzzles to do")
	child.Screenshot("homework-next")
	child.Press("Next homework")
	child.WaitFor("#word")
	child.Go(path)
	sitetest.WantTexts(t, child, "#assignments .badge", "Solved", "Not started", "Started")
	child.Audit("homework-own")

	teacher.Press("Results")
	teacher.WaitFor(".marks")
	sitetest.WantTexts(t, teacher, ".marks td .visually-hidden", "Solved", "Not started", "Started", "Not started", "Not started", "Not started")
	teacher.Audit("grid")
	teacher.Press("Amelia")
	teacher.WaitText("#record", "kot")
	teacher.Audit("record")
	sitetest.WantSheets(t, teacher, "record", 1)

	teacher.Go(path + "/homework")
	teacher.Click(".batch:last-child .fold > summary")
	teacher.Audit("homework-change")
	browsertest.Eval[string](teacher, `document.querySelector(".fold[open] [name=due]").value = "2026-03-20"`)
	teacher.Click(".fold[open] .form-row button")
	teacher.WaitText("#assignments", "Due 20 March")
	sitetest.WantTexts(t, teacher, ".batch h2", "Due 10 March", "Due 20 March")
	teacher.Click(".batch:last-child .fold > summary")
	teacher.Press("Remove all")
	teacher.Click(".confirm[open] .danger")
	teacher.WaitGone(".batch + .batch")
	child.Go("/")
	sitetest.WantTexts(t, child, "#homework")
}

func TestTheGridOfAFullClassPrintsOnOneSheet(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	owner := sitetest.NewRegular(t, server, "Ms Okafor")
	class := apptest.Must(server.Groups.Create(t.Context(), owner.Player, groups.Plan{Name: "Owls", Class: true}))
	for i := range 34 {
		server.Child(t, class, fmt.Sprint("Alexandra ", i))
	}
	first := apptest.Must(server.Homework.Assign(t.Context(), owner.Player, class.ID, homework.Task{From: "black", To: "stack", Due: "2026-03-02"}))
	server.Solve(t, server.Child(t, class, "Ben").Player, first.Puzzle, 2)
	server.RepeatHomework(t, first, 11)

	teacher := owner.Tab(t, server.URL, browsertest.Options{})
	teacher.Go("/groups/" + class.ID + "/grid")
	sitetest.WantSheets(t, teacher, "grid", 1)
	teacher.Press("Earlier")
	teacher.Wait(`document.querySelectorAll(".marks td").length === 35 * 2`)
}

func TestResultsDownloadUnderTheGroupsName(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	ada, bob := sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server)
	path := ada.Post("/groups", "name", `Élèves "B"`).Request.URL.Path
	bob.Post(path+"/join", "player", "Bob")
	ada.Post(path+"/homework", "kind", "daily", "track", "classic", "due", "2026-03-13").Want(http.StatusOK, "Classic #68").Without("cold")
	bob.Get(path+"/homework").Want(http.StatusOK, "Due 13 March", "owner sees your work")
	file := ada.Get(path+"/grid.csv").Want(http.StatusOK, "1: cold → warm 2026-03-13\r\nBob,0,0,not_started\r\n")
	if got, want := file.Header.Get("Content-Disposition"), "attachment; filename*=utf-8''%C3%89l%C3%A8ves%20%22B%22.csv"; got != want {
		t.Errorf("Content-Disposition is %s, want %s", got, want)
	}
}
