package race_test

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

// hostRace opens a race with the set-up form's fields, and gives the room's path.
func hostRace(host sitetest.FormClient, fields ...string) (string, sitetest.Reply) {
	host.T.Helper()
	console := host.Post("/host", fields...).Want(http.StatusOK, "Start round 1")
	return console.Request.URL.Path, console
}

// spelling is a room for a class's spelling words, used without JavaScript.
type spelling struct {
	host, child sitetest.FormClient
	room, code  string
	console     sitetest.Reply
}

func openSpelling(t *testing.T) spelling {
	t.Helper()
	server := servertest.New(t)
	host, child := sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server)
	room, console := hostRace(host, "preset", "young_class", "rules", "link", "use", "targets",
		"words", "Week 3 spellings\n1. rain\n2. train\n3. paint\n4. day\n5. play\n6. stay\n7. mail\n8. wait\n9. they\n10. said\n11. Monday\n12. can't")
	return spelling{host, child, room, strings.TrimPrefix(room, "/rooms/"), console}
}

// start seats Ada and starts a round, whose solution it gives.
func (s spelling) start() []string {
	s.child.Post("/join", "code", s.code, "name", "Ada").Want(http.StatusOK, "You are in!")
	s.host.Post(s.room+"/actions", "type", "start").Want(http.StatusOK, "End the round")
	return strings.Split(regexp.MustCompile(`Par \d: ([^<]+)`).FindStringSubmatch(s.host.Get(s.room + "/report").HTML)[1], " → ")
}

func TestTheHostIsToldWhatBecameOfEachSpellingWord(t *testing.T) {
	t.Parallel()
	s := openSpelling(t)
	s.console.Want(http.StatusOK, "taken for a title", "which has an apostrophe", "‘monday’ is not in", "Your next word: rain")
}

func TestAWrongCodeOrAnUnfitNameKeepsTheJoinForm(t *testing.T) {
	t.Parallel()
	s := openSpelling(t)
	s.child.Post("/join", "code", "XXXXXX", "name", "Ada").Want(http.StatusNotFound, `value="Ada"`, `role="alert"`)
	s.child.Post("/join", "code", s.code, "name", "sh1t").Want(http.StatusUnprocessableEntity, "choose another name")
}

func TestOnlyTheHostSeesTheSolutionAndTheReport(t *testing.T) {
	t.Parallel()
	s := openSpelling(t)
	s.start()
	s.host.Get(s.room+"/report.csv").Want(http.StatusOK, ",Ada,unfinished,")
	secret := regexp.MustCompile(`screen=(\w+)`).FindStringSubmatch(s.console.HTML)[1]
	s.child.Get(s.room).Want(http.StatusOK, "towards rain").Without(secret, "Show a solution", "Par ")
	s.child.Get(s.room + "/report.csv").Want(http.StatusForbidden)
	s.child.Post(s.room+"/actions", "type", "propose").Want(http.StatusForbidden)
}

func TestARefusedStepSaysWhy(t *testing.T) {
	t.Parallel()
	s := openSpelling(t)
	solution := s.start()
	s.child.Post(s.room+"/actions", "type", "step", "word", " ").Want(http.StatusUnprocessableEntity, "Type a word first.")
	s.child.Post(s.room+"/actions", "type", "step", "word", "zzz").Want(http.StatusUnprocessableEntity, `value="zzz"`)
	s.child.Post(s.room+"/actions", "type", "step", "word", solution[1], "round", "7").Want(http.StatusConflict, "That round is over.")
}

func TestSpellingWordsBecomeRoundsWithoutJavaScript(t *testing.T) {
	t.Parallel()
	s := openSpelling(t)
	solution := s.start()
	s.child.Post(s.room+"/actions", "type", "step", "word", solution[1]) // and again below, which does no harm
	for _, word := range solution[1:] {
		s.child.Post(s.room+"/actions", "type", "step", "word", word)
	}
	s.child.Get(s.room).Want(http.StatusOK, "You won!", "A shortest ladder")
	s.host.Get(s.room).Want(http.StatusOK, "Ada wins!", "Your next word: train")
}

func TestADeletedRoomIsGoneForItsPlayers(t *testing.T) {
	t.Parallel()
	s := openSpelling(t)
	s.start()
	s.host.Post(s.room+"/delete").Want(http.StatusOK, "The room is deleted.")
	s.child.Get(s.room+"/events").Want(http.StatusOK, "event: gone")
	s.child.Get(s.room).Want(http.StatusNotFound)
}

// spellingLists are model-written, after what seven-year-olds bring home.
var spellingLists = []string{
	"Week 3 spellings\n1. badge\n2. edge\n3. bridge\n4. dodge\n5. fudge\n6. age\n7. huge\n8. change\n9. charge\n10. village\n11. because\n12. people",
	"rain, train, paint, day, play, stay, mail, wait, gray, they, said, again",
	"Year 2 - Autumn 1\ndoor\tfloor\tpoor\nfind\tkind\tmind\nbehind\tchild\tchildren\nwild\tclimb\tmost",
	"knock knee know knit gnat gnaw write wrong wrap wrote Monday can't",
	"• night\n• light\n• bright\n• high\n• pie\n• tie\n• cry\n• fly\n• try\n• sky\n• friend\n• school",
	"hopping\nrunning\njumped\nhelped\nbabies\ncries\nfoxes\nwishes\nhappier\nslowly\ncareful\ncolour",
}

func TestMostSpellingWordsGetARoundAndTheRestAreNamed(t *testing.T) {
	t.Parallel()
	host := sitetest.NewFormClient(t, servertest.New(t))
	var rounds, wild, named int
	for _, list := range spellingLists {
		_, console := hostRace(host, "preset", "young_class", "rules", "link", "words", list)
		rounds += strings.Count(console.HTML, `class="small muted">2 steps from`) + strings.Count(console.HTML, `class="small muted">3 steps from`)
		wild += strings.Count(console.HTML, "wild</button>")
		named += strings.Count(console.HTML, ">Skipped<") + strings.Count(console.HTML, "Left out")
	}
	words := 12 * len(spellingLists)
	t.Logf("of %d words, %d get a round, %d need a wild letter and %d cannot be played", words, rounds, wild, named-wild)
	if rounds+named != words || rounds < words*2/3 || wild == 0 {
		t.Error("want a round for two words in three, a wild letter for some others, and every word accounted for")
	}
}

func TestTheWallShowsBlanksForWhatIsUnfit(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	host, child, wall := sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server), sitetest.NewFormClient(t, server)
	room, console := hostRace(host, "preset", "contest")
	screen := room + "?" + regexp.MustCompile(`screen=\w+`).FindString(console.HTML)
	child.Post("/join", "code", room[len("/rooms/"):])
	host.Post(room+"/actions", "type", "start", "from", "cold", "to", "warm")
	child.Post(room+"/actions", "type", "step", "word", "shit")
	wall.Get(screen).Want(http.StatusOK, `aria-label="____"`).Without("shit", "worm")
	child.Post(room+"/actions", "type", "submit", "ladder", "cold", "ladder", "shit", "ladder", "warm")
	wall.Get(screen).Want(http.StatusOK, "No winner this time.", "lane-fault").Without("shit")

	wall.Get(room + "?screen=wrong").Want(http.StatusForbidden).Without("cold")
	wall.Get(room+"/qr.svg").Want(http.StatusOK, "<svg")
}

func TestAnUploadedTableBecomesTheDictionary(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	file := filepath.Join(t.TempDir(), "words.csv")
	table := "English,French\ncat,chat\ncot,lit\ndot,point\ndog,chien\nploy,ruse\nplay,jouer\nemployee,salarié\nzebra,zèbre\nb4,avant\n"
	if err := os.WriteFile(file, []byte(table), 0o600); err != nil {
		t.Fatal(err)
	}
	host := browsertest.Open(t, server.URL, browsertest.Options{})
	host.Go("/host")
	host.Press("Use your own words")
	host.Upload("#file", file)
	host.Click(`[value="dictionary"]`)
	host.Press("Dictionary and moves")
	host.Choose("#rules", "link")
	host.Press("Open the room")
	host.Submit("#column", "English") // the file is still chosen
	host.WaitText("#linkage", "employee, zebra")
	host.WaitText(".flash", "Left out ‘b4’")

	host.Fill("#from", "employee")
	host.Fill("#to", "play")
	host.Press("Start round 1")
	host.WaitText("#preview", "No ladder leads from ‘employee’ to ‘play’")
	host.WaitText("#preview", "‘e’ (2 steps)")
	host.Submit("#wildcard", "e")
	host.WaitText("#preview", "Par 2.")

	// The answer to another form leaves the pair alone.
	host.Press("Lock the room")
	host.WaitText("#lock", "Unlock the room")
	host.Press("Start round 1")
	host.WaitFor(`#running-round .race-pair [aria-label="employee"]`)
	host.WaitFor(`#wild [aria-label="e"]`)
	host.WaitGone(".flash")
}
