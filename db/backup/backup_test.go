package backup

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/dbtest"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

// aFinisher fits schema version 3 and later. Its name has all that COPY escapes.
const aFinisher = `
	INSERT INTO dictionaries (slug, name, language, created_at) VALUES ('d', 'D', 'en', now());
	INSERT INTO dictionary_versions (dictionary, version, snapshot, word_count, tracks, note, published_at)
	VALUES ('d', 1, '\x000a5c2eff', 2, '{classic}', '', now());
	INSERT INTO puzzles (id, kind, dictionary, dictionary_version, rules, wildcard, from_word, to_word, par, track, date, created_at)
	VALUES ('p', 'daily', 'd', 1, 'classic', '', 'a', 'b', 1, 'classic', '2026-03-04', now());
	INSERT INTO players (id, name, zone, created_at) VALUES ('zoe', E'Zoë\t\\N\n\\.\n', 'UTC', now());
	INSERT INTO attempts (puzzle_id, player_id, status, trail, score, unranked_reason, revision, started_at, ended_at)
	VALUES ('p', 'zoe', 'solved', '{}', 0, '', 2, now(), now());
	INSERT INTO scores (puzzle_id, player_id, score, steps, hints, elapsed_ms) VALUES ('p', 'zoe', 0, 1, 0, 5)`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func connection(t testing.TB, url string) *pgx.Conn {
	conn := must(pgx.Connect(t.Context(), url))
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return conn
}

func run(t testing.TB, url, sql string) { must(connection(t, url).Exec(t.Context(), sql)) }

func ask(t testing.TB, url, sql string) (answer string) {
	t.Helper()
	if err := connection(t, url).QueryRow(t.Context(), "SELECT ("+sql+")::text").Scan(&answer); err != nil {
		t.Fatal(err)
	}
	return answer
}

func siteWithAFinisher(t testing.TB) string {
	url := dbtest.URL(t)
	run(t, url, aFinisher)
	return url
}

func backUp(t testing.TB, url string) []byte {
	var out bytes.Buffer
	must(Write(t.Context(), url, &out))
	return out.Bytes()
}

func restore(t testing.TB, file []byte, url string, replace bool) error {
	b, err := Open(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return err
	}
	return b.Restore(t.Context(), url, replace)
}

func wantSame(t *testing.T, want map[string][]string, url string) {
	t.Helper()
	if diff := cmp.Diff(want, dbtest.Contents(t, url)); diff != "" {
		t.Errorf("the database differs (-want +got):\n%s", diff)
	}
}

// plainOwnersURL is an empty database whose owner is no superuser.
func plainOwnersURL(t *testing.T) string {
	address := must(url.Parse(dbtest.EmptyURL(t)))
	name := strings.TrimPrefix(address.Path, "/")
	run(t, address.String(), fmt.Sprintf(`
		DO $$ BEGIN CREATE ROLE wordlink_test_owner; EXCEPTION WHEN duplicate_object THEN END $$;
		ALTER DATABASE %[1]s OWNER TO wordlink_test_owner;
		ALTER DATABASE %[1]s SET role = wordlink_test_owner`, name))
	if is := ask(t, address.String(), "current_setting('is_superuser')"); is != "off" {
		t.Fatalf("is_superuser is %s", is)
	}
	return address.String()
}

func TestAPlainOwnerRestoresEverythingAndNoTotalCountsTwice(t *testing.T) {
	t.Parallel()
	source, target := siteWithAFinisher(t), plainOwnersURL(t)
	file := backUp(t, source+"&DateStyle=SQL,DMY&TimeZone=Asia/Tokyo")
	if err := restore(t, file, target, false); err != nil {
		t.Fatal(err)
	}
	wantSame(t, dbtest.Contents(t, source), target)

	run(t, target, "DELETE FROM players")
	if counted := ask(t, target, "SELECT sum(players) FROM score_counts"); counted != "0" {
		t.Errorf("%s scores are counted after their player has gone", counted)
	}
}

func TestARestoreReplacesASiteOnlyIfAskedAndOnlyWithNoServerRunning(t *testing.T) {
	t.Parallel()
	url := siteWithAFinisher(t)
	run(t, url, "CREATE TABLE not_ours AS SELECT 1 AS n")
	file, saved := backUp(t, url), dbtest.Contents(t, url)
	run(t, url, "DELETE FROM players")
	changed := dbtest.Contents(t, url)

	if err := restore(t, file, url, false); !errors.Is(err, ErrOccupied) {
		t.Errorf("unasked: %v", err)
	}
	server := must(db.Connect(t.Context(), url, db.ListenerName))
	defer server.Close(t.Context())
	if err := restore(t, file, url, true); !errors.Is(err, errServing) {
		t.Errorf("under a server: %v", err)
	}
	wantSame(t, changed, url)

	must(server.Exec(t.Context(), "SET application_name = ''"))
	if err := restore(t, file, url, true); err != nil {
		t.Fatal(err)
	}
	wantSame(t, saved, url)
}

// edited is the backup with one piece of text changed in one of its files.
func edited(t *testing.T, file []byte, name, from, to string) []byte {
	var out bytes.Buffer
	source, archive := must(zip.NewReader(bytes.NewReader(file), int64(len(file)))), zip.NewWriter(&out)
	for _, entry := range source.File {
		text := string(must(fs.ReadFile(source, entry.Name)))
		if entry.Name == name {
			text = strings.Replace(text, from, to, 1)
		}
		must(io.WriteString(must(archive.Create(entry.Name)), text))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestABadBackupIsRefusedWithItsCauseAndChangesNothing(t *testing.T) {
	t.Parallel()
	url := siteWithAFinisher(t)
	file := backUp(t, url)
	run(t, url, "UPDATE players SET name = 'Later'")
	want := dbtest.Contents(t, url)
	badChecksum := bytes.Clone(file)
	const checksumBeforeName = 30 // in an entry of the zip's directory
	badChecksum[bytes.LastIndex(file, []byte("tables/scores.tsv"))-checksumBeforeName]++

	for cause, bad := range map[string][]byte{
		"not a Wordlink backup":           file[:len(file)-40],
		"checksum":                        badChecksum,
		"format 2":                        edited(t, file, manifestFile, `"format":1`, `"format":2`),
		"use a newer Wordlink":            edited(t, file, manifestFile, `"schema":`, `"schema":100`),
		"its tables are not those":        edited(t, file, manifestFile, `"name":"players"`, `"name":"scores"`),
		"where there should be 11":        edited(t, file, manifestFile, `"rows":1`, `"rows":11`),
		"violates foreign key constraint": edited(t, file, "tables/players.tsv", "zoe", "ann"),
	} {
		if err := restore(t, bad, url, true); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	wantSame(t, want, url)
}

func TestAFlippedBitIsFoundBeforeADatabaseIsTouchedOrElseChangesNoRow(t *testing.T) {
	t.Parallel()
	file := backUp(t, siteWithAFinisher(t))
	whole := must(Open(bytes.NewReader(file), int64(len(file))))
	for at := 0; at < len(file); at += 5 {
		flipped := bytes.Clone(file)
		flipped[at] ^= 1 << (at % 8)
		b, err := Open(bytes.NewReader(flipped), int64(len(flipped)))
		if errors.Is(err, errDamaged) {
			continue
		}
		if err != nil {
			t.Fatalf("byte %d: %v", at, err)
		}
		for _, table := range whole.Tables {
			got, err := fs.ReadFile(b.files, table.file())
			if err != nil || !bytes.Equal(got, must(fs.ReadFile(whole.files, table.file()))) {
				t.Fatalf("byte %d: the backup opened, with other rows in %s: %v", at, table.Name, err)
			}
		}
	}
}

func TestABackupOfAnOlderSchemaIsMigratedOn(t *testing.T) {
	t.Parallel()
	old, target := dbtest.EmptyURL(t), dbtest.EmptyURL(t)
	if err := pgx.BeginFunc(t.Context(), connection(t, old), func(tx pgx.Tx) error { return rebuild(t.Context(), tx, 3) }); err != nil {
		t.Fatal(err)
	}
	run(t, old, aFinisher)
	if err := errors.Join(restore(t, backUp(t, old), target, false), db.Migrate(t.Context(), old)); err != nil {
		t.Fatal(err)
	}
	for _, url := range []string{old, target} {
		// Each migration draws its own keys.
		run(t, url, "UPDATE attempts SET challenge = length(challenge)")
	}
	wantSame(t, dbtest.Contents(t, old), target)
}

// meddler changes the database once the backup has begun to write.
type meddler struct {
	bytes.Buffer
	meddle func()
}

func (m *meddler) Write(p []byte) (int, error) {
	m.meddle()
	return m.Buffer.Write(p)
}

func TestABackupShowsOneMoment(t *testing.T) {
	t.Parallel()
	source, target := siteWithAFinisher(t), dbtest.EmptyURL(t)
	// This fills the buffers, so that writing starts at the first table.
	run(t, source, "UPDATE attempts SET trail = (SELECT jsonb_agg(gen_random_uuid()) FROM generate_series(1, 10000))")
	want := dbtest.Contents(t, source)
	out := &meddler{meddle: sync.OnceFunc(func() { run(t, source, "DELETE FROM players") })}
	must(Write(t.Context(), source, out))
	if err := restore(t, out.Bytes(), target, false); err != nil {
		t.Fatal(err)
	}
	wantSame(t, want, target)
}

func TestAnEmptyOrNewerDatabaseIsNotBackedUp(t *testing.T) {
	t.Parallel()
	if _, err := Write(t.Context(), dbtest.EmptyURL(t), io.Discard); !errors.Is(err, errNoSite) {
		t.Errorf("empty: %v", err)
	}
	newer := dbtest.URL(t)
	run(t, newer, recordVersion(db.SchemaVersion()+1))
	if _, err := Write(t.Context(), newer, io.Discard); err == nil || !strings.Contains(err.Error(), "use a newer Wordlink") {
		t.Errorf("newer: %v", err)
	}
}
