package api_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// breakfastClub has Eve, Ada and Bob finish today's puzzle in that order. Ada
// then makes a group, which Bob joins.
func breakfastClub(t *testing.T) (id, puzzleID string, ada, bob, eve *servertest.Client) {
	t.Helper()
	t.Parallel()
	server := servertest.New(t)
	daily := server.SetDaily(t, "en-us", "cold", "warm")
	ada, bob, eve = server.Guest(t, "Ada"), server.Guest(t, "Bob"), server.Guest(t, "Eve")
	for i, who := range []*servertest.Client{eve, ada, bob} {
		server.Solve(t, apptest.Must(server.Players.ByToken(t.Context(), who.Token)), daily, i)
	}
	id = ada.Post("/groups", map[string]string{"name": " Breakfast  Club "}).WantStatus(201).Want("name", "Breakfast Club").Text("id")
	bob.Post("/groups/"+id+"/members", nil).OK().Want("id", id).Want("members", 2)
	return id, daily.ID, ada, bob, eve
}

func TestJoiningAGroupAgainChangesNothing(t *testing.T) {
	id, _, _, bob, _ := breakfastClub(t)
	bob.Post("/groups/"+id+"/members", nil).OK().Want("id", id).Want("members", 2)
	bob.Get("/groups").Want("items.0.name", "Breakfast Club")
}

func TestAGroupRanksOnlyItsMembersAndOnlyForThem(t *testing.T) {
	id, puzzleID, _, bob, eve := breakfastClub(t)
	paths := []string{"/puzzles/" + puzzleID + "/leaderboard?limit=1", "/leaderboards?limit=1", "/leaderboards?period=all&track=classic&limit=1"}
	for _, path := range paths {
		bob.Get(path).Want("total", 3).Want("items.0.name", "Eve").Want("me.rank", 3)
		first := bob.Get(path+"&group="+id).Want("total", 2).Want("items.0.name", "Ada").Want("items.0.rank", 1).Want("me.rank", 2)
		bob.Get(path+"&group="+id+"&cursor="+first.Text("next_cursor")).Want("items.0.name", "Bob").Want("next_cursor", nil)
		eve.Get(path+"&group="+id).WantProblem(403, "forbidden")
		bob.Get(path+"&group=none%00").WantProblem(404, "not_found")
		bob.Get(path+"&cursor=!").WantProblem(422, "invalid_request")
	}
}

func TestAGroupOutlivesItsLastMember(t *testing.T) {
	id, _, ada, bob, eve := breakfastClub(t)
	for _, who := range []*servertest.Client{ada, ada, bob} {
		who.Do(http.MethodDelete, "/groups/"+id+"/members/me", nil).OK().Want("joined", false)
	}
	ada.Get("/groups").Want("items", []any{})
	eve.Post("/groups/"+id+"/members", nil).Want("members", 1)
	eve.Get("/leaderboards?track=mini&group="+id).Want("items", []any{})
}

func TestGroupsAndBoardsRefuseWhatIsWrong(t *testing.T) {
	t.Parallel()
	ada := servertest.New(t).Guest(t, "Ada")
	ada.Post("/groups", nil).WantProblem(422, "invalid_request")
	ada.Post("/groups", map[string]string{"name": "a\nb\x00"}).WantProblem(422, "invalid_request")
	ada.Post("/groups/none/members", nil).WantProblem(404, "not_found")
	ada.Get("/leaderboards?dictionary=klingon").WantProblem(404, "not_found")
	for _, query := range []string{"period=year", "track=seven", "date=soon", "limit=201"} {
		ada.Get("/leaderboards?"+query).WantProblem(422, "invalid_request")
	}
}

func TestAGroupHasAThousandMembersAndAPlayerAHundredGroups(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	ada, bob := server.Guest(t, "Ada"), server.Guest(t, "Bob")
	name := map[string]string{"name": "School"}
	id := ada.Post("/groups", name).Text("id")
	apptest.Must(server.DB.Pool.Exec(t.Context(), `
		WITH pupils AS (INSERT INTO players (id, name, zone, created_at) SELECT n, n, 'UTC', now() FROM generate_series(1, 999) n RETURNING id)
		INSERT INTO group_members SELECT $1, id, now() FROM pupils`, id))
	bob.Post("/groups/"+id+"/members", nil).WantProblem(409, "room_full")
	for range 99 {
		ada.Post("/groups", name).WantStatus(201)
	}
	ada.Post("/groups", name).WantProblem(422, "invalid_request")
}
