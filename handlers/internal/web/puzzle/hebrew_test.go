package puzzle_test

import (
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

var (
	unshown = regexp.MustCompile(`(?s)<textarea.*?</textarea>|<[^>]*>`)
	// miswritten is a word without its final form, or an arrow that points back at the word before it.
	miswritten = regexp.MustCompile(`\p{Hebrew}+[כמנפצ]\P{Hebrew}|\p{Hebrew}+[\s|]*→[\s|]*\p{Hebrew}+`)
)

func TestHebrewHasItsFinalFormsAndItsDirectionInRunningText(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	daily := importedDaily(t, server, "he", "folded", "מים מין דין דון דום זמן שלום חלום חלון מלון אלון חום")
	server.Admin(t).Do(http.MethodPatch, "/admin/dictionaries/"+daily.Dictionary+"/draft", `{"add": ["סוף"]}`).OK()
	admin := apptest.Must(server.Players.CreateAdmin(t.Context(), players.Credentials{Username: "ada", Password: "lantern gravel moss"}))
	teacher := sitetest.NewFormClient(t, server)
	teacher.Client.Jar.SetCookies(apptest.Must(url.Parse(server.URL)), []*http.Cookie{{Name: "wordlink_token", Value: admin.Token}})
	want := func(page sitetest.Reply, status int, text string) {
		t.Helper()
		if wrong := miswritten.FindAllString(unshown.ReplaceAllString(page.Want(status, text).HTML, "|"), -1); wrong != nil {
			t.Errorf("%s shows %q", page.Request.URL.Path, wrong)
		}
	}

	api, pupil := server.As(t, admin.Token), server.Guest(t, "Noa")
	class := api.Post("/classes", `{"name": "Owls"}`).Text("id")
	group := "/groups/" + class
	api.Do(http.MethodPatch, group, map[string]any{"dictionary": daily.Dictionary, "open": true}).OK()
	pupil.Post(group+"/members", nil)
	homework := "/puzzles/" + api.Post(group+"/assignments", `{"from": "מים", "to": "דין"}`).Text("puzzle") + "/attempt"
	pupil.Post(homework, nil)
	pupil.Post(homework+"/steps", `{"word": "מום"}`).WantStatus(http.StatusUnprocessableEntity)
	pupil.Post(homework+"/steps", `{"word": "מין"}`).OK()
	room := "/rooms/" + api.Post("/rooms", map[string]any{"game": "race", "class": class, "dictionary": daily.Dictionary}).Text("code")
	pupil.Post(room+"/players", nil).OK()
	api.Post(room+"/actions", `{"type": "start", "from": "דון", "to": "חום"}`).OK()
	pupil.Post(room+"/actions", `{"type": "submit", "ladder": ["דון", "דום", "חום"]}`).OK()

	in := "dictionary=" + daily.Dictionary
	want(teacher.Post("/make?"+in, "from", "מים", "to", "זמן"), http.StatusUnprocessableEntity, "זמן")
	want(teacher.Post("/make?"+in, "from", "מים", "to", "דון"), http.StatusOK, "דון")
	want(teacher.Post(group+"/homework", "kind", "made", "from", "מים", "to", "זמן"), http.StatusUnprocessableEntity, "זמן")
	teacher.Post(ui.PuzzlePath(daily) + "/start")
	want(teacher.Post(ui.PuzzlePath(daily)+"/hints"), http.StatusOK, "(\u2068ם\u2069)")
	for _, word := range []string{"מין", "דין", "דון", "דום", "חום"} {
		teacher.Post(ui.PuzzlePath(daily)+"/steps", "word", word)
	}
	for path, text := range map[string]string{
		ui.PuzzlePath(daily): "\n⬜⬜⬜\n⬜⬜⬜\n⬜🟦⬜\n🟦🟦⬜\n🟦🟦🟦",
		"/admin/dictionaries/" + daily.Dictionary + "/draft": "סוף",
		"/solver?from=מימ&to=דינ&" + in:                      `value="מים"`,
		"/made":                                              "מים ← דון",
		group + "/homework":                                  "מים ← דין",
		group + "/grid":                                      "דון ← חום",
		group + "/members/" + pupil.Get("/me").Text("id"):    "דון ← דום ← חום",
		room:                         "דון",
		room + "/report":             "דון ← דום ← חום",
		"/feed.atom?" + in:           "חום",
		"/define?word=דין&" + in:     "דין",
		"/admin/puzzles/" + daily.ID: "מים ← חום",
		"/admin/dictionaries/" + daily.Dictionary + "/calendar": "דין",
	} {
		want(teacher.Get(path), http.StatusOK, text)
	}
}
