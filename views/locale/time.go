package locale

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/wordlink/wordlink/rules/phrase"
)

// The ways to write a [Date]. Each is a message, so that a language can put
// the parts in its own order.
const (
	LongDate      phrase.Key = "%[1]s %[2]d %[3]s %[4]s" // Monday 2 January 2006
	FullDate      phrase.Key = "%[2]d %[3]s %[4]s"       // 2 January 2006
	DayAndMonth   phrase.Key = "%[2]d %[3]s"             // 2 January
	MonthAndYear  phrase.Key = "%[3]s %[4]s"             // January 2006
	Month         phrase.Key = "%[3]s"                   // January
	Weekday       phrase.Key = "%[1]s"                   // Monday
	ShortDate     phrase.Key = "%[2]d %[5]s %[4]s"       // 2 Jan 2006
	ShortDay      phrase.Key = "%[2]d %[5]s"             // 2 Jan
	TimeOnWeekday phrase.Key = "%[6]s on %[1]s"          // 15:04 on Monday
)

var (
	weekdays = [...]phrase.Key{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"}
	months   = [...]phrase.Key{
		"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December",
	}
	shortMonths = [...]phrase.Key{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"}
)

// Date writes a moment, as it is in its own zone, in one of the ways above.
func Date(ctx context.Context, way phrase.Key, t time.Time) string {
	return T(ctx, way, weekdays[t.Weekday()], t.Day(), months[t.Month()-1], strconv.Itoa(t.Year()), shortMonths[t.Month()-1], t.Format("15:04"))
}

// Wait writes a time to come, rounded up to the minute: "3 hours 5 minutes".
func Wait(ctx context.Context, d time.Duration) string {
	minutes := int((d + time.Minute - 1) / time.Minute)
	switch {
	case minutes < 60:
		return T(ctx, "%d minutes", minutes)
	case minutes%60 == 0:
		return T(ctx, "%d hours", minutes/60)
	default:
		return T(ctx, "%d hours", minutes/60) + " " + T(ctx, "%d minutes", minutes%60)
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
