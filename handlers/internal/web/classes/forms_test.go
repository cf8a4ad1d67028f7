package classes_test

import (
	"net/http"
	"net/url"
	"path"
	"regexp"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/classes"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/ui"
)

func TestMain(m *testing.M) { sitetest.Main(m) }

const password = "lantern gravel moss"

// owls is a class that a guest has made.
type owls struct {
	*servertest.Server
	t       *testing.T
	teacher sitetest.FormClient
	path    string
}

func newOwls(t *testing.T, names string) owls {
	t.Parallel()
	o := owls{Server: servertest.New(t), t: t}
	o.teacher = o.device()
	o.path = o.teacher.Post("/classes", "name", "Owls", "dictionary", "en-kids-gb", "names", names).Want(http.StatusOK).Request.URL.Path
	return o
}

func (o owls) device() sitetest.FormClient { return sitetest.NewFormClient(o.t, o.Server) }

func (o owls) child(name string) classes.Child {
	id := path.Base(o.path)
	owner := player.Player{ID: apptest.Must(o.DB.GroupMembers(o.t.Context(), id))[0].ID}
	for _, child := range apptest.Must(o.Classes.Get(o.t.Context(), owner, id)).Children {
		if child.Name == name {
			return child
		}
	}
	o.t.Fatalf("the class has no %s", name)
	return classes.Child{}
}

func (o owls) open(device sitetest.FormClient, name string) sitetest.Reply {
	o.t.Helper()
	return device.Post("/card", "code", o.child(name).Card.Code).Want(http.StatusOK, not(name))
}

func not(name string) string { return "Not <bdi>" + name + "</bdi>?" }

func TestATeacherIsToldWhatCameOfEachPaste(t *testing.T) {
	o := newOwls(t, "1. Amelia\n2. Sam")
	o.teacher.Post(o.path+"/children", "names", "Sam, Ben, Sam").Want(http.StatusOK, "Added 2 children.", "Already in the class: Sam.", "one child is Sam 2", "4 children")
	o.teacher.Post(o.path+"/children", "names", "Li, Zoë\nRoy, Eli").Want(http.StatusUnprocessableEntity, "Paste only the first names", "Roy, Eli</textarea>")
	o.teacher.Post(o.path+"/children", "names", " \n").Want(http.StatusUnprocessableEntity, "Give at least one name.")
	o.teacher.Post(o.path+"/children", "names", "<b>Eve</b>").Want(http.StatusOK, "&lt;b&gt;Eve").Without("<b>Eve")
}

func TestASecondTapMakesNoSecondClassOrCard(t *testing.T) {
	o := newOwls(t, "Amelia")
	once := o.teacher.Get("/classes").Once("/classes")
	first := o.teacher.Post("/classes", "once", once, "name", "Hawks", "names", "Ben")
	if second := o.teacher.Post("/classes", "once", once, "name", "Hawks", "names", "Ben"); second.Request.URL.Path != first.Request.URL.Path {
		t.Error("two classes were made")
	}
	child := o.path + "/children/" + o.child("Amelia").ID
	once = o.teacher.Get(child).Once(child + "/card")
	o.teacher.Post(child+"/card", "once", once).Want(http.StatusOK, "Here is the new card.")
	printed := o.child("Amelia").Card
	o.teacher.Post(child+"/card", "once", once)
	if o.child("Amelia").Card != printed {
		t.Error("the card was replaced twice")
	}
}

func TestOnlyAGuestTeacherIsToldToSaveAPassword(t *testing.T) {
	o := newOwls(t, "Amelia")
	o.teacher.Get(o.path).Want(http.StatusOK, "Save a username and password")
	o.teacher.Get("/sign-in").Want(http.StatusOK, "This guest has a class.")
	o.teacher.Post("/sign-up", "username", "smith", "password", password)
	o.teacher.Get(o.path).Want(http.StatusOK, "Amelia").Without("Save a username and password")
	o.teacher.Get("/account").Want(http.StatusOK, "It also deletes your class", "results of 1 child.")
}

func TestNothingButAPressOpensACard(t *testing.T) {
	o := newOwls(t, "Amelia")
	card, tablet := o.child("Amelia").Card, o.device()
	tablet.Get("/card?code="+card.Code+"&key="+card.Key).Want(http.StatusOK).Without(card.Code, card.Key)
	tablet.Post("/card/holder", "key", card.Key).Want(http.StatusOK, "Hello, Amelia!")
	tablet.Get("/").Without("Amelia")
	tablet.Post("/card", "key", card.Key).Want(http.StatusOK, not("Amelia"))
}

func TestAParentsGuestComesBackUntouchedWhenTheChildSignsOut(t *testing.T) {
	o := newOwls(t, "Amelia, Ben")
	game, phone := ui.PuzzlePath(o.SetDaily(t, "en-us", "cold", "warm")), o.device()
	phone.Post("/account/name", "name", "Mum")
	phone.Post(game + "/start")
	phone.Post(game+"/steps", "word", "cord")
	phone.Get("/?dictionary=en-us&track=classic")
	phone.Get("/card").Want(http.StatusOK, "The games of Mum stay on this device")

	o.open(phone, "Amelia").Want(http.StatusOK, `value="en-kids-gb" selected`)
	phone.Get(game).Without("cord")
	phone.Get("/?dictionary=en-gb")
	o.open(phone, "Ben").Want(http.StatusOK, `value="en-kids-gb" selected`).Without("Amelia")
	phone.Get("/sign-in").Want(http.StatusOK, "You cannot do that with a class card.", "Go on as Ben")
	phone.Post("/sign-up", "username", "mum", "password", password).Want(http.StatusForbidden)

	phone.Post("/card/leave").Want(http.StatusOK, "Go on as Mum")
	phone.Post("/card/leave")
	phone.Get("/").Want(http.StatusOK, "1 step so far.", `value="en-us" selected`).Without("Ben")
}

func TestACardNeverLeavesATeachersSessionWithinReachNorLosesTheirClass(t *testing.T) {
	o := newOwls(t, "Amelia")
	o.teacher.Post("/card", "code", o.child("Amelia").Card.Code).Want(http.StatusOK, "This browser is the only way into your class")
	o.teacher.Get(o.path).Want(http.StatusOK)

	o.teacher.Post("/sign-up", "username", "smith", "password", password)
	o.teacher.Get("/card").Want(http.StatusOK, "Opening a card signs you out here")
	o.teacher.Post("/card", "code", "000000000000").Want(http.StatusUnprocessableEntity, "No card has that number.")
	o.teacher.Get(o.path).Want(http.StatusOK)
	o.open(o.teacher, "Amelia")
	o.teacher.Get(o.path).Want(http.StatusForbidden)
	o.teacher.Post("/card/leave")
	o.teacher.Get(o.path).Want(http.StatusForbidden)
	o.teacher.Post("/sign-in", "username", "smith", "password", password, "next", o.path).Want(http.StatusOK, "Print the cards")
}

func TestAChildWhoseCardWasReplacedIsAskedForTheNewOneAndPlaysAsNobodyElse(t *testing.T) {
	o := newOwls(t, "Amelia")
	game, phone, tablet := ui.PuzzlePath(o.SetDaily(t, "en-us", "cold", "warm")), o.device(), o.device()
	phone.Post("/account/name", "name", "Mum")
	o.open(phone, "Amelia")
	o.open(tablet, "Amelia")
	old := o.child("Amelia")
	o.teacher.Post(o.path + "/children/" + old.ID + "/card")

	phone.Post(game+"/start").Want(http.StatusOK, "ask your teacher for a new one", "The games of Mum")
	phone.Get("/").Without("Your game is waiting.")
	phone.Post("/card/holder", "key", old.Card.Key).Want(http.StatusUnprocessableEntity, "That card no longer works.")
	o.open(tablet, "Amelia")
}

func TestSwitchingEndsTheLastChildsSession(t *testing.T) {
	o := newOwls(t, "Amelia, Ben")
	tablet, copied, origin := o.device(), o.device(), apptest.Must(url.Parse(o.URL))
	o.open(tablet, "Amelia")
	copied.Client.Jar.SetCookies(origin, tablet.Client.Jar.Cookies(origin))
	o.open(tablet, "Ben")
	copied.Get("/").Want(http.StatusOK, "Open your card").Without("Amelia")
}

func TestAPageLeftOpenCannotPlayAsTheNextChildEvenWithoutScripts(t *testing.T) {
	o := newOwls(t, "Amelia, Ben")
	game, tablet := ui.PuzzlePath(o.SetDaily(t, "en-us", "cold", "warm")), o.device()
	start := func() (hands string) {
		forms := regexp.MustCompile(`(?s)<form[^>]*action="`+game+`/(steps|hints|give-up)".*?</form>`).FindAllString(tablet.Post(game+"/start").HTML, -1)
		if len(forms) < 3 {
			t.Fatalf("the board has %d forms", len(forms))
		}
		for _, form := range forms {
			hands = regexp.MustCompile(`name="hands" value="(\w*)"`).FindStringSubmatch(form)[1]
		}
		return hands
	}
	parents := start()
	o.open(tablet, "Amelia")
	amelias := start()
	o.open(tablet, "Ben")
	bens := start()
	for _, stale := range []string{parents, amelias} {
		tablet.Post(game+"/steps", "word", "bold", "hands", stale).Want(http.StatusOK, not("Ben"))
	}
	tablet.Get(game).Without("bold")
	tablet.Post(game+"/steps", "word", "bold", "hands", bens).Want(http.StatusOK, "bold")
}

func TestAChildIsOfferedNoGroupToStartOrJoin(t *testing.T) {
	o := newOwls(t, "Amelia")
	friends, tablet := o.device().Post("/groups", "name", "Larks").Request.URL.Path, o.device()
	o.open(tablet, "Amelia")
	tablet.Get("/groups").Want(http.StatusOK, "No homework yet").Without("Start a group")
	tablet.Get(friends).Want(http.StatusOK, "A class card cannot join").Without("Join the group")
}

func TestACluedLadderIsOfferedOnlyWhereThereAreClues(t *testing.T) {
	o := newOwls(t, "Amelia")
	group := ui.GroupPath(path.Base(o.path))
	o.teacher.Get(group+"/homework").Want(http.StatusOK, "Clued ladder")
	o.teacher.Post(group+"/settings", "name", "Owls", "dictionary", "de-de", "track", "classic").Want(http.StatusOK)
	o.teacher.Get(group+"/homework").Want(http.StatusOK, "Daily puzzle").Without("Clued ladder")
}

func TestAClassWhoseDictionaryIsRetiredKeepsToChildrensWords(t *testing.T) {
	o := newOwls(t, "Amelia")
	o.Admin(t).Do(http.MethodPatch, "/admin/dictionaries/en-kids-gb", map[string]any{"retired": true}).OK()
	o.open(o.device(), "Amelia").Want(http.StatusOK, `value="en-kids" selected`)
	o.teacher.Get(ui.GroupPath(path.Base(o.path))+"/settings").Want(http.StatusOK, `value="en-kids" selected`)
	o.teacher.Get("/host?class="+path.Base(o.path)).Want(http.StatusOK, `value="en-kids" selected`)
}

func TestAChildsOwnChoiceStandsUntilTheTeacherChangesTheDictionary(t *testing.T) {
	o := newOwls(t, "Amelia")
	tablet := o.device()
	o.open(tablet, "Amelia").Want(http.StatusOK, `value="en-kids-gb" selected`)
	tablet.Get("/?dictionary=en-kids&track=five").Want(http.StatusOK)
	tablet.Get("/").Want(http.StatusOK, `value="en-kids" selected`, "Five #")

	o.teacher.Post(ui.GroupPath(path.Base(o.path))+"/settings", "name", "Owls", "dictionary", "fr-fr", "track", "classic").Want(http.StatusOK)
	for range 2 {
		tablet.Get("/").Want(http.StatusOK, `value="fr-fr" selected`, "Classic #")
	}
	tablet.Get("/?dictionary=en-kids").Want(http.StatusOK)
	tablet.Get("/").Want(http.StatusOK, `value="en-kids" selected`)
}

func TestOneTabletsWrongCodesDoNotHoldUpTheNext(t *testing.T) {
	o := newOwls(t, "Amelia")
	prankster, next := o.device(), o.device()
	prankster.Get("/card")
	next.Get("/card")
	for range 10 {
		prankster.Post("/card", "code", "111 111 111 111").Want(http.StatusUnprocessableEntity)
	}
	prankster.Post("/card", "code", "111 111 111 111").Want(http.StatusTooManyRequests, "Too many tries.")
	o.open(next, "Amelia")
}

func TestTheRoomsLinkLeadsAChildThroughTheirCardToTheirOwnSeat(t *testing.T) {
	o := newOwls(t, "Amelia, Ben")
	room := o.teacher.Post("/host", "class", path.Base(o.path), "preset", "young_class").Want(http.StatusOK).Request.URL.Path
	code, tablet := path.Base(room), o.device()
	tablet.Post("/join", "code", code, "name", "Amelia").Want(http.StatusOK, "This room is for a class.", "/card?room="+code)
	tablet.Post("/card", "code", o.child("Amelia").Card.Code, "room", code).Want(http.StatusOK, "You are in!", "/card?room="+code)

	phone := o.device()
	o.open(phone, "Ben")
	if door := phone.Get(room).Want(http.StatusOK, `action="/join"`); regexp.MustCompile(`<input[^>]* name="name"`).MatchString(door.HTML) {
		t.Error("the door asks a child for a name")
	}
	phone.Post("/join", "code", code, "name", "Queen").Want(http.StatusOK).Without("Queen", "hand_over")
	o.teacher.Get(room).Want(http.StatusOK, "Amelia", "Ben")
	o.teacher.Get(o.path).Want(http.StatusOK, "Back to the race")

	o.teacher.Post(room + "/delete")
	phone.Get(room).Want(http.StatusOK, "This game is over.", `id="today"`)
	o.device().Get(room).Want(http.StatusNotFound, "That room has closed", `action="/join"`)
}

func TestAChildsNameIsOnNoPageThatAStrangerReads(t *testing.T) {
	o := newOwls(t, "Amelia")
	game, tablet, stranger := ui.PuzzlePath(o.SetDaily(t, "en-us", "cold", "warm")), o.device(), o.device()
	o.open(tablet, "Amelia")
	tablet.Post(game + "/start")
	for _, word := range []string{"cord", "card", "ward", "warm"} {
		tablet.Post(game+"/steps", "word", word)
	}
	tablet.Post(game+"/name", "name", "Amelia Jones").Want(http.StatusForbidden)
	challenge := regexp.MustCompile(game + `/challenges/\w+`).FindString(tablet.Get(game).HTML)
	if challenge == "" {
		t.Fatal("the result has no challenge")
	}
	group := ui.GroupPath(path.Base(o.path))
	for _, page := range []string{game + "/leaderboard", "/leaderboards?period=all", "/api/v1" + game + "/leaderboard", challenge, group} {
		stranger.Get(page).Want(http.StatusOK).Without("Amelia")
	}
	o.teacher.Get(group).Want(http.StatusOK, "Amelia")
}
