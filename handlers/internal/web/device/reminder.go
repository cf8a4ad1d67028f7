package device

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/player"
	views "github.com/wordlink/wordlink/views/device"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

const (
	usualHour = "8"
	localTime = "20060102T150405"
	// zoneYears is how far ahead the file spells out the changes of the clocks.
	zoneYears = 10
)

func (s site) askedReminder(c echo.Context) (views.Reminder, error) {
	chosen, err := s.Chosen(c)
	if err != nil {
		return views.Reminder{}, err
	}
	if !slices.Contains(chosen.Dictionary.DailyTracks(), chosen.Track) {
		return views.Reminder{}, chosen.Dictionary.NoDailyOn(chosen.Track)
	}
	zone, err := player.ParseZone(cmp.Or(c.QueryParam("tz"), string(kit.Visitor(c).Zone)))
	if err != nil {
		return views.Reminder{}, err
	}
	hour, err := strconv.Atoi(cmp.Or(c.QueryParam("hour"), usualHour))
	if err != nil || hour < 0 || hour > 23 {
		return views.Reminder{}, fault.New(fault.InvalidRequest, "The hour must be a whole number from 0 to 23.")
	}
	return views.Reminder{Dictionary: chosen.Dictionary, Track: chosen.Track, Zone: zone, Hour: hour}, nil
}

func (s site) reminderPage(c echo.Context) error {
	reminder, err := s.askedReminder(c)
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.ReminderPage(reminder))
}

func (s site) calendarFile(c echo.Context) error {
	reminder, err := s.askedReminder(c)
	if err != nil {
		return err
	}
	calendar := calendarOf(c.Request().Context(), reminder, s.Origin(c), s.App.Now())
	c.Response().Header().Set("Content-Disposition", `attachment; filename="wordlink.ics"`)
	c.Response().Header().Set("Cache-Control", "no-store")
	return c.Blob(http.StatusOK, "text/calendar; charset=utf-8", []byte(calendar.Serialize(ics.WithNewLineWindows)))
}

func calendarOf(ctx context.Context, r views.Reminder, origin string, now time.Time) *ics.Calendar {
	now = now.In(r.Zone.Location())
	calendar := ics.NewCalendarFor(phrase.Program)
	calendar.SetMethod(ics.MethodPublish)
	describeZone(calendar.AddTimezone(string(r.Zone)), now.AddDate(0, 0, -2))

	link := origin + ui.TodayPath(r.Dictionary.Slug, r.Track)
	summary := locale.T(ctx, "Today’s %s: %s", phrase.Site{}, ui.TrackName(ctx, r.Track))
	// With the same id and a higher sequence, a file for another hour moves the event.
	id := sha256.Sum256([]byte(link))
	event := calendar.AddEvent(fmt.Sprintf("%x@wordlink", id[:16]))
	event.SetSequence(int(now.Unix() / 60))
	event.SetDtStampTime(now)
	// In UTC no hour is skipped, so the wall clock is written as it was asked for.
	start := time.Date(now.Year(), now.Month(), now.Day(), r.Hour, 0, 0, 0, time.UTC)
	event.SetProperty(ics.ComponentPropertyDtStart, start.Format(localTime), ics.WithTZID(string(r.Zone)))
	event.SetProperty(ics.ComponentPropertyDuration, "PT5M")
	event.AddRrule("FREQ=DAILY")
	event.SetTimeTransparency(ics.TransparencyTransparent)
	event.SetSummary(summary)
	event.SetDescription(link)
	event.SetURL(link)

	alarm := event.AddAlarm()
	alarm.SetAction(ics.ActionDisplay)
	alarm.SetTrigger("PT0S")
	alarm.SetDescription(summary)
	return calendar
}

// describeZone lists the offsets of a moment's zone from then on, which RFC 5545
// asks of any file that names a zone.
func describeZone(zone *ics.VTimezone, from time.Time) {
	zone.Components = append(zone.Components, observance(from))
	until := from.AddDate(zoneYears, 0, 0)
	for day := from; day.Before(until); day = day.Add(24 * time.Hour) {
		next := day.Add(24 * time.Hour)
		if next.Format("-0700") != day.Format("-0700") {
			change, _ := next.ZoneBounds()
			zone.Components = append(zone.Components, observance(change))
		}
	}
}

// observance is the offset that holds from a moment, which is told by the clock before it.
func observance(start time.Time) ics.Component {
	before := start.Add(-time.Second)
	_, offset := before.Zone()
	var base ics.ComponentBase
	base.SetProperty(ics.ComponentPropertyDtStart, start.In(time.FixedZone("", offset)).Format(localTime))
	base.SetProperty(ics.ComponentProperty(ics.PropertyTzoffsetfrom), before.Format("-0700"))
	base.SetProperty(ics.ComponentProperty(ics.PropertyTzoffsetto), start.Format("-0700"))
	if start.IsDST() {
		return &ics.Daylight{ComponentBase: base}
	}
	return &ics.Standard{ComponentBase: base}
}
