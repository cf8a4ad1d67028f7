package groups_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/player"
)

func TestMain(m *testing.M) { sitetest.Main(m) }

func TestFriendsJoinAGroupByItsLinkAndRankOnlyEachOther(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	server.Solve(t, server.Player(t, "Stranger"), daily, 0)
	ada := sitetest.NewRegular(t, server, "Brave Otter")
	server.Solve(t, ada.Player, daily, 1)
	page := ada.Tab(t, server.URL, browsertest.Options{})
	page.Go("/groups")
	page.Fill("#name", "Breakfast Club")
	page.Fill("#player", "Ada")
	sitetest.SubmitTwice(t, page)
	page.WaitText(".flash", "Your group is ready")
	page.Screenshot("group-new")
	link := page.Value("#link")

	newcomer := browsertest.Open(t, server.URL, browsertest.Options{})
	newcomer.Go(link)
	sitetest.WantTexts(t, newcomer, "tbody tr")
	newcomer.Audit("invitation")

	friend := browsertest.Open(t, server.URL, browsertest.Options{NoScript: true})
	friend.Go(link)
	friend.Submit("#player", "Grace")
	friend.WaitText(".flash", "You have joined Breakfast Club")
	friend.Press("Go to the puzzle")
	friend.Press("Play")
	sitetest.Climb(friend, "cord", "card", "ward", "warm")
	friend.Click(`#standing a[href$="/leaderboard"]`)
	friend.Press("Breakfast Club")
	friend.WaitText("main", "2 players")
	sitetest.WantTexts(t, friend, "tbody bdi", "Grace", "Ada")

	page.Press("Week")
	page.WaitText("#shown", "15 Mar")
	sitetest.WantTexts(t, page, "tbody td", "1", "10", "2", "9")
	page.Reload()
	page.Audit("group")
	page.Press("Settings")
	page.WaitText("#members", "Grace")
	page.Audit("group-settings")
	page.Go("/groups")
	page.WaitText(".group-link", "2 members")
	page.Audit("groups")

	friend.Go(link)
	friend.Press("Leave this group")
	friend.Press("Yes, leave")
	friend.WaitText(".flash", "You have left")
	page.Click(".group-link")
	page.WaitFor("#standings")
	sitetest.WantTexts(t, page, "tbody bdi", "Ada")
}

func TestAGroupOpensOnItsOwnPuzzleAndShowsWhoPlayedAnother(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	ada, bob := sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server)
	path := ada.Post("/groups", "name", "Owls", "player", "Ada", "dictionary", "en-gb", "track", "mini").Want(http.StatusOK, "Mini #68").Request.URL.Path
	bob.Get(path).Want(http.StatusOK, "British English", "Mini")
	bob.Post(path+"/join", "player", "Bob", "dictionary", "en-gb", "track", "mini").Want(http.StatusOK, "Mini #68", "Not started").Without("Nobody is here yet")
	bob.Get("/").Want(http.StatusOK, "Mini #68")

	eve := server.Player(t, "Eve")
	apptest.Must(server.Groups.Join(t.Context(), eve, path[len("/groups/"):]))
	server.Solve(t, eve, daily, 0)
	bob.Post("/puzzles/" + apptest.Must(server.Schedule.Daily(t.Context(), "en-gb", "mini", "", player.UTC)).ID + "/start")
	ada.Get(path).Want(http.StatusOK, "Has solved Classic · American English", "Started")
	ada.Get(path+"?period=week").Want(http.StatusOK, "Members also play:")
	ada.Get(path+"?dictionary=en-us&track=classic").Want(http.StatusOK, "Classic #68", "1 player.")
}

func TestAnOwnerRenamesRemovesClosesAndHandsOver(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	ada, bob, late := sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server)
	path := ada.Post("/groups", "name", "Owls", "player", "Ada").Request.URL.Path
	bob.Post(path+"/join", "player", "Bob")
	var bobID string
	if err := server.DB.Pool.QueryRow(t.Context(), "SELECT id FROM players WHERE name = 'Bob'").Scan(&bobID); err != nil {
		t.Fatal(err)
	}
	ada.Post(path+"/settings", "name", "Larks", "dictionary", "en-kids", "track", "nine").Want(http.StatusUnprocessableEntity, "is not a track", `value="Larks"`)
	ada.Post(path+"/settings", "name", "Larks").Want(http.StatusOK, "<h1>Larks")

	ada.Post(path+"/remove", "member", bobID).Want(http.StatusOK, "Removed members")
	ada.Post(path+"/remove", "member", bobID).Want(http.StatusOK, "not in this group")
	bob.Get(path).Want(http.StatusOK, "The owner removed you").Without("Join the group", "Ada")
	bob.Post(path + "/join").Want(http.StatusForbidden)
	ada.Post(path+"/readmit", "member", bobID).Without("Removed members")
	bob.Post(path+"/join").Want(http.StatusOK, "You have joined")

	ada.Post(path+"/door").Want(http.StatusOK, "Closed to new members")
	late.Post(path+"/join", "player", "Late").Want(http.StatusForbidden, "closed to new members")

	ada.Post(path+"/owner", "member", bobID).Want(http.StatusOK, "You have handed over Larks").Without("/settings")
	bob.Post(path+"/door", "open", "on").Want(http.StatusOK, "Open to new members")
}

func TestATickOnTheAccountPageTakesANameOffTheBoards(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	amelia, stranger := sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server)
	path := amelia.Post("/groups", "name", "Owls", "player", "Amelia Jones").Request.URL.Path
	for _, who := range []sitetest.FormClient{amelia, stranger} {
		who.Post("/puzzles/" + daily.ID + "/start")
		for _, word := range []string{"cord", "card", "ward", "warm"} {
			who.Post("/puzzles/"+daily.ID+"/steps", "word", word)
		}
	}
	var key string
	if err := server.DB.Pool.QueryRow(t.Context(), "SELECT challenge FROM attempts JOIN players ON id = player_id WHERE name = 'Amelia Jones'").Scan(&key); err != nil {
		t.Fatal(err)
	}
	pages := []string{"/leaderboards", "/leaderboards?period=all", "/puzzles/" + daily.ID + "/leaderboard", "/puzzles/" + daily.ID + "/challenges/" + key}
	amelia.Post("/account/privacy", "private", "on").Want(http.StatusOK, "Only your groups and rooms")
	for _, page := range pages {
		stranger.Get(page).Want(http.StatusOK, "Private player").Without("Amelia")
	}
	sitetest.NewFormClient(t, server).Get(pages[3]).Want(http.StatusOK).Without("Amelia")
	amelia.Get(path).Want(http.StatusOK, "Amelia Jones")
	amelia.Post("/account/privacy")
	for _, page := range pages {
		stranger.Get(page).Want(http.StatusOK, "Amelia Jones")
	}
}

func TestANameSavedAfterAChildrensDailyIsPrivateUnlessUnticked(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	daily := apptest.Must(server.Schedule.Daily(t.Context(), "en-kids", "mini", "", player.UTC))
	amelia := sitetest.NewRegular(t, server, "Brave Otter")
	server.Solve(t, amelia.Player, daily, 0)
	page := amelia.Tab(t, server.URL, browsertest.Options{})
	page.Go("/puzzles/" + daily.ID)
	page.Click("#naming summary")
	page.Screenshot("naming")
	page.Submit("#name", "Amelia Jones")
	page.WaitText("#naming summary", "Amelia Jones")
	sitetest.NewFormClient(t, server).Get("/puzzles/"+daily.ID+"/leaderboard").Want(http.StatusOK, "Private player").Without("Amelia")
	page.Go("/account")
	page.WaitFor(`[name="private"]:checked`)
	page.Screenshot("account-private")
}

func TestAnOwnerCanTellTwoNamesakesApart(t *testing.T) {
	t.Parallel()
	server, _ := sitetest.ColdToWarm(t)
	owner := sitetest.NewFormClient(t, server)
	group := owner.Post("/groups", "name", "Owls").Request.URL.Path
	for range 2 {
		server.Guest(t, "Sam").Post(group+"/members", nil).OK()
	}
	owner.Get(group+"/settings").Want(http.StatusOK, "<bdi>Sam</bdi>", "<bdi>Sam 2</bdi>", ">Sam 2</option>")
}
