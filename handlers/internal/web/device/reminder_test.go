package device_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestAReminderRepeatsDailyAtTheChosenHourWhateverTheClocksDo(t *testing.T) {
	client := sitetest.NewFormClient(t, servertest.New(t))
	client.Get("/calendar.ics?dictionary=en-gb&track=mini&tz=Europe/London&hour=7").Want(http.StatusOK,
		"DTSTART;TZID=Europe/London:2026", "T070000\r\n", "RRULE:FREQ=DAILY\r\n", "BEGIN:VALARM", "Wordlink: Mini", "dictionary=en-gb",
		"BEGIN:DAYLIGHT\r\nDTSTART:20280326T010000\r\nTZOFFSETFROM:+0000\r\nTZOFFSETTO:+0100",
		"BEGIN:STANDARD\r\nDTSTART:20281029T020000\r\nTZOFFSETFROM:+0100\r\nTZOFFSETTO:+0000")
	client.Get("/calendar.ics").Want(http.StatusOK, "TZID=UTC", "T080000\r\n").Without("DAYLIGHT")
}

func TestAReminderThatCannotBeMadeSaysWhy(t *testing.T) {
	client := sitetest.NewFormClient(t, servertest.New(t))
	for _, hour := range []string{"24", "-1", "7.5", "noon"} {
		client.Get("/calendar.ics?hour="+hour).Want(http.StatusUnprocessableEntity, "from 0 to 23")
	}
	client.Get("/calendar.ics?tz=Mars").Want(http.StatusUnprocessableEntity, "zone")
	client.Get("/calendar.ics?dictionary=nowhere").Want(http.StatusNotFound)
}
