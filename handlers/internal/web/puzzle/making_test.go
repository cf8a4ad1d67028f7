package puzzle_test

import (
	"html"
	"image/png"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/views/ui"
)

// puzzleOnScreen waits for a board, and finds its puzzle.
func puzzleOnScreen(t *testing.T, server *servertest.Server, page *browsertest.Page) schedule.Puzzle {
	t.Helper()
	page.WaitFor("#word")
	return apptest.Must(server.Schedule.Puzzle(t.Context(), strings.TrimPrefix(page.Path(), "/puzzles/")))
}

func TestPracticeStartsEasyAndNeverRunsOut(t *testing.T) {
	server := servertest.New(t)
	page := browsertest.Open(t, server.URL, browsertest.Options{})
	page.Go("/practice")
	page.Audit("practice")
	page.Press("Play")
	first := puzzleOnScreen(t, server, page)
	if len(first.From) != 3 || first.Par > 3 || first.Rules != ladder.Classic {
		t.Errorf("the easy start is %+v", first)
	}
	sitetest.Climb(page, server.Solution(t, first)[1:]...)
	sitetest.WantTexts(t, page, "#standing a strong", "Review", "Map")
	page.Audit("practice-result")
	page.Press("Another like this")
	if second := puzzleOnScreen(t, server, page); second.ID == first.ID || len(second.From) != 3 || second.Par != first.Par {
		t.Errorf("after %+v came %+v", first, second)
	}
}

func TestPracticeIsMadeToOrderAndRemembersTheOrder(t *testing.T) {
	server := servertest.New(t)
	page := browsertest.Open(t, server.URL, browsertest.Options{})
	page.Go("/practice")
	page.Press("4")
	page.Press("Medium")
	page.Press("Rules and dictionary")
	page.Click(`[name=rules][value=flex]`)
	page.Press("Play")
	if made := puzzleOnScreen(t, server, page); len(made.From) != 4 || made.Par < 4 || made.Par > 5 || made.Rules != ladder.Flex {
		t.Errorf("four letters, medium and flex gave %+v", made)
	}
	page.Go("/practice")
	if kept := browsertest.Eval[string](page, `[...document.querySelectorAll("input:checked")].map(e => e.value).join(" ")`); kept != "4 medium flex" {
		t.Errorf("the form remembers %q", kept)
	}
}

func TestAMadePuzzleIsSharedOnPlainHTTPAndHasItsOwnBoard(t *testing.T) {
	server := servertest.New(t)
	school := strings.Replace(server.URL, "127.0.0.1", browsertest.PlainHost, 1)
	options := browsertest.Options{Prelude: `addEventListener("copy", () => window.copied = getSelection().toString());`}
	share := func(page *browsertest.Page, button string) string {
		t.Helper()
		page.Press(button)
		page.WaitText(".share [role=status]", "Copied")
		return browsertest.Eval[string](page, "window.copied")
	}

	maker := browsertest.Open(t, school, options)
	maker.Go("/make")
	if browsertest.Eval[bool](maker, `isSecureContext || "clipboard" in navigator`) {
		t.Fatal("the browser trusts this address")
	}
	maker.Fill("#from", "Employee")
	maker.Submit("#to", "play")
	maker.WaitText("[role=alert]", "No ladder leads from ‘employee’ to ‘play’")
	maker.Click(`[name=rules][value=link]`)
	maker.Fill("#wildcard", "e")
	maker.Audit("make")
	maker.Press("Make the puzzle")
	maker.WaitText(".flash", "in 2 steps")
	maker.Wait(`document.querySelector(".preview").naturalWidth === 1200`)
	maker.Audit("invite")
	link := maker.Value("#link")
	if sent := share(maker, "Share this puzzle"); !strings.HasPrefix(link, school) || sent != "Can you do this word ladder in 2 steps?\n"+link {
		t.Errorf("the link is %s, and the message %q", link, sent)
	}

	friend := browsertest.Open(t, school, options)
	friend.Go(link)
	friend.Press("Play")
	sitetest.Climb(friend, "ploy", "play")
	friend.Click("#naming summary")
	friend.Submit("#name", "Grace")
	friend.WaitText("#naming strong", "Grace")
	if sent := share(friend, "Share"); !strings.Contains(sent, "2 steps · par 2 · perfect ⭐\n🟦🟦⬜🟦\n🟦🟦🟦🟦\n"+link+"/challenges/") {
		t.Errorf("the result is shared as %q", sent)
	}
	maker.Press("Leaderboard")
	maker.WaitText("tbody", "Grace")
}

func TestALinksPreviewIsAPictureThatHidesTheWords(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	messenger := sitetest.NewFormClient(t, server)
	picture := func(path string) string {
		t.Helper()
		found := regexp.MustCompile(`property="og:image" content="([^"]+)"`).FindStringSubmatch(messenger.Get(path).HTML)
		if found == nil {
			t.Fatalf("%s has no preview", path)
		}
		file := messenger.Get(strings.TrimPrefix(html.UnescapeString(found[1]), server.URL)).Want(http.StatusOK).HTML
		if size, err := png.DecodeConfig(strings.NewReader(file)); err != nil || size.Width != 1200 || size.Height != 630 {
			t.Errorf("the preview of %s is %+v (%v)", path, size, err)
		}
		return file
	}
	made := func(from, to string) string {
		return picture(ui.PuzzlePath(apptest.Must(server.Schedule.MakeCustom(t.Context(), daily.Ref(), from, to))))
	}
	if picture("/") == picture(ui.PuzzlePath(daily)) {
		t.Error("a puzzle has the front page's preview")
	}
	if made("cold", "warm") != made("warm", "cold") {
		t.Error("the preview depends on the words")
	}
}

func TestPracticeNeedsAWholeLengthOrNone(t *testing.T) {
	visitor := sitetest.NewFormClient(t, servertest.New(t))
	visitor.Post("/practice", "length", "six").Want(http.StatusUnprocessableEntity, "length must be a whole number")
	visitor.Post("/practice", "length", "", "par", "").Want(http.StatusOK, `id="game"`)
}

func TestAFormThatMustWaitKeepsWhatWasTyped(t *testing.T) {
	server := servertest.New(t, func(cfg *handlers.Config) { cfg.RateLimit = true })
	eager := sitetest.NewFormClient(t, server)
	for sent := 0; eager.Post("/make", "from", "zzz").StatusCode != http.StatusTooManyRequests; sent++ {
		if sent > 1000 {
			t.Fatal("making puzzles has no limit")
		}
		// This refills the allowance for requests, but hardly that for making.
		server.Clock.Advance(time.Second / 10)
	}
	for _, answer := range []sitetest.Reply{
		eager.Post("/make", "from", "quokka", "to", "warm"),
		eager.Post("/practice", "rules", "link", "wildcard", "quokka"),
		eager.Post("/groups", "name", "quokka"),
		eager.Post("/host", "words", "quokka"),
		eager.Post("/ghost", "list", "own", "words", "quokka"),
		eager.Get("/worksheets?words=quokka"),
	} {
		if answer.Want(http.StatusTooManyRequests, "quokka", "Too many new").Header.Get("Retry-After") == "" {
			t.Errorf("%s does not say how long to wait", answer.Request.URL)
		}
	}
}

func TestPracticeFollowsTheLatestChoiceOfDictionary(t *testing.T) {
	visitor := sitetest.NewFormClient(t, servertest.New(t))
	visitor.Post("/practice", "length", "4", "difficulty", "easy", "dictionary", "en-gb")
	visitor.Get("/practice").Want(http.StatusOK, `value="en-gb" selected`)
	visitor.Get("/?dictionary=en-kids")
	visitor.Get("/practice").Want(http.StatusOK, `value="en-kids" selected`, `value="4" checked`)
}

// startCustom makes a puzzle, starts it, and returns its path.
func startCustom(visitor sitetest.FormClient, fields ...string) string {
	path := strings.TrimSuffix(visitor.Post("/make", fields...).Request.URL.Path, "/invite")
	visitor.Post(path + "/start")
	return path
}

func TestThePickerWarnsOnACustomPuzzleAndLeavesItsBoard(t *testing.T) {
	visitor := sitetest.NewFormClient(t, servertest.New(t))
	path := startCustom(visitor, "from", "cat", "to", "cog")
	visitor.Get(path).Want(http.StatusOK, "keeps this game off the puzzle’s leaderboard")
	visitor.Post(path + "/choices")
	visitor.Post(path+"/steps", "word", "cot")
	visitor.Post(path+"/steps", "word", "cog").Want(http.StatusOK, "the picker was used", "nobody yet").Without("Perfect", "perfect ⭐")
	visitor.Get(path+"/leaderboard").Want(http.StatusOK, "Nobody is here yet")
}

func TestAShortCutThroughAHiddenWordCountsAsPar(t *testing.T) {
	server := servertest.New(t)
	server.Publish(t, "narrow", "en", "six sex set sip sap sat")
	visitor := sitetest.NewFormClient(t, server)
	visitor.Get("/solver?dictionary=narrow&from=six&to=set").Want(http.StatusOK, "<h2>4 steps").Without("sex")
	path := startCustom(visitor, "dictionary", "narrow", "from", "six", "to", "set")
	visitor.Post(path+"/steps", "word", "sex")
	visitor.Post(path+"/steps", "word", "set").Want(http.StatusOK, "in 2 steps, which counts as par.", "only you so far").Without(">-2<")
	visitor.Get(path+"/leaderboard").Want(http.StatusOK).Without("Nobody is here yet", ">-2<")
}
