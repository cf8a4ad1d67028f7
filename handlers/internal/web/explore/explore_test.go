package explore_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

var mapWordPattern = regexp.MustCompile(`<a id="map-([^"]+)" class="[^"]+" aria-label=[^>]*><g transform="([^"]+)"`)

// mapPlaces is where each word of the page's map is drawn.
func mapPlaces(r sitetest.Reply) map[string]string {
	places := map[string]string{}
	for _, match := range mapWordPattern.FindAllStringSubmatch(r.HTML, -1) {
		places[match[1]] = match[2]
	}
	return places
}

func TestAChainIsSolvedWithThePickerAloneAfterResumingABranch(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	for hints, name := range []string{"Grace", "Alan"} {
		server.Solve(t, server.Player(t, name), daily, hints)
	}
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	pick := func(words ...string) {
		for _, word := range words {
			page.Click("#choice-" + word)
			sitetest.WaitAtWord(page, word)
		}
	}
	page.Press("Pick from a list")
	page.WaitText("#picker-offer", "makes this game unranked")
	page.Press("Use the picker")
	page.WaitText("#game", "Unranked: the picker was used.")
	page.Submit("#word", "cald")
	page.WaitText("#message", "‘cald’ is not in")
	pick("cord", "core")
	page.Wait(`document.getElementById("word").value === ""`)
	page.Click(`#ladder button[value="0"]`)
	sitetest.WaitAtWord(page, "cold")
	pick("bold", "bolt")
	page.Press("core")
	sitetest.WaitAtWord(page, "core")
	page.Wait(`document.activeElement.id === "picker-title"`)
	page.WaitText("#branches", "bolt")
	page.Audit("picker")

	page.Press("Your map")
	page.Click("#map-bolt")
	page.WaitText("#definition h2", "bolt")
	page.Audit("definition")
	page.WaitText("#definition", "Report this word")
	page.Keys(kb.Escape)
	page.WaitGone("#definition")

	page.Press("Back to the game")
	pick("care", "card", "ward", "warm")
	page.Click(`#standing a[href$="/review"]`)
	page.WaitText("#your-ladder", "cord, card was enough.")
	page.Press("Map")
	page.WaitText("#game-map", "shortest ladders")
	page.Press("Everyone")
	page.WaitText("#crowd", "Solved by 3 players")
	page.Audit("review")
}

func TestExploreIsWalkedByKeyboard(t *testing.T) {
	server := servertest.New(t)
	for _, options := range []browsertest.Options{{}, {NoScript: true}} {
		page := browsertest.Open(t, server.URL, options)
		page.Go("/explore")
		page.Submit("#from", "cold")
		page.WaitFor("#map-cold.chosen")
		page.Settle()
		focused := func() string { return browsertest.Eval[string](page, "document.activeElement.id") }
		tabTo := func(id string) {
			for range 60 {
				if page.Keys(kb.Tab); focused() == id {
					return
				}
			}
			t.Fatalf("%+v: Tab never reaches %s", options, id)
		}
		for _, word := range []string{"cord", "card"} {
			tabTo("map-" + word)
			page.Keys(kb.Enter)
			page.WaitFor("#map-" + word + ".chosen")
			page.Settle()
			page.Wait(`document.activeElement.id === "map-` + word + `"`)
		}
		page.WaitFor("#map-ward.near tspan")
		// It had a marked letter while it was a neighbour, and the focus must not keep it from being redrawn.
		page.WaitGone("#map-card tspan")
		page.Press("The map in words")
		page.WaitText(".map-text", "card (you are here) leads to")
		if options.NoScript {
			continue
		}
		page.WaitText("#announcer", "At card.")
		page.Audit("explore")
		browsertest.Eval[bool](page, `document.getElementById("map-card").focus(), true`)
		if page.Keys(kb.ArrowUp); focused() == "map-card" || !strings.HasPrefix(focused(), "map-") {
			t.Errorf("the up arrow leaves the focus on %q", focused())
		}
		page.Back()
		page.WaitFor("#map-cord.chosen")
	}
}

func TestLargeMapsAreAccessibleAndTheirWordsFitTheirLabels(t *testing.T) {
	server := servertest.New(t)
	page := browsertest.Open(t, server.URL, browsertest.Options{})
	for name, path := range map[string]string{
		"explore-large": "/explore?from=cold&to=warm&via=cord+core+care+ware+card+hard+bold+bolt+boat+coat+hare+worm+word",
		"solver":        "/solver?from=black&to=white&rules=link",
		"solver-wide":   "/solver?from=black&to=white",
	} {
		page.Go(path)
		page.WaitFor("#map a")
		page.Audit(name)
		spilling := browsertest.Eval[[]string](page, `[...document.querySelectorAll("#map a")]
			.filter(a => a.querySelector("text").getBBox().width > a.querySelector(".pill").getBBox().width - 6).map(a => a.id)`)
		if len(spilling) > 0 {
			t.Errorf("%s: too wide for their labels: %q", name, spilling)
		}
		if name != "solver" { // That one is narrow enough to shrink by itself.
			page.Press("Whole map")
		}
		page.Wait(`(frame => frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight)(document.getElementById("wordmap-frame"))`)
	}
}

func TestTheMapOfAGameShowsOnlyEnteredWordsUntilItEndsAndNothingJumps(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	client, path := sitetest.NewFormClient(t, server), ui.PuzzlePath(daily)
	client.Post(path + "/start")
	client.Post(path + "/hints")
	client.Post(path + "/hints")
	entered, before := []string{"cold"}, map[string]string{}
	for _, word := range []string{"bold", "bolt", "cold", "cord", "core", "care", "ware", "warm"} {
		if !slices.Contains(entered, word) {
			entered = append(entered, word)
		}
		client.Post(path+"/steps", "word", word)
		now := mapPlaces(client.Get(path + "/map"))
		if over := word == "warm"; over != (len(now) > len(entered)) || slices.ContainsFunc(entered, func(w string) bool { return now[w] == "" }) {
			t.Errorf("after %q the map has %v", entered, now)
		}
		for word, place := range before {
			if now[word] != place {
				t.Errorf("%s jumped from %s to %s", word, place, now[word])
			}
		}
		before = now
	}
}

func TestTheSolverAndExploreWarnBeforeSpoilingAnOpenPuzzle(t *testing.T) {
	const warning = "This could spoil your game"
	server, daily := sitetest.ColdToWarm(t)
	client, path := sitetest.NewFormClient(t, server), ui.PuzzlePath(daily)
	client.Get("/solver?from=cold&to=warm").Want(http.StatusOK, "4 steps").Without(warning)
	client.Post(path + "/start")
	client.Post(path+"/steps", "word", "bold")
	for _, spoiler := range []string{"/solver?from=COLD&to=warm", "/solver?from=warm&to=cold", "/solver?from=bold&to=worm", "/explore?from=warm"} {
		client.Get(spoiler).Want(http.StatusOK, warning, "spoil=yes").Without(`id="map"`, `id="solution"`)
		client.Get(spoiler+"&spoil=yes").Want(http.StatusOK, `id="map"`).Without(warning)
	}
	client.Get("/solver?from=cat&to=dog").Want(http.StatusOK, "3 steps").Without(warning)
	client.Post(path + "/give-up")
	client.Get("/solver?from=cold&to=warm").Want(http.StatusOK, "4 steps").Without(warning)
}

func TestTheSolverSaysWhatIsWrongWithAQuestion(t *testing.T) {
	client := sitetest.NewFormClient(t, servertest.New(t))
	client.Get("/solver").Want(http.StatusOK, "Give it two words")
	client.Get("/solver?from=cald&to=warm").Want(http.StatusUnprocessableEntity, "‘cald’ is not in", `value="cald"`)
	client.Get("/solver?from=cat&to=dog&wildcard=e").Want(http.StatusUnprocessableEntity, "link rules only")
}

func TestAPairWithNoLadderIsToldWhetherTheRulesAreWhy(t *testing.T) {
	client := sitetest.NewFormClient(t, servertest.New(t))
	client.Get("/solver?from=cat&to=horse").Want(http.StatusOK, "Nothing joins ‘cat’ to ‘horse’", "which keep a word", "rules=flex&amp;to=horse")
	client.Get("/solver?from=horse&to=cat&rules=grow").Want(http.StatusOK, "which never shorten a word", "Try adding and removing letters")
	client.Get("/solver?from=ugly&to=cold").Want(http.StatusOK, "Nothing joins").Without("Try adding and removing letters")
	client.Post("/make", "from", "cat", "to", "horse").Want(http.StatusUnprocessableEntity, "which keep a word")
}

func TestTheSolverWordsTheShortestAnswers(t *testing.T) {
	client := sitetest.NewFormClient(t, servertest.New(t))
	client.Get("/solver?from=cat&to=cat").Want(http.StatusOK, "Both words are ‘cat’").Without("0 steps")
	client.Get("/solver?from=employee&to=ploy&rules=link&wildcard=e").Want(http.StatusOK, "1 step<")
}

func TestExploreSaysWhatIsWrongWithAWalk(t *testing.T) {
	client := sitetest.NewFormClient(t, servertest.New(t))
	client.Get("/explore?from=cat&to=horse").Want(http.StatusOK, "No way to show", "map-horse")
	client.Get("/explore?from=cat&at=dog").Want(http.StatusUnprocessableEntity, "one that the walk has opened")
	client.Get("/explore?from=cat&via="+strings.Repeat("cot+", 41)).Want(http.StatusUnprocessableEntity, "at most 40")
}

func TestExploreWalksADictionaryOfAnotherLanguage(t *testing.T) {
	server := servertest.New(t)
	server.Publish(t, "es", "es", "pino piño paño")
	client := sitetest.NewFormClient(t, server)
	client.Get("/explore?dictionary=es").Want(http.StatusOK, "Start from any word")
	client.Get("/explore?dictionary=es&from=PIÑO").Want(http.StatusOK, "map-paño", "no definition")
}

func TestAWordOnAMapHasItsIDToItself(t *testing.T) {
	client := sitetest.NewFormClient(t, servertest.New(t))
	for _, word := range []string{"frame", "lines", "words", "light", "whole"} {
		if page := client.Get("/explore?from=" + word); strings.Count(page.HTML, `id="map-`+word+`"`) != 1 {
			t.Errorf("the word %q does not have its id to itself", word)
		}
	}
}

func TestADefinitionNamesItsBaseAndItsSource(t *testing.T) {
	client := sitetest.NewFormClient(t, servertest.New(t))
	client.Get("/define?word=geese").Want(http.StatusOK, "from ‘goose’", "WordNet")
	client.Get("/define?word=cald").Want(http.StatusNotFound, "‘cald’ is not in")
}

func TestNoMapVolunteersASensitiveWord(t *testing.T) {
	server := servertest.New(t)
	server.Publish(t, "rude", "en", "six sex set sit hex")
	client := sitetest.NewFormClient(t, server)
	for _, path := range []string{"/explore?from=six&to=set", "/solver?from=six&to=set", "/solver?from=six&to=hex"} {
		client.Get(path+"&dictionary=rude").Want(http.StatusOK, "six").Without("sex")
	}
	client.Get("/solver?dictionary=rude&from=six&to=hex").Want(http.StatusOK, "never suggests")
}
