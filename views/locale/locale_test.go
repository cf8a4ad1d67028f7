package locale

import (
	"testing"
	"time"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
)

func TestNumbersReadAsPeopleWriteThem(t *testing.T) {
	ctx := t.Context()
	for _, c := range [][2]string{
		{T(ctx, "%d steps", 1), "1 step"},
		{T(ctx, "%d players", 1200), "1,200 players"},
		{Ordinal(ctx, 1), "1st"},
		{Ordinal(ctx, 12), "12th"},
		{Ordinal(ctx, 23), "23rd"},
		{Ordinal(ctx, 111), "111th"},
		{Stopwatch(59_999), "0:59"},
		{Stopwatch(3_847_000), "1:04:07"},
		{Wait(ctx, time.Second), "1 minute"},
		{Wait(ctx, 2*time.Hour-time.Second), "2 hours"},
		{Wait(ctx, 65*time.Minute), "1 hour 5 minutes"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestDatesReadAsGoWritesThem(t *testing.T) {
	moment := time.Date(2026, time.September, 6, 9, 5, 0, 0, time.UTC)
	for way, layout := range map[phrase.Key]string{
		LongDate: "Monday 2 January 2006", FullDate: "2 January 2006", DayAndMonth: "2 January", MonthAndYear: "January 2006",
		Month: "January", Weekday: "Monday", ShortDate: "2 Jan 2006", ShortDay: "2 Jan", TimeOnWeekday: "15:04 on Monday",
	} {
		if got, want := Date(t.Context(), way, moment), moment.Format(layout); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARefusalIsWordedInTheReadersLanguageAllTheWayDown(t *testing.T) {
	refusal := fault.From(fault.InvalidRequest, phrase.Error("only %v are left", phrase.Of("%d steps", 2)))
	if got, want := refusal.Error(), "Only 2 steps are left."; got != want {
		t.Errorf("its detail is %q, want %q", got, want)
	}
	if got, want := Error(With(t.Context(), Pseudo), refusal), "⟦⟦only ⟦2 steps⟧ are left⟧.⟧"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARefusalWithNoKeyIsLeftAsItIs(t *testing.T) {
	refusal := &fault.Error{Code: fault.InvalidRequest, Detail: "100% wrong."}
	if got := Error(With(t.Context(), Pseudo), refusal); got != refusal.Detail {
		t.Errorf("got %q, want %q", got, refusal.Detail)
	}
}
