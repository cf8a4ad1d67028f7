package feed_test

import (
	"encoding/xml"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/player"
)

func TestMain(m *testing.M) { sitetest.Main(m) }

type link struct {
	Rel  string `xml:"rel,attr"`
	Href string `xml:"href,attr"`
}

type entry struct {
	ID        string    `xml:"id"`
	Title     string    `xml:"title"`
	Published time.Time `xml:"published"`
	Content   string    `xml:"content"`
	Link      link      `xml:"link"`
}

type atom struct {
	XMLName xml.Name `xml:"http://www.w3.org/2005/Atom feed"`
	Title   string   `xml:"title"`
	Links   []link   `xml:"link"`
	Entries []entry  `xml:"entry"`
}

func read(t *testing.T, server *servertest.Server, query string) (feed atom) {
	t.Helper()
	reply := sitetest.NewFormClient(t, server).Get("/feed.atom?" + query).Want(http.StatusOK)
	if err := xml.Unmarshal([]byte(reply.HTML), &feed); err != nil {
		t.Fatalf("%v: %s", err, reply.HTML)
	}
	return feed
}

func daily(t *testing.T, server *servertest.Server, track, date string) schedule.Puzzle {
	return apptest.Must(server.Schedule.Daily(t.Context(), "", track, date, player.UTC))
}

func TestAnEntryAppearsWhenItsDateBeginsInTheZoneAndKeepsItsID(t *testing.T) {
	t.Parallel()
	server, today := sitetest.ColdToWarm(t)
	tokyoMidnight := time.Date(2026, time.March, 9, 15, 0, 0, 0, time.UTC)
	server.Clock.Set(tokyoMidnight.Add(-time.Second))
	before := read(t, server, "tz=Asia/Tokyo")
	if got := before.Entries[0]; len(before.Entries) != 7 || got.Title != "Classic #68" || got.Link.Href != server.URL+"/puzzles/"+today.ID ||
		!strings.HasPrefix(got.Content, "From ‘cold’ to ‘warm’. Par is 4.") {
		t.Fatalf("of %d entries, the first is %+v", len(before.Entries), got)
	}
	server.Clock.Set(tokyoMidnight)
	after := read(t, server, "tz=Asia/Tokyo")
	if got := after.Entries[0]; !strings.HasPrefix(got.Title, "Classic #69") || !got.Published.Equal(tokyoMidnight) {
		t.Errorf("at midnight the first entry is %+v", got)
	}
	if got, want := fmt.Sprint(after.Entries[1:]), fmt.Sprint(before.Entries[:6]); got != want {
		t.Errorf("the earlier entries became\n%s\nfrom\n%s", got, want)
	}
	server.Admin(t).Do("PATCH", "/admin/site", `{"name":"Ladder Club","first_day":"2026-03-08"}`).OK()
	if utc := read(t, server, ""); len(utc.Entries) != 2 || utc.Entries[0].ID != before.Entries[0].ID || utc.Entries[0].ID == utc.Entries[1].ID {
		t.Errorf("in UTC, after a rename and from another first day: %+v", utc.Entries)
	}
}

func TestAnEntryGivesTheLatestSolutionThatNoRankedGameCanUse(t *testing.T) {
	t.Parallel()
	server, monday := sitetest.ColdToWarm(t)
	// Nobody can start Monday's puzzle later than this, or have longer for it.
	server.Clock.Set(time.Date(2026, time.March, 10, 11, 59, 59, 0, time.UTC))
	last := server.Guest(t, "Ada")
	last.Do("PATCH", "/me", `{"tz":"Etc/GMT+12"}`).OK()
	attempt := "/puzzles/" + monday.ID + "/attempt"
	last.Post(attempt, nil).OK().Want("ranked", true)
	solution := "A solution to Classic #68: " + strings.Join(server.Solution(t, monday), " → ")
	gives := func(zone string) bool {
		return slices.ContainsFunc(read(t, server, "tz="+zone).Entries, func(e entry) bool { return strings.HasSuffix(e.Content, solution) })
	}

	server.Clock.Advance(24 * time.Hour)
	last.Get(attempt).Want("ranked", true)
	for _, zone := range []string{"Pacific/Kiritimati", "UTC", "Etc/GMT%2B12"} {
		if gives(zone) {
			t.Errorf("the feed of %s gives away a ranked game", zone)
		}
	}
	server.Clock.Advance(time.Second)
	last.Get(attempt).Want("ranked", false)
	if !gives("Etc/GMT%2B12") {
		t.Error("the first entry after the last ranked game lacks its solution")
	}
}

func TestASolutionIsKeptBackWhileItsPairIsInPlayAgain(t *testing.T) {
	t.Parallel()
	server, _ := sitetest.ColdToWarm(t)
	server.Clock.Advance(3 * 24 * time.Hour)
	if got := read(t, server, "").Entries[0].Content; !strings.Contains(got, "#68: cold →") {
		t.Errorf("three days later the entry is %q", got)
	}
	server.SetDaily(t, "en-gb", "warm", "cold")
	if got := read(t, server, "").Entries[0].Content; strings.Contains(got, "#68") {
		t.Errorf("the entry is %q", got)
	}
}

func TestACluedTargetIsInNoEntry(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	server.Admin(t).Do("PATCH", "/admin/site", `{"first_day":"2026-03-09"}`).OK()
	server.SetCluedDaily(t, "zzzz zzzq zzqq")
	server.Clock.Advance(4 * 24 * time.Hour)
	sitetest.NewFormClient(t, server).Get("/feed.atom?track=clued").Want(http.StatusOK, "Follow the clues from ‘zzzz’").Without("zzzq", "zzqq", "solution")
}

func TestAWithdrawnPuzzleLeavesTheFeedAndChangesItsTag(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	fetch := func(tag string) servertest.Answer {
		request := apptest.Must(http.NewRequest(http.MethodGet, server.URL+"/feed.atom?track=mini", nil))
		request.Header.Set("If-None-Match", tag)
		return servertest.Send(t, request)
	}
	tag := fetch("").OK().Header.Get("ETag")
	fetch(tag).WantStatus(http.StatusNotModified)

	server.Admin(t).Post("/admin/puzzles/"+daily(t, server, "mini", "2026-03-06").ID+"/withdraw", nil).OK()
	fetch(tag).OK()
	feed := read(t, server, "track=mini")
	if len(feed.Entries) != 6 || strings.Contains(fmt.Sprint(feed), "#65") || !strings.Contains(feed.Entries[0].Content, "A solution to Mini #64") {
		t.Errorf("the feed is %+v", feed)
	}
}

func TestTodayLeadsToItsFeedAndABadAddressIsExplained(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	server.Admin(t).Do("PATCH", "/admin/site", `{"first_day":"2026-04-01","dictionary":"en-gb"}`).OK()
	visitor := sitetest.NewFormClient(t, server)
	visitor.Get("/?track=mini").Want(http.StatusOK, `type="application/atom+xml"`, `href="/feed.atom?dictionary=en-gb&amp;lang=en&amp;track=mini"`)
	feed := read(t, server, "")
	if len(feed.Entries) != 0 || feed.Title != "Wordlink · Classic · British English" || feed.Links[0] != (link{"self", server.URL + "/feed.atom?dictionary=en-gb&lang=en&track=classic"}) {
		t.Errorf("before the first day the feed is %+v", feed)
	}
	visitor.Get("/feed.atom?tz=Mars").Want(http.StatusUnprocessableEntity, "is not a time zone")
	visitor.Get("/feed.atom?track=six").Want(http.StatusUnprocessableEntity, "is not a track")
	visitor.Get("/feed.atom?dictionary=none").Want(http.StatusNotFound, "no dictionary called")
}
