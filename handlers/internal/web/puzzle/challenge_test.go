package puzzle_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

var challengeLink = regexp.MustCompile(`(/puzzles/\w+/challenges/[0-9a-f]{20})</textarea>`)

// shared is the path that a result's Share sends.
func shared(result sitetest.Reply) string {
	result.T.Helper()
	found := challengeLink.FindStringSubmatch(result.HTML)
	if found == nil {
		result.T.Fatalf("%s shares no challenge", result.Request.URL)
	}
	return found[1]
}

func TestAChallengeShowsNoWordUntilTheReadersOwnGameHasEnded(t *testing.T) {
	server := servertest.New(t)
	server.Publish(t, "odd", "en", "zzqqx zzqqy zzqjy zzkjy")
	path := ui.PuzzlePath(server.SetDaily(t, "odd", "zzqqx", "zzkjy"))
	sender, result := played(t, server, path, "zzqqy", "zzqjy", "zzkjy")
	link, friend := shared(result), sitetest.NewFormClient(t, server)
	sender.Post(path+"/name", "name", "Try zzqjy")
	keepsBack(friend.Get(link).Want(http.StatusOK, "A friend challenges you", "3 steps", link+"/card.png"), "zzqqx", "zzqqy", "zzqjy", "zzkjy")
	if card := friend.Get(link + "/card.png").Want(http.StatusOK); card.HTML == friend.Get(path+"/card.png").HTML {
		t.Error("the challenge's card is the puzzle's, without the result")
	}
	sender.Post(path+"/name", "name", "Ada")
	keepsBack(friend.Post(path+"/start"), "zzqqy", "zzqjy")
	keepsBack(friend.Get(link).Want(http.StatusOK, "Ada challenges you", "Continue"), "zzqqy", "zzqjy")
	friend.Post(path+"/give-up").Want(http.StatusOK, "<bdi>Ada</bdi> wins this one.", `aria-label="zzqjy"`)
}

func TestAChallengeIsComparedByScoreAndNeverWithItsSender(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	path := ui.PuzzlePath(daily)
	sender, result := played(t, server, path, overPar...)
	link := shared(result)
	sender.Get(link).Want(http.StatusOK, "This is your own link.", "See your result").Without(`id="duel"`)
	sender.Get(path).Without(`id="duel"`)
	quicker, _ := played(t, server, path, onPar...)
	quicker.Get(link).Want(http.StatusOK, "You beat", `aria-label="core"`, `aria-label="card"`)
	twin, own := played(t, server, path, overPar...)
	twin.Get(link).Want(http.StatusOK, "the very same ladder")
	if shared(own) == link {
		t.Error("two attempts have one link")
	}
}

func TestAChallengeNeverVolunteersAHiddenWord(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	path := ui.PuzzlePath(daily)
	_, result := played(t, server, path, "cord", "corn", "porn", "worn", "warn", "warm")
	friend, _ := played(t, server, path, onPar...)
	keepsBack(friend.Get(shared(result)).Want(http.StatusOK, `aria-label="corn"`), "porn")
}

func TestAChallengeOutlastsAMergeAndLeavesThePuzzleWhenItsSenderGoes(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	ctx, friend := t.Context(), sitetest.NewFormClient(t, server)
	credentials := players.Credentials{Username: "ada", Password: "a long enough password"}
	account := apptest.Must(server.Players.SignUp(ctx, players.Caller{Player: server.Player(t, "Ada")}, credentials))
	guest := server.Player(t, "Guest")
	link := server.Solve(t, guest, daily, 1).Linked("").ChallengeURL
	if strings.Contains(link, guest.ID) {
		t.Errorf("%s holds the player's id", link)
	}
	apptest.Must(server.Players.SignIn(ctx, players.Caller{Player: guest}, credentials))
	friend.Get(link).Want(http.StatusOK, "Ada challenges you", "4 steps · 1 hint")

	gone := func(link string) {
		t.Helper()
		friend.Get(link).Want(http.StatusNotFound, "no longer here", ui.PuzzlePath(daily)+"/start").Without("Ada")
		friend.Get(link + "/card.png").Want(http.StatusNotFound)
	}
	gone(link + "0")
	gone(link + "%00")
	grace := server.Player(t, "Grace")
	hidden := server.Solve(t, grace, daily, 0).Linked("").ChallengeURL
	if err := server.Moderation.HideScore(ctx, account.Player, grace.ID, daily.ID); err != nil {
		t.Fatal(err)
	}
	gone(hidden)
	if err := server.Players.Delete(ctx, players.Caller{Player: account.Player}, credentials.Password); err != nil {
		t.Fatal(err)
	}
	gone(link)
	friend.Post(ui.PuzzlePath(daily) + "/start")
	friend.Post(ui.PuzzlePath(daily)+"/give-up").Want(http.StatusOK, `id="verdict"`).Without(`id="duel"`)
}

func TestAChallengeEndsWithBothLaddersSideBySide(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	link := server.Solve(t, server.Player(t, "Grace"), daily, 2).Linked("").ChallengeURL
	page := browsertest.Open(t, server.URL, browsertest.Options{})
	page.Go(link)
	page.WaitText("#challenge", "Grace challenges you")
	page.Audit("challenge")
	page.Press("Play")
	sitetest.Climb(page, overPar...)
	page.WaitText("#duel", "You beat Grace!")
	page.Wait(`(([own, theirs]) => own.top === theirs.top && own.right <= theirs.left)([...document.querySelectorAll("#duel ol")].map(e => e.getBoundingClientRect()))`)
	page.Audit("challenge-result")
}
