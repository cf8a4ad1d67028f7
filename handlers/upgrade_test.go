package handlers_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/db/backup"
	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// fixtures are backups of past schemas, each beside a transcript of what the
// code of its day went on to answer.
const fixtures = "testdata/upgrade"

type transcript struct {
	Now       time.Time
	Exchanges []exchange
}

type exchange struct {
	Method, Path, Token string
	Body                string `json:",omitempty"`
	// Answer is left out where it has something random in it.
	Answer any `json:",omitempty"`
}

func (e exchange) send(t *testing.T, s *servertest.Server) (answer any) {
	t.Helper()
	got := s.As(t, e.Token).Do(e.Method, e.Path, e.Body).OK()
	got.Body = bytes.ReplaceAll(got.Body, []byte(s.URL), nil)
	got.Decode(&answer)
	return answer
}

func TestASiteOfAnEarlierReleaseOpensAndPlaysOn(t *testing.T) {
	if *recording {
		recordFixture(t)
	}
	t.Parallel()
	names := apptest.Must(filepath.Glob(fixtures + "/*.zip"))
	if len(names) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			var then transcript
			apptest.Must(0, json.Unmarshal(apptest.Must(os.ReadFile(strings.TrimSuffix(name, "zip")+"json")), &then))
			url := restore(t, apptest.Must(os.ReadFile(name)))
			if diff := cmp.Diff(dbtest.Contents(t, url), dbtest.Contents(t, restore(t, backUp(t, url)))); diff != "" {
				t.Errorf("another backup and restore changed it:\n%.2000s", diff)
			}

			s := serve(t, url, then.Now)
			wantShippedListsOpen(t, s)
			for _, e := range then.Exchanges {
				if got := e.send(t, s); e.Answer != nil {
					wantKept(t, e.Method+" "+e.Path+" ", e.Answer, got)
				}
			}
		})
	}
}

func TestAReleasedGroupIsOwnedByItsFirstMemberAndKeepsItsLink(t *testing.T) {
	t.Parallel()
	const group, firstMember = "/groups/6dhkhlb45zzhtfzx", "xu2grtwszhrrnetg"
	url := restore(t, apptest.Must(os.ReadFile(fixtures+"/schema-0020.zip")))
	newcomer := serve(t, url, apptest.Start).Guest(t, "Newcomer")
	newcomer.Post(group+"/members", nil).OK().Want("role", "member").Want("members", 3)
	newcomer.Get(group+"/members").Want("items.0.id", firstMember).Want("items.0.role", "owner")
}

// serve starts a server on a database just as it is.
func serve(t *testing.T, url string, now time.Time) *servertest.Server {
	stopped := servertest.Server{App: &apptest.App{DatabaseURL: url, Clock: &apptest.Clock{}}}
	stopped.Clock.Set(now)
	return stopped.Another(t)
}

// wantShippedListsOpen reads what a start needs only once a release has changed a built-in list.
func wantShippedListsOpen(t *testing.T, s *servertest.Server) {
	t.Helper()
	for _, slug := range dicts.Slugs() {
		for _, list := range apptest.Must(s.DB.ShippedLists(t.Context(), slug)) {
			if _, err := dicts.Decode(list.Snapshot); err != nil {
				t.Errorf("%s as shipped for version %d: %v", slug, list.Version, err)
			}
		}
	}
}

func backUp(t *testing.T, url string) []byte {
	var file bytes.Buffer
	apptest.Must(backup.Write(t.Context(), url, &file))
	return file.Bytes()
}

func restore(t *testing.T, file []byte) (url string) {
	url = dbtest.EmptyURL(t)
	if err := apptest.Must(backup.Open(bytes.NewReader(file), int64(len(file)))).Restore(t.Context(), url, false); err != nil {
		t.Fatal(err)
	}
	return url
}

// wantKept lets an object gain fields, and nothing else change.
func wantKept(t *testing.T, at string, old, now any) {
	t.Helper()
	oldObject, isObject := old.(map[string]any)
	oldList, isList := old.([]any)
	nowObject, _ := now.(map[string]any)
	nowList, _ := now.([]any)
	switch {
	case isObject:
		for name, value := range oldObject {
			wantKept(t, at+"."+name, value, nowObject[name])
		}
	case isList && len(oldList) == len(nowList):
		for i, value := range oldList {
			wantKept(t, fmt.Sprintf("%s[%d]", at, i), value, nowList[i])
		}
	case !cmp.Equal(old, now):
		t.Errorf("%s was %v, and is %v", at, old, now)
	}
}
