package curate

import (
	"bytes"
	"context"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

const (
	maxClueFile = 1 << 20
	// maxClueProblems is how many skipped lines a report spells out.
	maxClueProblems = 200
)

// ClueReport says what became of a file of clues.
type ClueReport struct {
	ClueEffect
	Accepted int                     `json:"accepted" example:"120" doc:"The words whose clue was taken."`
	Skipped  int                     `json:"skipped" example:"1"`
	Problems []wordlist.SkippedEntry `json:"problems" doc:"The first 200 lines that were skipped."`
}

// ImportClues takes the clues of a text that has a word and its clue on each
// line. It reports the lines that will not do, and leaves other words' clues alone.
func (c *Curate) ImportClues(ctx context.Context, admin player.Player, slug string, file io.Reader) (ClueReport, error) {
	edition, err := c.latestEdition(ctx, slug)
	if err != nil {
		return ClueReport{}, err
	}
	text, err := readClueFile(file)
	if err != nil {
		return ClueReport{}, err
	}
	batch, report := clueBatch{edition: edition, clues: map[string]string{}}, ClueReport{Problems: []wordlist.SkippedEntry{}}
	for i, line := range lineEnd.Split(text, -1) {
		line = strings.TrimSpace(line)
		word, clue := splitClueLine(line)
		isFirst := len(batch.clues)+report.Skipped == 0
		if word == "" && clue == "" || strings.HasPrefix(line, "#") || isFirst && isClueHeading(clue) {
			continue
		}
		if clue == "" {
			report.skip(i+1, line, "There is no clue after the word.")
		} else if err := batch.add(word, clue); err != nil {
			report.skip(i+1, line, err.Error())
		}
	}
	report.Accepted = len(batch.clues)
	if report.Accepted+report.Skipped == 0 {
		return report, fault.New(fault.UnreadableList, "There are no clues in that. Put a word and its clue on each line.")
	}
	report.ClueEffect, err = c.storeClues(ctx, admin, batch)
	return report, err
}

func (r *ClueReport) skip(number int, line, reason string) {
	r.Skipped++
	if len(r.Problems) < maxClueProblems {
		r.Problems = append(r.Problems, wordlist.SkippedEntry{Line: number, Text: sprintf("%.140s", line), Reason: reason})
	}
}

// readClueFile goes by a byte order mark, or else takes what is not UTF-8 for Windows-1252.
func readClueFile(file io.Reader) (string, error) {
	raw, err := io.ReadAll(io.LimitReader(file, maxClueFile+1))
	if err != nil {
		return "", ErrCutShort
	}
	if len(raw) > maxClueFile {
		return "", fault.New(fault.TooLarge, "A file of clues may have up to 1 MiB. Send it in parts.")
	}
	unmarked := unicode.UTF8
	if !utf8.Valid(raw) {
		unmarked = charmap.Windows1252
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), raw)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return "", fault.New(fault.UnreadableList, "That is not a text file. Save a spreadsheet as CSV first.")
	}
	return string(text), nil
}

var (
	lineEnd = regexp.MustCompile(`\r\n|\r|\n`)
	// clueLine is a word, perhaps in quotes, then a sign or a space, then the rest.
	clueLine = regexp.MustCompile(`^("[^"]*"|[^\s,;:=]*)(\s*[,;:=]|\s+[-–—]\s|\s|$)(.*)$`)
)

// splitClueLine reads quotes around a clue as CSV's only where the sign is one of CSV's.
func splitClueLine(line string) (word, clue string) {
	parts := clueLine.FindStringSubmatch(line)
	word, sign, clue := strings.Trim(parts[1], `"`), parts[2], strings.Trim(parts[3], " \t,;")
	quoted := len(clue) > 1 && strings.HasPrefix(clue, `"`) && strings.HasSuffix(clue, `"`)
	if quoted && strings.ContainsAny(sign, ",;\t") {
		clue = strings.ReplaceAll(clue[1:len(clue)-1], `""`, `"`)
	}
	return word, clue
}

func isClueHeading(clue string) bool {
	return slices.Contains([]string{"clue", "clues", "definition", "meaning"}, strings.ToLower(clue))
}
