package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func TestAGroupKnowsItsMembersAndHowFarEachHasCome(t *testing.T) {
	id, puzzleID, ada, bob, eve := breakfastClub(t)
	group := "/groups/" + id
	bob.Get(group+"/members").Want("items.0.id", ada.ID).Want("items.0.role", "owner").Want("items.1.role", "member")
	for _, board := range []string{"/puzzles/" + puzzleID + "/leaderboard?", "/leaderboards?"} {
		bob.Get(board+"group="+id).Want("items.0.player", ada.ID).Want("me.player", bob.ID)
		bob.Get(board).Want("items.0.player", nil)
	}
	bob.Get(group+"/progress?puzzle="+puzzleID).Want("items.1.player", bob.ID).Want("items.1.status", "solved").Want("items.1.score", 2).Want("items.1.hints", 2)

	eve.Post(group+"/members", nil).OK()
	made := ada.Post("/puzzles", `{"from":"cat","to":"dog"}`).Text("id")
	bob.Post("/puzzles/"+made+"/attempt", nil).OK()
	eve.Post("/puzzles/"+made+"/attempt", nil).OK()
	eve.Post("/puzzles/"+made+"/attempt/give-up", nil).OK()
	bob.Get(group+"/progress?puzzle="+made).
		Want("items.0.name", "Eve").Want("items.0.status", "gave_up").Want("items.1.status", "playing").
		Want("items.2.status", "not_started").Want("items.2.score", nil)
	bob.Get(group+"/progress?puzzle=none").WantProblem(404, "not_found")
}

func TestAGroupPassesOnWhenItsOwnerGoes(t *testing.T) {
	id, _, ada, bob, eve := breakfastClub(t)
	group := "/groups/" + id
	ada.Do(http.MethodPatch, group, map[string]string{"owner": eve.ID, "name": "Lunch Club"}).WantProblem(404, "not_found")
	ada.Get(group).Want("name", "Breakfast Club").Want("role", "owner")
	ada.Do(http.MethodPatch, group, `{"open":false}`).OK().Want("open", false)
	eve.Post(group+"/members", nil).WantProblem(403, "forbidden")
	ada.Do(http.MethodDelete, "/me", nil).OK()
	bob.Get(group).Want("role", "owner").Want("members", 1)
	bob.Do(http.MethodDelete, group+"/members/"+bob.ID, nil).OK()
	bob.Get(group).WantProblem(404, "not_found")
}

func TestAPrivateNameShowsOnlyInItsGroups(t *testing.T) {
	id, puzzleID, ada, bob, eve := breakfastClub(t)
	ada.Do(http.MethodPatch, "/me", `{"private":true}`).OK().Want("private", true)
	for _, board := range []string{"/puzzles/" + puzzleID + "/leaderboard?", "/leaderboards?"} {
		eve.Get(board).Want("items.1.name", "Private player").Want("items.1.private", true).Want("items.2.rank", 3)
		ada.Get(board).Want("me.name", "Ada")
		bob.Get(board+"group="+id).Want("items.0.name", "Ada")
	}
	link := ada.Get("/puzzles/" + puzzleID + "/attempt").Text("challenge_url")
	eve.Get(link[strings.Index(link, "/puzzles/"):]).OK().Want("name", nil).Want("private", true)
}

func TestInAClassOnlyTheTeacherSeesOthersAndAJoinerOnlyInAssignedWork(t *testing.T) {
	t.Parallel()
	server, ctx := servertest.New(t), t.Context()
	daily := server.SetDaily(t, "en-us", "cold", "warm")
	teacher, parent := server.Guest(t, "Teacher"), server.Guest(t, "Parent")
	class := apptest.Must(server.Groups.Create(ctx, apptest.Must(server.Players.ByToken(ctx, teacher.Token)), groups.Plan{Name: "Owls", Class: true}))
	group := "/groups/" + class.ID
	amelia, ben := server.Child(t, class, "Amelia"), server.Child(t, class, "Benjamin")
	teacher.Do(http.MethodPatch, group, `{"open":true}`).OK()
	parent.Post(group+"/members", nil).OK()
	for _, token := range []string{amelia.Token, ben.Token, parent.Token} {
		server.Solve(t, apptest.Must(server.Players.ByToken(ctx, token)), daily, 0)
	}

	board, progress, points := "/puzzles/"+daily.ID+"/leaderboard?group="+class.ID, group+"/progress?puzzle="+daily.ID, "/leaderboards?group="+class.ID
	shows := func(reader *servertest.Client, want string, paths ...string) {
		t.Helper()
		for _, path := range paths {
			body := string(reader.Get(path).OK().Body)
			for name, id := range map[string]string{"Amelia": amelia.ID, "Benjamin": ben.ID, "Parent": parent.ID} {
				if got := strings.Contains(body, name) || strings.Contains(body, id); got != strings.Contains(want, name) {
					t.Errorf("%s should show only %s: %s", path, want, body)
				}
			}
		}
	}
	shows(teacher, "Amelia Benjamin", board, progress, points)
	teacher.Post(group+"/assignments", map[string]string{"puzzle": daily.ID}).OK()
	shows(teacher, "Amelia Benjamin Parent", board, progress, group+"/grid", group+"/grid.csv")
	shows(teacher, "Amelia Benjamin", points)
	shows(server.As(t, amelia.Token), "Amelia", board, progress, points, group+"/members")
	shows(parent, "Parent", board, progress, points, group+"/members")
	shows(server.Visitor(t), "Parent", "/puzzles/"+daily.ID+"/leaderboard", "/leaderboards")

	teacher.Do(http.MethodDelete, group+"/members/"+parent.ID, nil).OK()
	shows(teacher, "Amelia Benjamin", board, progress, group+"/grid")
	teacher.Get(group+"/members/"+parent.ID+"/work").WantProblem(404, "not_found")
	parent.Get("/me/homework").Want("total", 0)
}

func TestHomeworkRefusesWhatIsWrongAndSetsNothing(t *testing.T) {
	id, puzzleID, ada, _, _ := breakfastClub(t)
	group := "/groups/" + id
	for body, code := range map[string]string{
		``: "invalid_request",
		`{"puzzle":"` + puzzleID + `","clued":true}`:   "invalid_request",
		`{"puzzle":"` + puzzleID + `","due":"Friday"}`: "invalid_request",
		`{"clued":true,"difficulty":"fiendish"}`:       "invalid_request",
		`{"from":"cat","to":"zzz"}`:                    "unknown_word",
		`{"from":"cat","to":"gnu"}`:                    "no_ladder",
	} {
		ada.Post(group+"/assignments", body).WantProblem(422, code)
	}
	ada.Post(group+"/assignments", `{"puzzle":"none"}`).WantProblem(404, "not_found")
	ada.Post(group+"/assignments", `{"date":"2027-01-01"}`).WantProblem(422, "invalid_request")
	ada.Post(group+"/spelling", `{"words":[]}`).WantProblem(422, "invalid_request")
	ada.Post(group+"/spelling", `{"words":["zzzzz"]}`).OK().Want("items", []any{}).Want("unreachable.0.word", "zzzzz")
	ada.Get(group+"/members/none%00/work").WantProblem(404, "not_found")
	ada.Get(group+"/assignments").Want("items", []any{})
}
