package views

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Count writes a number with its thousands set apart: 12,345.
func Count[N int | int64](n N) string { return message.NewPrinter(language.English).Sprintf("%d", n) }

// Plural counts a noun whose plural ends in s: "1 step", "2 steps".
func Plural[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Count(n) + " " + noun + "s"
}

// Ordinal writes a place as 1st, 2nd or 11th.
func Ordinal[N int | int64](n N) string {
	if last := n % 10; last >= 1 && last <= 3 && n/10%10 != 1 {
		return Count(n) + []string{"st", "nd", "rd"}[last-1]
	}
	return Count(n) + "th"
}

// Wait writes a time to come, rounded up to the minute: "3 hours 5 minutes".
func Wait(d time.Duration) string {
	minutes := int((d + time.Minute - 1) / time.Minute)
	switch {
	case minutes < 60:
		return Plural(minutes, "minute")
	case minutes%60 == 0:
		return Plural(minutes/60, "hour")
	default:
		return Plural(minutes/60, "hour") + " " + Plural(minutes%60, "minute")
	}
}

// Stopwatch writes milliseconds as 4:07, or from an hour up as 1:04:07.
func Stopwatch(ms int64) string {
	seconds := ms / 1000
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

func lineCount(text string) int { return strings.Count(text, "\n") + 1 }

// ScoreText signs a score as in golf, so that more does not look better.
func ScoreText(score int) string {
	if score == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", score)
}

// reasonOf is what a [Refusal] shows of an error, which may be nil.
func reasonOf(refusal error) string {
	if refusal == nil {
		return ""
	}
	return refusal.Error()
}

// Capitalized gives a name its first capital.
func Capitalized(name string) string {
	_, size := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:size]) + name[size:]
}
