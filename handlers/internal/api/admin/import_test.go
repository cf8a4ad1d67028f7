package admin_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func importPath(slug, query string) string { return "/admin/dictionaries/" + slug + "/import?" + query }

// wantWords checks an export, whose query may be empty.
func wantWords(t *testing.T, c *servertest.Client, slug, query, want string) {
	t.Helper()
	if got := strings.Fields(string(c.Get("/dictionaries/" + slug + "/export?" + query).OK().Body)); strings.Join(got, " ") != want {
		t.Errorf("%s?%s has %q, want %q", slug, query, got, want)
	}
}

func TestEveryAdminRouteRefusesVisitorsAndPlayers(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	visitor, ada := server.Visitor(t), server.Guest(t, "Ada")
	var document struct{ Paths map[string]map[string]any }
	visitor.Get("/openapi.json").OK().Decode(&document)
	walked := 0
	for path, methods := range document.Paths {
		if !strings.HasPrefix(path, "/admin/") {
			continue
		}
		path = regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, "en-us")
		for method := range methods {
			visitor.Do(strings.ToUpper(method), path, "{}").WantProblem(401, "unauthorized")
			ada.Do(strings.ToUpper(method), path, "{}").WantProblem(403, "forbidden")
			walked++
		}
	}
	if walked < 30 {
		t.Errorf("walked only %d routes", walked)
	}
	server.Admin(t).Get("/admin/audit").Want("items", []any{})
}

// firstImported is the place in a list of dictionaries that follows the built-in ones.
var firstImported = "items." + strconv.Itoa(len(dicts.Slugs()))

func TestADiscardedFirstImportLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	admin := servertest.New(t).Admin(t)
	admin.Post(importPath("tr", ""), "kır").OK()
	admin.Do(http.MethodDelete, "/admin/dictionaries/tr/draft", nil).OK()
	admin.Get("/admin/dictionaries").Want(firstImported, nil)
	admin.Post(importPath("tr", "language=tr&publish=true"), "kır").OK().Want("version", 1).Want("language", "tr")
}

func TestAnImportReportsEachLineAndChangesNothingUntilPublished(t *testing.T) {
	t.Parallel()
	admin := servertest.New(t).Admin(t)
	admin.Post(importPath("tr", "language=tr&name=T%C3%BCrk%C3%A7e"), "KIR\nKİR\nkır\niki kelime\n").OK().
		Want("version", nil).Want("accepted", 2).Want("duplicates", 1).Want("skipped", 1).
		Want("problems", []any{map[string]any{"line": 4, "text": "iki kelime", "reason": "has a space in it"}}).
		Want("warnings.0", "Turkish has no blocked or sensitive lists yet, so a puzzle or a hint may show any word.")
	admin.Get("/dictionaries/tr").WantProblem(404, "not_found")
	admin.Post("/admin/dictionaries/tr/publish", nil).OK().Want("version", 1)
	admin.Get("/dictionaries/tr").Want("name", "Türkçe").Want("tracks", []any{})
	wantWords(t, admin, "tr", "", "kir kır")
	admin.Get("/solve?dictionary=tr&from=KIR&to=K%C4%B0R").Want("ladder", []string{"kır", "kir"})
}

func TestAnImportNeedsAFitSlugAndItsDictionarysLanguage(t *testing.T) {
	t.Parallel()
	admin := servertest.New(t).Admin(t)
	admin.Post(importPath("tr", "language=tr&publish=true"), "kır").OK()
	admin.Post(importPath("tr", "language=de"), "tür").WantProblem(422, "invalid_request")
	admin.Post(importPath("No%20Slug", ""), "cat").WantProblem(422, "invalid_request")
}

func TestATableWithTwoColumnsOfWordsNeedsOneNamed(t *testing.T) {
	t.Parallel()
	admin := servertest.New(t).Admin(t)
	admin.Post(importPath("pets", ""), "cat,gato\ndog,perro\nhen,gallina").WantProblem(422, "ambiguous_list")
	admin.Post(importPath("pets", "column=1&publish=true&familiar_from=en-us"), "cat,gato\ndog,perro\nzzq,gallina").OK().Want("version", 1)
	wantWords(t, admin, "pets", "tier=common", "cat dog")
}

func TestAnImportTakesAnEncodingAndWarnsWithoutOne(t *testing.T) {
	t.Parallel()
	admin := servertest.New(t).Admin(t)
	const file = "\xe6u\n\xfei\n"
	admin.Post(importPath("eo", "language=eo&encoding=klingon"), file).WantProblem(422, "invalid_request")
	admin.Post(importPath("eo", "language=eo"), file).OK().Want("warnings.0",
		"This file is not in UTF-8, so it was read as Windows-1252, which gives “æu, þi”. If that looks wrong, save it as UTF-8. "+
			"Or send it again and name its encoding, such as iso-8859-2: under Encoding on the import page, with encoding= in the API, or with --encoding.")
	admin.Post(importPath("eo", "encoding=iso-8859-3&publish=true"), file).OK()
	wantWords(t, admin, "eo", "tier=common", "ĉu ŝi")
}

func TestAListCanAddWordsOrOnlySetTheirTiers(t *testing.T) {
	t.Parallel()
	admin := servertest.New(t).Admin(t)
	admin.Post(importPath("pets", "publish=true&familiar_from=en-us"), "cat\ndog\nzzq").OK()
	admin.Post(importPath("pets", "mode=add&publish=true"), "hen\ncat").OK()
	admin.Post(importPath("pets", "mode=tiers&publish=true"), "zzq\nhen\nowl").OK()
	wantWords(t, admin, "pets", "", "cat dog hen zzq")
	wantWords(t, admin, "pets", "tier=familiar", "hen zzq")
}

func TestAStagedListChangesNothingUntilItIsAcceptedOnce(t *testing.T) {
	t.Parallel()
	admin := servertest.New(t).Admin(t)
	admin.Post(importPath("pets", "publish=true"), "cat\ndog\nhen\nzzq").OK()
	staged := admin.Post("/admin/dictionaries/pets/staged/import", "ant\nbee").OK().Want("sample", []string{"ant", "bee"})
	admin.Get("/admin/dictionaries/pets/draft").Want("added", []any{})
	accept := "/admin/uploads/" + staged.Text("id") + "/accept"
	admin.Post(accept, map[string]int{"revision": 0}).WantProblem(409, "stale_revision")
	admin.Post(accept, nil).OK()
	admin.Post(accept, nil).WantProblem(404, "not_found")
	admin.Get("/admin/dictionaries/pets/draft").Want("added", []string{"ant", "bee"}).Want("removed", []string{"cat", "dog", "hen", "zzq"})
}

func TestKnuthsListHasItsPublishedLinksAndComponents(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("../../../../../shared/data/sgb-words.txt")
	if err != nil {
		t.Skipf("this needs Knuth's list, beside the repository: %v", err)
	}
	admin := servertest.New(t).Admin(t)
	admin.Post(importPath("sgb", "filter=off&publish=true"), file).OK().Want("accepted", 5757)
	for _, path := range []string{"/dictionaries/sgb/stats", "/admin/dictionaries/sgb/health"} {
		admin.Get(path).Want("links", 14135).Want("components", 853).Want("largest_component", 4493).Want("isolated", 671)
	}
}

func TestAFailedUploadLeavesTheDictionaryAndItsDraftAsTheyWere(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	admin, path := server.Admin(t), importPath("pets", "publish=true&name=Changed")
	admin.Post(importPath("pets", "publish=true"), "cat\ncot\ndot").OK()
	before := admin.Do(http.MethodPatch, "/admin/dictionaries/pets/draft", `{"add": ["dog"]}`).OK().Body

	var member bytes.Buffer
	packer := gzip.NewWriter(&member)
	apptest.Must(packer.Write(bytes.Repeat([]byte("hen\n"), 1<<18)))
	_ = packer.Close()
	admin.Post(path, bytes.Repeat(member.Bytes(), 65)).WantProblem(413, "too_large")
	admin.Post(path, member.Bytes()[:member.Len()/2]).WantProblem(422, "unreadable_list")
	admin.Post(path, "%PDF-1.7").WantProblem(422, "unreadable_list")
	admin.Post(importPath("new", ""), "%PDF-1.7").WantProblem(422, "unreadable_list")

	for length, status := range map[int]string{1000: "422", 70 << 20: "413"} {
		conn := apptest.Must(net.Dial("tcp", strings.TrimPrefix(server.URL, "http://")))
		fmt.Fprintf(conn, "POST /api/v1%s HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\nhen\nowl\n", path, admin.Token, length)
		// An upload under way holds nothing that others need.
		admin.Do(http.MethodPatch, "/admin/dictionaries/pets/draft", `{"add": ["dog"]}`).OK()
		_ = conn.(*net.TCPConn).CloseWrite()
		if answer, _ := io.ReadAll(conn); !strings.HasPrefix(string(answer), "HTTP/1.1 "+status) {
			t.Errorf("8 of %d bytes: got %.300s, want %s", length, answer, status)
		}
		conn.Close()
	}

	if after := admin.Get("/admin/dictionaries/pets/draft").Body; !bytes.Equal(before, after) {
		t.Errorf("the draft went from %s to %s", before, after)
	}
	admin.Get("/admin/dictionaries/new/draft").WantProblem(404, "not_found")
	wantWords(t, admin, "pets", "", "cat cot dot")
}

func TestANewDictionaryReachesEveryServerWithItsOwnDailies(t *testing.T) {
	t.Parallel()
	first := servertest.New(t)
	second := first.Another(t)
	ada := second.Guest(t, "Ada")
	// The list never asks the database, so only a notice or the poll can change it.
	waitForTracks := func(want int) {
		t.Helper()
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
			if tracks, ok := ada.Get("/dictionaries").Field(firstImported + ".tracks").([]any); ok && len(tracks) == want {
				return
			}
			if time.Now().After(deadline) {
				t.Fatalf("the second server never listed %d tracks", want)
			}
		}
	}
	first.Admin(t).Post(importPath("de", "language=de&publish=true"), "Bär\nBar\nwar\nwer").OK()
	waitForTracks(1)
	daily := ada.Get("/daily?dictionary=de&track=mini").OK()
	p := apptest.Must(second.Schedule.Puzzle(t.Context(), daily.Text("id")))
	second.Solve(t, apptest.Must(second.Players.ByToken(t.Context(), ada.Token)), p, 0)
	first.Visitor(t).Get("/leaderboards?dictionary=de").Want("items.0.name", "Ada")
	first.Visitor(t).Get("/leaderboards").Want("items", []any{})

	first.Admin(t).Do(http.MethodPatch, "/admin/dictionaries/de", `{"dailies": false}`).OK()
	waitForTracks(0)
	second.Clock.Advance(24 * time.Hour)
	ada.Get("/daily?dictionary=de&track=mini").WantProblem(404, "track_unavailable")
	first.Admin(t).Do(http.MethodPatch, "/admin/dictionaries/de", `{"retired": true}`).OK()
	first.Visitor(t).Get("/dictionaries").Want(firstImported, nil)
	first.Visitor(t).Get("/puzzles/" + p.ID).OK()
	first.Admin(t).Do(http.MethodPatch, "/admin/dictionaries/en-us", `{"retired": true}`).WantProblem(422, "invalid_request")
}
