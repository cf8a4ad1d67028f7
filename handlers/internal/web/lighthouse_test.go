package web_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/views/ui"
)

// lighthouseProgram is installed by `make lighthouse`.
const lighthouseProgram = "../../../.ci/lighthouse/node_modules/.bin/lighthouse"

type lighthouseReport struct {
	// BenchmarkIndex is the speed that the machine had to spare.
	Environment struct{ BenchmarkIndex float64 }
	Categories  map[string]struct{ Score float64 }
	Audits      map[string]struct {
		Score        *float64
		DisplayValue string
	}
}

// BenchmarkLighthouse scores a first visit to Today, and a game under way, on
// Lighthouse's slow phone. It fails under 95.
func BenchmarkLighthouse(b *testing.B) {
	server := servertest.New(b)
	daily, ada := server.SetDaily(b, "en-us", "cold", "warm"), server.Guest(b, "Ada")
	path := ui.PuzzlePath(daily)
	ada.Post(path+"/attempt", nil).OK()
	ada.Post(path+"/attempt/steps", map[string]string{"word": "cord"}).OK()
	cookies := fmt.Sprintf(`--extra-headers={"Cookie": "wordlink_token=%s; wordlink_zone=UTC"}`, ada.Token)

	b.Run("today", func(b *testing.B) { lighthouse(b, server.URL) })
	b.Run("board", func(b *testing.B) {
		if report := lighthouse(b, server.URL+path, cookies); report.Audits["label"].Score == nil {
			b.Error("the page has no input, so it is not the board")
		}
	})
}

func lighthouse(b *testing.B, args ...string) (report lighthouseReport) {
	b.Helper()
	flags := "--headless --no-proxy-server --disable-background-networking"
	if os.Geteuid() == 0 {
		flags += " --no-sandbox" // Chromium will not start as root without it
	}
	command := exec.CommandContext(b.Context(), lighthouseProgram, append(args, "--quiet", "--output=json", "--no-enable-error-reporting",
		"--only-categories=performance,accessibility,best-practices,seo", "--chrome-flags="+flags)...)
	command.Env, command.Stderr = append(os.Environ(), "TZ=UTC"), os.Stderr
	if err := json.Unmarshal(apptest.Must(command.Output()), &report); err != nil || len(report.Categories) != 4 {
		b.Fatalf("a report of %d categories (%v)", len(report.Categories), err)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(report.Environment.BenchmarkIndex, "cpu-index")
	for name, category := range report.Categories {
		b.ReportMetric(100*category.Score, name)
		if category.Score < 0.95 {
			b.Errorf("%s is %.0f, at a CPU index of %.0f", name, 100*category.Score, report.Environment.BenchmarkIndex)
		}
	}
	for name, audit := range report.Audits {
		if b.Failed() && audit.Score != nil && *audit.Score < 0.9 {
			b.Log(name, audit.DisplayValue)
		}
	}
	return report
}
