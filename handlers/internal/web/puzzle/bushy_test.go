package puzzle_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

const mostPageBytes = 300_000

// bush is a trunk of words, each a step from its two neighbours alone, and
// leaves that are all a step from its last word.
func bush(stem string, height, width int) (trunk, leaves []string) {
	for i := range rune(height) {
		trunk = append(trunk, stem+string('一'+i/2)+string('一'+(i+1)/2))
	}
	for i := range rune(width) {
		leaves = append(leaves, stem+string('一'+rune(height-1)/2)+string('怀'+i))
	}
	return trunk, leaves
}

func TestNoPageOfABushyGameIsLarge(t *testing.T) {
	for name, stem := range map[string]string{"short words": "abc", "the longest words": strings.Repeat("语", 46)} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := servertest.New(t)
			trunk, leaves := bush(stem, 481, 300)
			server.Publish(t, "bush", "en", strings.Join(trunk, " ")+" "+strings.Join(leaves, " "))
			top, target := trunk[len(trunk)-1], leaves[len(leaves)-1]
			p := apptest.Must(server.Schedule.MakeCustom(t.Context(), catalog.Ref{Dictionary: "bush"}, trunk[0], target))
			ada, visitor := sitetest.NewRegular(t, server, "Ada"), sitetest.NewFormClient(t, server)
			visitor.Client.Jar.SetCookies(apptest.Must(url.Parse(server.URL)), []*http.Cookie{{Name: "wordlink_token", Value: ada.Token}})
			small := func(r sitetest.Reply, texts ...string) {
				t.Helper()
				t.Logf("%s: %d bytes", r.Request.URL.Path, len(r.HTML))
				if r.Want(http.StatusOK, texts...); len(r.HTML) > mostPageBytes {
					t.Errorf("%s has %d bytes", r.Request.URL.Path, len(r.HTML))
				}
			}

			path, turn := ui.PuzzlePath(p), play.Turn{Player: ada.Player, PuzzleID: p.ID}
			apptest.Must(server.Play.Start(t.Context(), ada.Player, p.ID))
			for _, word := range trunk {
				apptest.Must(server.Play.Step(t.Context(), turn, word))
			}
			for _, leaf := range leaves[:20] {
				apptest.Must(server.Play.Step(t.Context(), turn, leaf))
				apptest.Must(server.Play.Step(t.Context(), turn, top))
			}
			small(visitor.Post(path+"/choices"), "steps are not shown", "Older words are not shown", "more words can be typed", `value="`+target+`"`)
			small(visitor.Post(path+"/back", "index", "0"), leaves[19], "Older words are not shown")
			small(visitor.Post(path+"/resume", "branch", "9", "index", "480"), "480 steps")
			small(visitor.Post(path+"/steps", "word", target), "481 steps")
			small(visitor.Get(path+"/map"), "too long for the map")
			small(visitor.Get(path+"/review"), "steps are not shown")
			rival := server.Solve(t, server.Player(t, "Grace"), p, 0)
			small(visitor.Get(path+"/everyone"), "more words")
			small(visitor.Get(rival.Linked("").ChallengeURL), "steps are not shown")
			pair := "?" + url.Values{"dictionary": {"bush"}, "from": {trunk[0]}, "to": {target}}.Encode()
			small(visitor.Get("/solver"+pair), "481 steps")
			small(visitor.Get("/explore" + pair))
			small(visitor.Get("/explore?" + url.Values{"dictionary": {"bush"}, "from": {trunk[0]}, "via": {strings.Join(trunk[1:39], " ") + " " + top}}.Encode()))
		})
	}
}

func TestALongWalkAmongManyNeighboursIsNoLargePage(t *testing.T) {
	visitor := sitetest.NewFormClient(t, servertest.New(t))
	for _, via := range []string{"tee see bee", "tee see" + strings.Repeat(" counterrevolutionaries", 37) + " tee"} {
		page := visitor.Get("/explore?rules=link&wildcard=e&from=eat&via=" + url.QueryEscape(via)).Want(http.StatusOK)
		if len(page.HTML) > mostPageBytes {
			t.Errorf("by way of %s, the page has %d bytes", via, len(page.HTML))
		}
	}
}

func TestAWordThatBranchesShareIsDrawnOnce(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	sitetest.Climb(page, "bold", "bolt", "boat", "bolt", "belt", "cold")
	sitetest.WantTexts(t, page, "#branches .chip", "bold", "bolt", "belt", "boat")
	page.Audit("branches")
	page.Press("boat")
	sitetest.WaitAtWord(page, "boat")
	sitetest.WantTexts(t, page, "#branches .chip", "belt")
}
