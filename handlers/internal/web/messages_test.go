package web_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

var (
	innermostMessage = regexp.MustCompile(`⟦[^⟦⟧]*⟧`)
	// A word of a ladder is in lower case and stands alone, and a sentence or a label does not.
	english = regexp.MustCompile(`\b[A-Z][a-z]+\b|\b[a-z]{2,} [a-z]{2,}\b`)
	// notMessages are names, and the lists that this test types.
	notMessages = regexp.MustCompile(`Wordlink|(Kids['’] )?(American |British |Large )?English|` + packNames() + `Ada|Bob|Owls|https?://\S+|\w+/\w+`)
	// readAttributes hold text for people. So may any data attribute.
	readAttributes = []string{"aria-label", "alt", "title", "placeholder", "label"}
)

// packNames are alternatives of a pattern, each with a bar after it.
func packNames() (pattern string) {
	for _, builtin := range dicts.Builtins() {
		if !dicts.IsEnglish(builtin.Slug) {
			pattern += regexp.QuoteMeta(builtin.Name) + "|"
		}
	}
	return pattern
}

// unmarked lists what a page says outside any message.
func unmarked(page string) []string {
	var text, attributes strings.Builder
	var read func(*html.Node)
	read = func(n *html.Node) {
		if n.Type == html.TextNode && n.Parent.Data != "noscript" {
			text.WriteString(n.Data + "\n")
		}
		for _, a := range n.Attr {
			switch {
			case a.Key == "translate" && a.Val == "no", a.Key == "lang" && n.Data == "span", a.Val == "pair-title": // the dictionary's own text
				return
			case slices.Contains(readAttributes, a.Key), strings.HasPrefix(a.Key, "data-") && strings.HasSuffix(a.Val, "."):
				attributes.WriteString(a.Val + "\n")
			case a.Key == "content" && regexp.MustCompile(`title|description`).MatchString(n.Attr[0].Val):
				attributes.WriteString(a.Val + "\n")
			}
		}
		for child := range n.ChildNodes() {
			read(child)
		}
	}
	read(apptest.Must(html.Parse(strings.NewReader(page))))
	rest := text.String() + attributes.String()
	for innermostMessage.MatchString(rest) {
		rest = innermostMessage.ReplaceAllString(rest, "\n")
	}
	lines := strings.Split(notMessages.ReplaceAllString(rest, "_"), "\n")
	return slices.DeleteFunc(lines, func(line string) bool { return !english.MatchString(line) })
}

func TestTextOutsideAMessageIsFound(t *testing.T) {
	page := `<h1>⟦Hello, <b>⟦dear⟧ friend</b>⟧</h1><p>cold → warm</p><p>Try again</p><img alt="a small map">`
	if got, want := unmarked(page), []string{"Try again", "a small map"}; !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

// reader is a visitor who objects to any text that is not a message.
type reader struct {
	t *testing.T
	sitetest.FormClient
}

func pseudoSite(t *testing.T) *servertest.Server {
	t.Parallel()
	return servertest.New(t, func(cfg *handlers.Config) { cfg.Language = locale.Pseudo })
}

func newReader(t *testing.T, server *servertest.Server, name string) reader {
	r := reader{t, sitetest.NewFormClient(t, server)}
	r.sends("/account/name", "name", name)
	return r
}

func (r reader) reads(reply sitetest.Reply, succeeds bool) sitetest.Reply {
	r.t.Helper()
	if (reply.StatusCode == http.StatusOK) != succeeds || !strings.Contains(reply.HTML, "⟦") {
		_, body, _ := strings.Cut(reply.HTML, `role="alert"`)
		r.t.Errorf("%s: status %d: %.500s", reply.Request.URL.Path, reply.StatusCode, body)
	}
	if found := unmarked(reply.HTML); len(found) > 0 {
		r.t.Errorf("%s says outside any message: %q", reply.Request.URL.RequestURI(), found)
	}
	return reply
}

func (r reader) opens(paths ...string) {
	r.t.Helper()
	for _, path := range paths {
		r.reads(r.Get(path), true)
	}
}

// sends gives the path of the page that the form leads to.
func (r reader) sends(path string, fields ...string) string {
	r.t.Helper()
	return r.reads(r.Post(path, fields...), true).Request.URL.Path
}

func (r reader) isRefused(path string, fields ...string) {
	r.t.Helper()
	r.reads(r.Post(path, fields...), false)
}

func TestADailyGameIsAllMessages(t *testing.T) {
	server := pseudoSite(t)
	game := ui.PuzzlePath(server.SetDaily(t, "en-us", "cold", "warm"))
	ada, bob := newReader(t, server, "Ada"), newReader(t, server, "Bob")
	ada.opens("/", game, game+"/leaderboard", game+"/invite", "/stats", "/leaderboards")
	ada.sends(game + "/start")
	for _, word := range []string{"", "zzzz", "cart", "colds", "c0ld"} {
		ada.isRefused(game+"/steps", "word", word)
	}
	for _, word := range []string{"bold", "cold", "cord"} {
		ada.sends(game+"/steps", "word", word)
	}
	ada.sends(game + "/hints")
	ada.sends(game + "/hints")
	ada.opens("/", "/solver?from=cold&to=warm")
	for _, word := range []string{"card", "ward", "warm"} {
		ada.sends(game+"/steps", "word", word)
	}
	ada.isRefused(game+"/name", "name", "")
	ada.opens("/", game+"/leaderboard", "/stats", "/archive", "/leaderboards", "/leaderboards?period=week", "/leaderboards?period=month", "/leaderboards?period=all")
	challenge := regexp.MustCompile(game + `/challenges/\w+`).FindString(ada.Get(game).HTML)
	ada.opens(game+"/review", game+"/map", game+"/everyone", challenge)
	bob.reads(bob.Get(challenge+"0"), false)
	for _, action := range []string{"/start", "/choices", "/give-up"} {
		bob.opens(challenge)
		bob.sends(game + action)
	}
	bob.opens(challenge, game+"/review", game+"/everyone")
	bob.sends("/dictionaries/en-us/appeals", "word", "zzzz")
	bob.sends("/dictionaries/en-us/reports", "word", "cold")
}

func TestThePagesAroundTheGameAreAllMessages(t *testing.T) {
	server := pseudoSite(t)
	ada, bob := newReader(t, server, "Ada"), newReader(t, server, "Bob")
	ada.opens("/how-to-play", "/credits", "/language", "/practice", "/make", "/groups", "/explore", "/explore?from=cold&to=warm&via=cord&at=cord",
		"/solver", "/solver?from=lead&to=gold", "/solver?from=cat&to=gold", "/define?word=cats", "/?track=link")
	ada.reads(ada.Get("/nowhere"), false)
	ada.reads(ada.Get("/solver?from=zzzz&to=gold"), false)
	ada.isRefused("/make", "from", "cat", "to", "gold")
	ada.sends("/make", "from", "lead", "to", "gold")
	ada.sends(ada.sends("/practice", "length", "4", "difficulty", "easy") + "/give-up")
	ada.isRefused("/groups", "name", "")
	group := ada.sends("/groups", "name", "Owls")
	bob.opens(group)
	bob.sends(group + "/join")
	ada.opens(group, group+"/homework", group+"/grid", group+"/settings")
	ada.isRefused(group+"/homework", "kind", "spelling", "words", "zzzzz")
	ada.sends(group+"/homework", "kind", "spelling", "words", "coat, zzzzz", "due", "2026-03-01")
	ada.sends(group+"/homework", "kind", "daily", "track", "mini")
	bob.opens("/", group+"/homework")
	ada.opens(regexp.MustCompile(group + `/members/\w+`).FindString(ada.reads(ada.Get(group+"/grid"), true).HTML))
	ada.sends(group + "/door")
	bob.sends(group + "/leave")
	bob.opens(group)
}

func TestTheAccountPagesAreAllMessages(t *testing.T) {
	const password = "lantern gravel moss"
	ada := newReader(t, pseudoSite(t), "Ada")
	ada.opens("/sign-in", "/sign-up", "/recover")
	ada.isRefused("/sign-in", "username", "ada", "password", password)
	ada.isRefused("/sign-up", "username", "ada", "password", "short")
	ada.sends("/sign-up", "username", "ada", "password", password)
	ada.isRefused("/account/zone", "zone", "Mars")
	ada.sends("/account/zone", "zone", "Asia/Tokyo")
	ada.sends("/account/tokens", "label", "Owls")
	ada.opens("/account", "/sign-in")
	ada.sends("/account/delete", "password", password)
}

func TestARaceIsAllMessages(t *testing.T) {
	server := pseudoSite(t)
	host, bob := newReader(t, server, "Ada"), newReader(t, server, "Bob")
	host.opens("/host", "/join", "/worksheets", "/worksheets?words=rain,it's,zebra")
	room := host.sends("/host", "preset", "contest", "dictionary", "en-us", "words", "rain, it's, zebra")
	actions := room + "/actions"
	bob.opens(room)
	bob.isRefused("/join", "code", "ZZZZZ")
	bob.sends("/join", "code", strings.TrimPrefix(room, "/rooms/"), "name", "Bob")
	screen := regexp.MustCompile(`/rooms/\w+\?screen=[\w-]+`).FindString(host.Get(room).HTML)
	host.opens(screen, "/host")
	host.sends(actions, "type", "propose_advised", "from", "cold", "to", "warm")
	host.sends(actions, "type", "start", "from", "cold", "to", "warm", "seconds", "120")
	host.sends(actions, "type", "wildcard", "letter", "e")
	bob.sends(actions, "type", "step", "word", "card")
	bob.sends(actions, "type", "step", "word", "warm")
	host.opens(room, screen)
	host.sends(actions, "type", "judge", "name", "Owls", "words", "cold zzzz warm")
	bob.sends(actions, "type", "submit", "ladder", "cold", "ladder", "card", "ladder", "warm")
	host.opens(room, screen, room+"/report")
	host.sends(actions, "type", "start", "from", "cat", "to", "cot", "mode", "coached")
	bob.isRefused(actions, "type", "step", "word", "dog")
	bob.sends(actions, "type", "step", "word", "cot")
	host.opens(room, screen, room+"/report")
	host.sends(room + "/delete")
}

func TestADuelIsAllMessages(t *testing.T) {
	server := pseudoSite(t)
	ada, bob := newReader(t, server, "Ada"), newReader(t, server, "Bob")
	ada.opens("/duel")
	room := ada.sends("/duel")
	actions := room + "/actions"
	bob.opens(room)
	bob.sends("/join", "code", strings.TrimPrefix(room, "/rooms/"))
	newReader(t, server, "Owls").opens(room)
	bob.sends(actions, "type", "ready")
	ada.sends(actions, "type", "ready")
	server.Clock.Advance(10 * time.Second)
	bob.sends(actions, "type", "give_up")
	ada.isRefused(actions, "type", "step", "word", "zzzz")
	bob.sends(room + "/leave")
	ada.opens(room)
	ada.sends(actions, "type", "add_bot", "level", "hard")
	ada.sends(actions, "type", "ready")
	for range 2 {
		server.Clock.Advance(10 * time.Second)
		ada.sends(actions, "type", "give_up")
	}
}

func TestGhostIsAllMessages(t *testing.T) {
	ada := newReader(t, pseudoSite(t), "Ada")
	ada.opens("/ghost", "/ghost/print?list=*starter")
	ada.sends("/ghost", "with", "link", "list", "en-us", "min_length", "4")
	ada.sends(ada.sends("/ghost", "with", "computer", "level", "easy", "list", "*starter")+"/actions", "type", "letter", "letter", "c")
	room := ada.sends("/ghost", "with", "device", "names", "Ada, Bob", "list", "*starter", "name_witness", "on")
	ada.isRefused(room+"/actions", "type", "challenge")
	for range 5 {
		ada.sends(room+"/actions", "type", "letter", "letter", "x")
		ada.sends(room+"/actions", "type", "challenge")
		ada.sends(room+"/actions", "type", "witness", "word", "xyz")
	}
	ada.opens(room+"/replay", room+"/replay?step=3")
}

func TestDoDotHotIsAllMessages(t *testing.T) {
	ada := newReader(t, pseudoSite(t), "Ada")
	ada.opens("/grid", "/grid/print")
	ada.sends("/grid", "with", "link", "series", "on")
	ada.sends("/grid", "with", "computer", "level", "easy", "series", "on")
	room := ada.sends("/grid", "with", "device", "names", "Ada, Bob", "seed", "do", "cell", "A1", "target", "hot", "branching", "on")
	ada.isRefused(room+"/actions", "type", "place", "word", "cat", "cell", "A2")
	ada.sends(room+"/actions", "type", "place", "word", "dot", "cell", "A2")
	ada.sends(room+"/actions", "type", "pass")
	ada.sends(room+"/actions", "type", "place", "word", "hot", "cell", "A3")
	ada.opens(room+"/replay", room+"/replay?step=2", room+"/print")
}

func TestAClassIsAllMessages(t *testing.T) {
	server := pseudoSite(t)
	ada, tablet := newReader(t, server, "Ada"), newReader(t, server, "Bob")
	ada.opens("/classes")
	class := ada.sends("/classes", "name", "Owls", "names", "Bob, Bob")
	id := strings.TrimPrefix(class, "/classes/")
	ada.isRefused(class+"/children", "names", "Ada, Bob\nBob, Ada")
	child := regexp.MustCompile(class + `/children/\w+`).FindString(ada.Get(class).HTML)
	ada.opens("/classes", "/card", "/account", child, "/host?class="+id, ui.GroupPath(id)+"/settings")
	card := regexp.MustCompile(`>((\d{3} ?){4})<`).FindStringSubmatch(ada.reads(ada.Get(class+"/cards"), true).HTML)[1]
	room := ada.sends("/host", "class", id)
	tablet.opens(room, "/card")
	tablet.isRefused("/card", "code", "1")
	tablet.sends("/card", "code", card, "room", strings.TrimPrefix(room, "/rooms/"))
	tablet.opens("/", "/card")
	homework := ui.GroupPath(id) + "/homework"
	ada.sends(homework, "kind", "daily", "track", "mini", "date", "2026-03-11")
	ada.isRefused(homework, "kind", "daily", "track", "mini", "date", "2026-03-11", "due", "2026-03-10")
	ada.sends(homework, "kind", "made", "from", "cat", "to", "dot", "due", "2026-03-01")
	game := tablet.sends(regexp.MustCompile(`/puzzles/\w+/start`).FindString(tablet.Get("/").HTML))
	tablet.isRefused(game+"/steps", "word", "zat")
	tablet.sends(game + "/hints")
	tablet.sends(game + "/give-up")
	tablet.opens("/groups", "/account", room)
	ada.sends(room+"/actions", "type", "start")
	ada.opens(class, ui.GroupPath(id), ui.GroupPath(id)+"/grid", ui.GroupPath(id)+"/members/"+strings.TrimPrefix(child, class+"/children/"))
	ada.sends(room + "/delete")
	tablet.opens(room)
	ada.reads(ada.Get(room), false)
	ada.sends(child, "name", "Ada")
	ada.sends(child + "/card")
	tablet.opens("/")
	ada.sends(child + "/delete")
	ada.sends(class + "/delete")
}
