package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/pairs"
)

func generate(t *testing.T, args string) (status int, out, errors string) {
	t.Helper()
	var stdout, stderr strings.Builder
	status = run(t.Context(), strings.Fields("generate "+args), console{out: &stdout, err: &stderr})
	return status, stdout.String(), stderr.String()
}

func TestGeneratePrintsTheSameLaddersInEachFormat(t *testing.T) {
	const order = "--count 3 --length 3 --par 3 --clued --seed 7"
	_, asJSON, _ := generate(t, order+" --json")
	_, asCSV, _ := generate(t, order+" --csv")
	_, asText, _ := generate(t, order)
	var book pairs.Book
	rows, err := csv.NewReader(strings.NewReader(asCSV)).ReadAll()
	if err != nil || json.Unmarshal([]byte(asJSON), &book) != nil || len(book.Items) != 3 || len(rows) != 4 {
		t.Fatalf("got %s and %s", asJSON, asCSV)
	}
	for i, made := range book.Items {
		if rows[i+1][3] != strings.Join(made.Ladder, " ") || !strings.Contains(asText, strings.Join(made.Ladder, " → ")+"\n  "+made.Ladder[1]+": "+made.Clues[0]) {
			t.Errorf("%+v is not in %q and %q", made, rows[i+1], asText)
		}
	}
}

func TestGenerateSaysWhenThereAreTooFewLadders(t *testing.T) {
	for args, want := range map[string]int{"--letters satp --count 200 --par 2": 0, "--letters xz": exitNoLadder} {
		if status, _, errors := generate(t, args); status != want || !strings.Contains(errors, "and no more") {
			t.Errorf("%s: status %d and %q", args, status, errors)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, count := range []int{200, 2000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				if status := run(b.Context(), []string{"generate", "--length", "4", "--par", "5", "--count", strconv.Itoa(count)}, console{out: io.Discard, err: io.Discard}); status != 0 {
					b.Fatal(status)
				}
			}
		})
	}
}
