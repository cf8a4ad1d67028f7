package pasted

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/puzzle"
)

// today is 2026-12-25.
const today puzzle.Date = 359

func summary(text string) string {
	var days []string
	for _, l := range Read(text, today) {
		if l.Problem != nil {
			days = append(days, fmt.Sprintf("%d: %v", l.Number, l.Problem))
		} else {
			days = append(days, strings.TrimSpace(fmt.Sprintf("%s %s %s %s", l.Date, l.From, l.To, l.Title)))
		}
	}
	return strings.Join(days, "\n")
}

func TestADayIsReadHoweverItWasPasted(t *testing.T) {
	const want = "2027-01-14 cold warm Come in, it's snowing"
	for _, text := range []string{
		"2027-01-14 cold warm Come in, it's snowing",
		"2027-01-14\tcold\twarm\tCome in, it's snowing\t\t\r\n\t\t\t\r\n",
		"2027-01-14,cold,warm,Come in, it's snowing,,",
		"\ufeff\"2027-01-14\",\"cold\",\"warm\",\"Come in, it's snowing\"",
		"14.01.2027;cold;warm;Come in, it's snowing",
		"2027-01-14: cold → warm — “Come in, it's snowing”",
		"2027-01-14\u00a0cold->warm: Come in, it's snowing",
		"2027-01-14\tcold\t→\twarm\tCome in, it's snowing",
		"2027-01-14\tcold => warm\tCome in, it's snowing",
		"- Thu 14 Jan: cold to warm - Come in, it's snowing",
		"3. 2027/1/14 ‘cold’ ‘warm’ Come in, it's snowing",
		"Thursday, January 14th, 2027, cold, warm, Come in, it's snowing",
		"14. Jan 2027 cold warm Come in, it's snowing",
		"14-Jan-27 cold warm Come in, it's snowing",
		"1/14/2027 0:00:00\tcold\twarm\tCome in, it's snowing",
		"1/14/2027 12:00:00 AM\tcold\twarm\tCome in, it's snowing",
		"2027-01-14T00:00:00.000Z,cold,warm,Come in, it's snowing",
		"14 Jan 27 cold warm Come in, it's snowing",
		"Date\tWords\tPuzzle title\tNotes\n2027-01-14\tcold → warm\tCome in, it's snowing\tAda's idea",
		"14/1/27 cold warm Come in, it's snowing",
		"Date,From,To,Title\n\n2027-01-14,cold,warm,Come in, it's snowing",
		"date words title\n2027-01-14 cold warm Come in, it's snowing",
		"Day\tTitle\tDate\tStart\tTarget\tNotes\nThu\tCome in, it's snowing\t2027-01-14\tcold\twarm\tAda's idea",
		"| Date | From | To | Title |\n|---|---|---|---|\n| 2027-01-14 | cold | warm | Come in, it's snowing |",
	} {
		if got := summary(text); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestATitleKeepsItsOwnMarksAndMayBeLeftOut(t *testing.T) {
	for text, want := range map[string]string{
		`2027-01-14,cold,warm,"Say ""brr"""`:                     `2027-01-14 cold warm Say "brr"`,
		`2027-01-14 cold warm "Ice" and "fire"`:                  `2027-01-14 cold warm "Ice" and "fire"`,
		`2027-01-14 cold warm <b>2 > 1</b>`:                      `2027-01-14 cold warm <b>2 > 1</b>`,
		"2027-01-14,kalt,süße,":                                  "2027-01-14 kalt süße",
		"2027-01-14 cold warm -5 degrees":                        "2027-01-14 cold warm -5 degrees",
		"Date\tFrom\tTo\tNotes\n2027-01-14\tcold\twarm\tAsk Bob": "2027-01-14 cold warm",
		"24 Dec cold warm":                                       "2026-12-24 cold warm",
	} {
		if got := summary(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestTheOtherDatesSettleWhetherDaysOrMonthsComeFirst(t *testing.T) {
	for text, want := range map[string]string{
		"31/12/2026 cold warm\n2/1/2027 head tail": "2026-12-31 cold warm\n2027-01-02 head tail",
		"4/1/27 a b\n5/1/27 c d\n6/1/27 e f":       "2027-01-04 a b\n2027-01-05 c d\n2027-01-06 e f",
		"1/4/27 a b\n1/5/27 c d\n1/6/27 e f":       "2027-01-04 a b\n2027-01-05 c d\n2027-01-06 e f",
		"12/31/2026 cold warm\n1/2/2027 head tail": "2026-12-31 cold warm\n2027-01-02 head tail",
	} {
		if got := summary(text); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestALineThatCannotBeReadSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"\ncold warm Brr":                      "2: The line must begin with a date, such as 2026-12-26.",
		"Day 1 cold warm":                      "1: The line must begin with a date",
		"4/1/27 a b\n5/1/27 c d":               "1: In 4/1/27, either number",
		"2027-02-30 cold warm":                 "1: There is no such date as 2027-02-30.",
		"3/4/2027 cold warm":                   "1: In 3/4/2027, either number could be the month.",
		"2027-01-14 cold":                      "1: Two words must follow",
		"2027-01-14\tcold\t\tWarm wishes":      "1: Two words must follow",
		"2027-01-14\tcold\twarm\tBrr\tMy note": "1: There are more columns",
	} {
		if got := summary(text); !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func FuzzEveryLineIsADayOrAProblem(f *testing.F) {
	f.Add("Title,Date,From,To\n\"a,1/13,b,c\n14 Jan x→y")
	f.Fuzz(func(t *testing.T, text string) {
		for _, l := range Read(text, today) {
			if (l.Problem == nil) != (l.From != "" && l.To != "") {
				t.Errorf("got %+v", l)
			}
		}
	})
}
