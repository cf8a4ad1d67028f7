package admin_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

// addAttempts has a third as many players make so many attempts, each at three
// of the dailies, on their dates. Of ten, seven solve and two give up.
func addAttempts(t testing.TB, server *servertest.Server, dailies []schedule.Puzzle, attempts int) {
	var ids []string
	for _, daily := range dailies {
		ids = append(ids, daily.ID)
	}
	apptest.Must(server.DB.Pool.Exec(t.Context(), `
		INSERT INTO players (id, name, zone, created_at) SELECT 'p' || n, 'Player', 'UTC', now() FROM generate_series(0, $1 / 3) n`, attempts))
	apptest.Must(server.DB.Pool.Exec(t.Context(), `
		INSERT INTO attempts (player_id, puzzle_id, status, trail, score, unranked_reason, revision, started_at, ended_at)
		SELECT 'p' || n / 3, p.id, CASE WHEN fate < 7 THEN 'solved' WHEN fate < 9 THEN 'gave_up' ELSE 'playing' END,
		    jsonb_build_object('at', 1, 'nodes', '[{"w": "cold", "p": -1}, {"w": "cord", "p": 0}]'::jsonb, 'hinted', jsonb_build_object('cord', n % 2)),
		    CASE WHEN fate < 7 THEN fate * (n % 4) / 2 END, '', 2, p.created_at,
		    CASE WHEN fate < 9 THEN p.created_at + (n * 37 % 200000) * interval '1 ms' END
		FROM generate_series(0, $1 - 1) n CROSS JOIN LATERAL (SELECT abs(hashint4(n) % 10) AS fate) fates
		JOIN puzzles p ON p.id = ($2::text[])[1 + (abs(hashint4(n / 3) % 1000) + n % 3) % cardinality($2)]`, attempts, ids))
	apptest.Must(server.DB.Pool.Exec(t.Context(), `UPDATE puzzles SET opened_at = created_at WHERE id = ANY ($1)`, ids))
}

// pastDailies moves the clock through so many days, and leaves it on the last.
func pastDailies(t testing.TB, server *servertest.Server, days int) (dailies []schedule.Puzzle) {
	for range days {
		server.Clock.Advance(24 * time.Hour)
		dailies = append(dailies, server.SetDaily(t, "en-us", "cold", "warm"))
	}
	return dailies
}

func TestAnAdminFollowsTheCalendarToHowADayWentAndSeesTheActivity(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	dailies := pastDailies(t, server, 20)
	addAttempts(t, server, dailies, 900)
	admin := adminAt(t, server, "/admin/dictionaries/en-us/calendar")
	pressFor(admin, "Earlier", "% solved, median")
	admin.Audit("calendar-past")
	admin.Click(".went a")
	admin.WaitText("#counts", "People gave up most often at cord")
	admin.Audit("how-it-went")
	admin.Go("/admin")
	pressFor(admin, "Activity", "so far on Sun")
	admin.Click(".fold summary")
	admin.Audit("activity")
}

func TestAPageOpensWithAStoredCountAndThenShowsTheCurrentOne(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	dailies := pastDailies(t, server, 3)
	addAttempts(t, server, dailies, 3*2100)
	path := "/admin/puzzles/" + dailies[2].ID
	server.Admin(t).Get(path).Want("stats.started", 2100)
	apptest.Must(server.DB.Pool.Exec(t.Context(), `DELETE FROM players WHERE id = 'p1'`))

	browser, plain := adminAt(t, server, "/admin"), sitetest.NewFormClient(t, server)
	plain.Post("/sign-in", "username", "ada", "password", "lantern gravel moss", "next", path).Want(200, "<dd>2,100", "Count them again")
	plain.Get("/admin/dictionaries/en-us/calendar").Want(200, "About 2,100 started")
	browser.Go(path)
	browser.WaitText("#counts", "2,099")
	plain.Get(path).Want(200, "<dd>2,099").Without("Count them again")
}

func TestPagesSayWhenNobodyHasPlayed(t *testing.T) {
	server, admin := signedIn(t)
	daily := server.SetDaily(t, "en-us", "cold", "warm")
	admin.Get("/admin/puzzles/" + daily.ID).Want(200).Without("How it went")
	server.Visitor(t).Get("/daily").OK()
	admin.Get("/admin/puzzles/"+daily.ID).Want(200, "Nobody has played it.")
	admin.Get("/admin/activity").Want(200, "Nobody has played in these days")
	admin.Get(pets+"/refused").Want(200, "No refused word is waiting")
}

func tryWords(t *testing.T, server *servertest.Server, plan string, words ...string) {
	guest := server.Guest(t, "Eve")
	attempt := "/puzzles/" + guest.Post("/puzzles", plan).Text("id") + "/attempt"
	guest.Post(attempt, "").OK()
	for _, word := range words {
		guest.Post(attempt+"/steps", `{"word": "`+word+`"}`).WantStatus(422)
	}
}

func TestOneClickPutsARefusedWordInTheDraftAndAnotherDismissesOne(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	server.Publish(t, "pets", "en", "cold bold bolt boat coat cost cast cart card ward warm")
	server.SetDaily(t, "pets", "cold", "warm")
	tryWords(t, server, `{"dictionary": "pets", "from": "cold", "to": "warm"}`, "cord", "colq", "gold")
	tryWords(t, server, `{"dictionary": "pets", "from": "cold", "to": "warm"}`, "cord")
	admin := adminAt(t, server, pets+"/refused")
	admin.WaitText("main", "par 10 becomes 4")
	admin.Click(`[aria-label="Add to the draft: gold"]`)
	admin.WaitText("main", "‘gold’ is in the draft.")
	admin.Audit("refused")
	admin.Click(`[aria-label="Dismiss: colq"]`)
	admin.WaitText("main", "‘colq’ is dismissed.")
	server.Admin(t).Get(pets+"/draft").Want("added", []string{"gold"})
	server.Admin(t).Get(pets+"/refused?limit=2").Want("items.1.in_draft", true).Want("next_cursor", nil)
}

func TestASecondClickOrAStalePageChangesNothingAboutARefusedWord(t *testing.T) {
	server, ada, bob := twoAdmins(t)
	tryWords(t, server, `{"dictionary": "pets", "from": "cat", "to": "dog"}`, "cut")
	add, dismiss := open(ada, pets+"/refused", "decide", "decision", "agree"), open(bob, pets+"/refused", "decide", "decision", "dismiss")
	add().Want(200, "In the draft", "Review and publish")
	add().Want(409, changedSince, "In the draft")
	dismiss().Want(409, changedSince, "The change was by ada")
	open(bob, pets+"/draft", "discard")().Want(200)
	ada.Get(pets+"/refused").Want(200, "Add to the draft: cut")
}

// BenchmarkHowItWent reads each page at two sizes in turn, so that a busy machine
// slows both alike. Before each read a minute passes, so the counts are behind.
func BenchmarkHowItWent(b *testing.B) {
	type site struct {
		*servertest.Server
		admin *http.Client
		pages map[string]string
	}
	sizes, sites := []int{100_000, 1_000_000}, []site{}
	for _, size := range sizes {
		server := servertest.New(b)
		dailies := pastDailies(b, server, 15)
		addAttempts(b, server, dailies, size)
		apptest.Must(server.DB.Pool.Exec(b.Context(), `VACUUM ANALYZE`))
		apptest.Must(0, server.Reception.CountAhead(b.Context()))
		ada := apptest.Must(server.Players.SignUp(b.Context(), players.Caller{}, players.Credentials{Username: "ada", Password: "lantern gravel moss"}))
		apptest.Must(server.DB.Pool.Exec(b.Context(), `UPDATE players SET admin = true WHERE id = $1`, ada.ID))
		admin, today := &http.Client{Jar: apptest.Must(cookiejar.New(nil))}, "/admin/puzzles/"+dailies[14].ID
		_ = apptest.Must(admin.PostForm(server.URL+"/sign-in", url.Values{"username": {"ada"}, "password": {"lantern gravel moss"}})).Body.Close()
		sites = append(sites, site{server, admin, map[string]string{
			"puzzle": today, "activity": "/admin/activity", "calendar": "/admin/dictionaries/en-us/calendar?from=" + dailies[0].Date.String(),
			"puzzle-recount": today + "?current=true", "activity-recount": "/admin/activity?current=true",
		}})
	}
	for _, page := range []struct {
		name, says string
		reads      int
		flat       bool
	}{
		{"puzzle", "Median time", 100, true}, {"calendar", "% solved", 100, true}, {"activity", "so far on", 100, true},
		{"puzzle-recount", "Median time", 3, false}, {"activity-recount", "so far on", 3, false},
	} {
		b.Run(page.name, func(b *testing.B) {
			var times [2][]float64
			for range page.reads {
				for i, s := range sites {
					s.Clock.Advance(time.Minute)
					start := time.Now()
					response := apptest.Must(s.admin.Get(s.URL + s.pages[page.name]))
					body := string(apptest.Must(io.ReadAll(response.Body)))
					_ = response.Body.Close()
					times[i] = append(times[i], time.Since(start).Seconds()*1000)
					if !strings.Contains(body, page.says) {
						b.Fatalf("%s, without %q", response.Status, page.says)
					}
				}
			}
			var medians [2]float64
			for i, size := range sizes {
				slices.Sort(times[i])
				medians[i] = times[i][page.reads/2]
				b.ReportMetric(medians[i], fmt.Sprint("ms@", size))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(medians[1]/medians[0], "ratio")
			if page.flat && medians[1] > 2*medians[0] {
				b.Errorf("%.2f ms is more than twice %.2f ms", medians[1], medians[0])
			}
		})
	}
}
