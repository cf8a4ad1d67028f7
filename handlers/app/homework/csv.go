package homework

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/internal/sheet"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// CSV has a line for each member, and a column for each assignment that was not withdrawn.
func (g Grid) CSV() []byte {
	header := []string{"name", "solved", "late"}
	for _, a := range g.Assignments {
		if !a.Withdrawn {
			header = append(header, sheet.Text(strings.TrimSpace(fmt.Sprintf("%d: %s %s", a.Number, a.heading(), a.DueDate()))))
		}
	}
	lines := [][]string{header}
	for _, row := range g.Rows {
		var cells []string
		var solved, late int
		for i, work := range row.Cells {
			if g.Assignments[i].Withdrawn {
				continue
			}
			cell := strings.TrimSpace(string(work.Status) + " " + work.scoreText())
			if work.Status == puzzle.Solved {
				solved++
			}
			if work.Late {
				cell, late = cell+" late", late+1
			}
			cells = append(cells, cell)
		}
		lines = append(lines, append([]string{sheet.Text(row.Name), strconv.Itoa(solved), strconv.Itoa(late)}, cells...))
	}
	return sheet.CSV(lines)
}

// CSV has a line for each assignment that was not withdrawn.
func (r Record) CSV() []byte {
	lines := [][]string{{"name", "number", "from", "to", "due", "status", "score", "hints", "late", "ladder", "hinted_at", "refused"}}
	for _, e := range r.Items {
		if a := e.Assignment; !a.Withdrawn {
			refused := db.Map(e.Refused, func(s Stumble) string { return s.Word })
			lines = append(lines, db.Map([]string{
				r.Name, strconv.Itoa(a.Number), a.Puzzle.From, a.Puzzle.To, a.DueDate(), string(e.Status), e.scoreText(), strconv.Itoa(e.Hints),
				strconv.FormatBool(e.Late), strings.Join(e.Ladder, " "), strings.Join(e.HintedAt, " "), strings.Join(refused, " "),
			}, sheet.Text))
		}
	}
	return sheet.CSV(lines)
}

func (a Assignment) heading() string {
	if a.Upcoming {
		return fmt.Sprintf("%s #%d", a.Puzzle.Track, a.Puzzle.Number)
	}
	return lexicon.Chain(a.Puzzle.From, cmp.Or(a.Puzzle.To, "?"))
}

func (w Work) scoreText() string {
	if w.Score == nil {
		return ""
	}
	return strconv.Itoa(*w.Score)
}
