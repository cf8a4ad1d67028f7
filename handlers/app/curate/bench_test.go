//go:build unix

package curate_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// rounds is how often each thing is timed. The median counts.
const rounds = 5

func debianList(b *testing.B, name string) []byte {
	b.Helper()
	file, err := os.ReadFile("/usr/share/dict/" + name)
	if err != nil {
		b.Fatalf("this needs Debian's w%s: %v", name, err)
	}
	return file
}

func importAndPublish(b *testing.B, a *apptest.App, slug, language string, file []byte) curate.ImportReport {
	options := curate.ImportOptions{Slug: slug, Language: language, Unfiltered: true}
	return apptest.Must(a.Curate.Import(b.Context(), admin, bytes.NewReader(file), options, curate.Acceptance{Publish: true}))
}

func timed(work func()) time.Duration {
	runtime.GC()
	start := time.Now()
	work()
	return time.Since(start)
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkImportAgainstCopy takes turns between an import, from the file's bytes
// to a published version, and COPY of the same bytes into a table with a primary key.
func BenchmarkImportAgainstCopy(b *testing.B) {
	a, file := apptest.New(b), debianList(b, "ngerman")
	conn := apptest.Must(pgconn.Connect(b.Context(), a.DatabaseURL))
	defer conn.Close(b.Context())
	var imports, copies []time.Duration
	for i := range rounds {
		table := fmt.Sprint("words", i)
		apptest.Must(a.DB.Pool.Exec(b.Context(), "CREATE TABLE "+table+" (word text PRIMARY KEY)"))
		copies = append(copies, timed(func() { apptest.Must(conn.CopyFrom(b.Context(), bytes.NewReader(file), "COPY "+table+" FROM STDIN")) }))
		imports = append(imports, timed(func() { importAndPublish(b, a, table, "de", file) }))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(median(imports)), "import-ms")
	b.ReportMetric(milliseconds(median(copies)), "copy-ms")
	b.ReportMetric(float64(median(imports))/float64(median(copies)), "times-copy")
}

// compounds is a shuffled list of n words, each made of two English ones.
func compounds(n int) []byte {
	english, dice := apptest.Must(dicts.Load("en-us")), rand.New(rand.NewPCG(1, 2))
	pick := func() string { return english.Word(lexicon.ID(dice.IntN(english.Len()))) }
	var file []byte
	for seen := map[string]bool{}; len(seen) < n; {
		if word := pick() + pick(); !seen[word] {
			seen[word], file = true, append(append(file, word...), '\n')
		}
	}
	return file
}

// during calls probe again and again while work runs.
func during(work, probe func()) {
	done := make(chan struct{})
	var probing sync.WaitGroup
	probing.Go(func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(2 * time.Millisecond):
				probe()
			}
		}
	})
	work()
	close(done)
	probing.Wait()
}

// heapGrowth is how far the heap, garbage included, rises while work runs.
func heapGrowth(work func()) uint64 {
	heap := func() uint64 {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	runtime.GC()
	before := heap()
	peak := before
	during(work, func() { peak = max(peak, heap()) })
	return peak - before
}

// cpuTime is the work that this process has done, which a busy machine inflates far less than the clock.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkImportGrowth takes turns between two sizes, so that other work on
// the machine weighs on both alike.
func BenchmarkImportGrowth(b *testing.B) {
	type size struct {
		name       string
		file       []byte
		times, cpu []time.Duration
		heap       uint64
	}
	a := apptest.New(b)
	small, large := &size{name: "200k", file: compounds(200_000)}, &size{name: "2m", file: compounds(2_000_000)}
	for i := range 3 {
		for _, s := range []*size{small, large} {
			s.heap = max(s.heap, heapGrowth(func() {
				s.times = append(s.times, timed(func() {
					before := cpuTime()
					importAndPublish(b, a, fmt.Sprint(s.name, i), "en", s.file)
					s.cpu = append(s.cpu, cpuTime()-before)
				}))
			}))
		}
	}
	for _, s := range []*size{small, large} {
		b.ReportMetric(milliseconds(median(s.times)), s.name+"-ms")
		b.ReportMetric(milliseconds(median(s.cpu)), s.name+"-cpu-ms")
		b.ReportMetric(float64(s.heap)/1e6, s.name+"-MB")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(median(large.times))/float64(median(small.times)), "time-ratio")
	b.ReportMetric(float64(median(large.cpu))/float64(median(small.cpu)), "cpu-ratio")
	b.ReportMetric(float64(large.heap)/float64(small.heap), "memory-ratio")
}

func BenchmarkPublishOneWord(b *testing.B) {
	a := apptest.New(b)
	importAndPublish(b, a, "de", "de", debianList(b, "ngerman"))
	size := func() (bytes int64) {
		if err := a.DB.Pool.QueryRow(b.Context(), "SELECT pg_database_size(current_database())").Scan(&bytes); err != nil {
			b.Fatal(err)
		}
		return bytes
	}
	before := size()
	if _, err := a.Curate.Edit(b.Context(), admin, "de", curate.DraftEdit{Add: []string{"wortleiter"}}); err != nil {
		b.Fatal(err)
	}
	took := timed(func() { apptest.Must(a.Curate.Publish(b.Context(), admin, "de", nil)) })
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(took), "publish-ms")
	b.ReportMetric(float64(size()-before)/1e6, "MB-added")
}

// BenchmarkPlayDuringImport times a player's steps in the dictionary that is
// being imported and published again, and then with nothing else going on.
func BenchmarkPlayDuringImport(b *testing.B) {
	a, file := apptest.New(b), debianList(b, "ngerman")
	importAndPublish(b, a, "de", "de", file)
	daily := apptest.Must(a.Schedule.Daily(b.Context(), "de", "", "", player.UTC))
	next := a.Solution(b, daily)[1]
	report := func(name string, work func()) {
		var times []time.Duration
		during(work, func() {
			turn := play.Turn{Player: a.Player(b, "Ada"), PuzzleID: daily.ID}
			apptest.Must(a.Play.Start(b.Context(), turn.Player, daily.ID))
			start := time.Now()
			apptest.Must(a.Play.Step(b.Context(), turn, next))
			times = append(times, time.Since(start))
		})
		b.ReportMetric(milliseconds(median(times)), name+"-median-ms")
		b.ReportMetric(milliseconds(slices.Max(times)), name+"-worst-ms")
	}
	busy := timed(func() {
		report("importing", func() {
			for range rounds {
				importAndPublish(b, a, "de", "de", file)
			}
		})
	})
	report("idle", func() { time.Sleep(busy) })
	b.ReportMetric(0, "ns/op")
}

// BenchmarkDebianLists is a check too slow for every test run: each line of a
// real list is accounted for, and its daily puzzles can be won in par.
func BenchmarkDebianLists(b *testing.B) {
	a := apptest.New(b)
	for _, list := range []struct{ file, language, accented string }{{"ngerman", "de", "größe"}, {"french", "fr", "élève"}, {"swedish", "sv", "björn"}} {
		file := debianList(b, list.file)
		report := importAndPublish(b, a, list.language, list.language, file)
		if lines := bytes.Count(file, []byte("\n")); report.Accepted+report.Duplicates+report.Skipped != lines {
			b.Errorf("%s has %d lines, but %d words, %d duplicates and %d skipped", list.file, lines, report.Accepted, report.Duplicates, report.Skipped)
		}
		apptest.Must(apptest.Must(a.Catalog.Edition(b.Context(), list.language, 0)).Find(list.accented))
		fmt.Printf("%s (%s): %d words, %d duplicates, %d skipped %v\n",
			list.file, report.Format, report.Accepted, report.Duplicates, report.Skipped, report.Problems[:min(len(report.Problems), 2)])
		for _, track := range puzzle.Tracks() {
			daily := apptest.Must(a.Schedule.Daily(b.Context(), list.language, track.Name, "", player.UTC))
			attempt := a.Solve(b, a.Player(b, "Ada"), daily, 0)
			if attempt.Score == nil || *attempt.Score != 0 {
				b.Errorf("%s, %s: %v did not win in par", list.file, track.Name, attempt.Ladder)
			}
			fmt.Printf("  %-8s%s\n", track.Name, strings.Join(attempt.Ladder, " → "))
		}
	}
}
