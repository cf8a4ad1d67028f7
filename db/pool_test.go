package db_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/dbtest"
)

// hostedPlan is a database with a role of its own, which is no superuser.
type hostedPlan struct {
	t         *testing.T
	url, name string
	provider  *db.DB
}

func newHostedPlan(t *testing.T, change string) hostedPlan {
	address, err := url.Parse(dbtest.EmptyURL(t))
	if err != nil {
		t.Fatal(err)
	}
	plan, password := hostedPlan{t: t, name: address.Path[1:]}, rand.Text()
	plan.provider = plan.open(address.String())
	plan.change("CREATE ROLE %s LOGIN PASSWORD '" + password + "'")
	t.Cleanup(func() { plan.change("DROP ROLE %s") })
	plan.change(change)
	address.User = url.UserPassword(plan.name, password)
	plan.url = address.String()
	return plan
}

// change runs a statement in which %s is the role's and the database's name.
func (p hostedPlan) change(statement string) {
	if _, err := p.provider.Pool.Exec(context.Background(), fmt.Sprintf(statement, p.name)); err != nil {
		p.t.Fatal(err)
	}
}

func (p hostedPlan) open(url string) *db.DB {
	database, err := db.Open(p.t.Context(), url)
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(database.Close)
	return database
}

func (p hostedPlan) connect(name string) {
	conn, err := db.Connect(p.t.Context(), p.url, name)
	if err != nil {
		p.t.Fatalf("no room for the %s: %v", name, err)
	}
	p.t.Cleanup(func() { _ = conn.Close(context.Background()) })
}

// logLines hands over each line of a log as it is written.
type logLines chan string

func (l logLines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func watch(t *testing.T, database *db.DB) logLines {
	lines := make(logLines, 100)
	var watching sync.WaitGroup
	watching.Go(func() { database.Watch(t.Context(), slog.New(slog.NewTextHandler(lines, nil))) })
	t.Cleanup(watching.Wait)
	return lines
}

func (l logLines) want(t *testing.T, text string) {
	t.Helper()
	for deadline := time.After(time.Minute); ; {
		select {
		case line := <-l:
			if strings.Contains(line, text) {
				return
			}
			t.Log(line)
		case <-deadline:
			t.Fatalf("the log never said %s", text)
		}
	}
}

func TestTwentyConnectionsServeAClassOnTwoServersBesideABackup(t *testing.T) {
	t.Parallel()
	plan := newHostedPlan(t, "ALTER ROLE %s CONNECTION LIMIT 20")
	var class sync.WaitGroup
	for _, server := range []*db.DB{plan.open(plan.url), plan.open(plan.url)} {
		plan.connect("listener")
		plan.connect("probe")
		for range 30 {
			class.Go(func() {
				if _, err := server.Pool.Exec(t.Context(), "SELECT pg_sleep(0.05)"); err != nil {
					t.Error(err)
				}
			})
		}
	}
	class.Wait()
	plan.connect("backup")
}

func TestThePoolFitsTheTightestLimitAndTheLogNamesIt(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ limit, setting, says string }{
		{"ALTER ROLE %s CONNECTION LIMIT 20", "", `pool=7 allowed=20 set_by="the role's`},
		{"ALTER DATABASE %s CONNECTION LIMIT 10", "", `pool=4 allowed=10 set_by="the database's`},
		{"ALTER ROLE %s CONNECTION LIMIT 5", "", "pool=1 allowed=5"},
		{"ALTER ROLE %s CONNECTION LIMIT 20", "&pool_max_conns=17", `lower pool_max_conns" pool=17 allowed=20`},
		{"ALTER ROLE %s CONNECTION LIMIT -1", "&pool_max_conns=9999", "set_by=max_connections"},
	} {
		plan := newHostedPlan(t, c.limit)
		watch(t, plan.open(plan.url+c.setting)).want(t, c.says)
	}
}

func TestARefusedConnectionIsLoggedWithItsCauseThoughTheDatabaseAnswers(t *testing.T) {
	t.Parallel()
	plan := newHostedPlan(t, "ALTER ROLE %s CONNECTION LIMIT 20")
	server := plan.open(plan.url)
	log := watch(t, server)
	for probes := 0; probes == 0; time.Sleep(20 * time.Millisecond) {
		const count = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND usename = $1 AND application_name = 'wordlink probe'"
		if err := plan.provider.Pool.QueryRow(t.Context(), count, plan.name).Scan(&probes); err != nil {
			t.Fatal(err)
		}
	}
	plan.change("ALTER ROLE %s CONNECTION LIMIT 1")
	server.Pool.Reset()
	if err := server.Pool.Ping(t.Context()); !db.IsAway(err) {
		t.Fatalf("past the limit: %v", err)
	}
	log.want(t, "too many connections for role")
}
