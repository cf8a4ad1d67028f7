package web_test

import (
	"html"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	gridroom "github.com/wordlink/wordlink/handlers/app/rooms/grid"
	raceroom "github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// packPlayer reads English, and has chosen a language pack's dictionary.
type packPlayer struct {
	sitetest.FormClient
	*dicts.Examples
	server *servertest.Server
	pack   dicts.Builtin
}

func TestEveryPackHasItsOwnExamplesAndGames(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	for _, pack := range dicts.Builtins() {
		if dicts.IsEnglish(pack.Slug) {
			continue
		}
		t.Run(pack.Slug, func(t *testing.T) {
			p := packPlayer{sitetest.NewFormClient(t, server), dicts.ExamplesIn(pack.Language), server, pack}
			p.learn()
			p.raceAYoungClass()
			p.playGhost()
			p.playDoDotHot()
		})
	}
}

func (p packPlayer) learn() {
	today := p.Get("/?dictionary="+p.pack.Slug).Want(http.StatusOK, p.Classic...)
	lesson := regexp.MustCompile(`/puzzles/\w+/lesson`).FindString(today.HTML)
	via := puzzle.Lesson{From: p.Lesson.From, To: p.Lesson.To}.Middles()[0]
	p.Get(lesson).Want(http.StatusOK, "Change ‘"+p.Lesson.From+"’ to ‘"+via+"’.")
	p.Post(lesson, "via", via, "word", strings.ToUpper(p.Lesson.To)).Want(http.StatusOK, "You turned")
	p.Get("/make").Want(http.StatusOK, `placeholder="`+p.Ladder[0]+`"`)
	p.Get("/practice").Want(http.StatusOK).Without(`name="clued"`)
	p.Get("/worksheets").Want(http.StatusOK, html.EscapeString(p.Clue), p.FirstLetters, strings.Join(p.Classic, " → ")).Without(`name="phonics"`)
	p.Get("/credits").Want(http.StatusOK, "("+p.pack.Name+")")
}

// room is the one at a path, as this player sees it.
func (p packPlayer) room(path string) rooms.Room {
	cookies := p.Client.Jar.Cookies(p.Get("/more").Request.URL)
	token := cookies[slices.IndexFunc(cookies, func(c *http.Cookie) bool { return c.Name == "wordlink_token" })].Value
	who := rooms.Caller{Player: apptest.Must(p.server.Players.ByToken(p.T.Context(), token))}
	return apptest.Must(p.server.Rooms.Get(p.T.Context(), who, strings.TrimPrefix(path, "/rooms/")))
}

func (p packPlayer) raceAYoungClass() {
	path := p.Post("/host", "preset", raceroom.YoungClass).Want(http.StatusOK, p.pack.Name).Request.URL.Path
	code, child := p.room(path).Code, p.server.Guest(p.T, "Ada")
	child.Post("/rooms/"+code+"/players", map[string]any{}).OK()
	p.Post(path+"/actions", "type", "start", "difficulty", "easy").Want(http.StatusOK)
	words := p.server.RaceLadder(p.T, p.room(path))
	if _, most := puzzle.Easy.Pars(true); len(words)-1 > most {
		p.T.Errorf("%v is long for a young class", words)
	}
	child.Post("/rooms/"+code+"/actions", map[string]any{"type": "submit", "ladder": words}).OK()
	p.Get(path+"/report.csv").Want(http.StatusOK, "Ada,won")
}

func (p packPlayer) playGhost() {
	match := p.Post("/ghost", "with", "device", "names", "Ann, Bob", "list", "*starter").Want(http.StatusOK, p.Ghost...)
	path := match.Request.URL.Path
	for _, letter := range lexicon.Letters(p.Ghost[0]) {
		match = p.Post(path+"/actions", "type", "letter", "letter", letter)
	}
	match.Want(http.StatusOK, "finished ‘"+p.Ghost[0]+"’")
	p.Get("/ghost/print?list=*starter").Want(http.StatusOK, p.Ghost...)
}

func (p packPlayer) playDoDotHot() {
	p.Get("/grid").Want(http.StatusOK, p.Grid.SeriesName, strings.Join(p.Grid.Seeds, ", ")).Without("FANBOYS", "Plurals and Past")
	p.Get("/grid/print?series=on&list="+p.pack.Slug).Want(http.StatusOK, `">`+p.Grid.Series[6]+"</th>")
	path := p.Post("/grid", "list", p.pack.Slug, "series", "on").Want(http.StatusOK, p.Grid.SeriesName+", game 1 of 7", "The seed is ‘"+p.Grid.Series[0]).Request.URL.Path
	p.Post(path+"/actions", "type", "pass").Want(http.StatusOK)
	if cells := gridroom.ViewOf(p.room(path)).Cells; len(cells) != 2 {
		p.T.Errorf("the computer left the grid as %v", cells)
	}
	path = p.Post("/grid", "list", p.pack.Slug, "with", "device", "names", "Ann", "seed", p.Grid.Chain[0], "cell", "A1").Request.URL.Path
	p.Post(path+"/actions", "type", "place", "word", p.Grid.Chain[1], "cell", "B1").Want(http.StatusOK, "put ‘"+p.Grid.Chain[1]+"’ in B1")
}
