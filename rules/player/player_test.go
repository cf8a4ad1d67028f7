package player_test

import (
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/rules/player"
)

var noon = time.Date(2026, time.March, 9, 12, 0, 0, 0, time.UTC)

func TestAChangeOfZoneWaitsADayAfterTheFirstRankedAttempt(t *testing.T) {
	const tokyo, lima player.Zone = "Asia/Tokyo", "America/Lima"
	ranked := player.Player{Zone: player.UTC, HasRanked: true}
	moved, later := ranked.MoveTo(tokyo, noon), noon.Add(time.Hour)
	for what, c := range map[string]struct {
		who   player.Player
		after time.Duration
		want  player.Zone
	}{
		"never ranked":         {player.Player{Zone: player.UTC}.MoveTo(tokyo, noon), 0, tokyo},
		"just short of a day":  {moved, 24*time.Hour - time.Second, player.UTC},
		"after a day":          {moved, 24 * time.Hour, tokyo},
		"asked for again":      {moved.MoveTo(tokyo, later), 24 * time.Hour, tokyo},
		"called off":           {moved.MoveTo(player.UTC, later), 48 * time.Hour, player.UTC},
		"changed, and waiting": {moved.MoveTo(lima, later), 24 * time.Hour, player.UTC},
		"changed, and arrived": {moved.MoveTo(lima, later), 25 * time.Hour, lima},
	} {
		if got := c.who.At(noon.Add(c.after)).Zone; got != c.want {
			t.Errorf("%s: the zone is %s, want %s", what, got, c.want)
		}
	}
}

func TestAMoveNeverLeadsBackBeforeTheDayThatItWasAskedOn(t *testing.T) {
	dateOf := func(who player.Player, now time.Time) string {
		return now.In(who.At(now).Zone.Location()).Format(time.DateOnly)
	}
	for asked := noon; asked.Before(noon.Add(24 * time.Hour)); asked = asked.Add(30 * time.Minute) {
		who := player.Player{Zone: "Pacific/Kiritimati", HasRanked: true}.MoveTo("Etc/GMT+12", asked)
		if before, after := dateOf(who, asked), dateOf(who, *who.NextZoneAt); after < before {
			t.Errorf("a move asked for on %s arrives on %s", before, after)
		}
	}
}

func TestOnlyANameOfAZoneIsAZone(t *testing.T) {
	for name, want := range map[string]bool{
		"UTC": true, "America/Port-au-Prince": true, "America/Argentina/Buenos_Aires": true, "Etc/GMT+12": true,
		"": false, "Local": false, "Mars/Olympus": false, "Europe": false, "../UTC": false, "Europe//London": false, "UTC\x00": false,
	} {
		if _, err := player.ParseZone(name); (err == nil) != want {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestAUsernameIsTheSameHoweverItIsTyped(t *testing.T) {
	for _, c := range []struct {
		one, other string
		same       bool
	}{
		{"Zoë Strauß", " ZOE\u0308  STRAUSS ", true},
		{"ada", "ａｄａ", true},
		{"zoe", "zoë", false},
		{"ada", "ada\x00", false},
		{"ada", "ada\xff", false},
	} {
		if one, other := player.UsernameKey(c.one), player.UsernameKey(c.other); (one == other) != c.same || strings.Contains(other, "\x00") {
			t.Errorf("%q and %q have the keys %q and %q", c.one, c.other, one, other)
		}
	}
	if size := len(player.UsernameKey(strings.Repeat("\ufdfa", 300_000))); size > 12_000 {
		t.Errorf("a request's worth of text swelled to a key of %d bytes", size)
	}
}

func TestAPasswordIsLongEnoughAndNotAmongTheFirstGuesses(t *testing.T) {
	for password, want := range map[string]bool{
		"moss ink": true, strings.Repeat("é😀", 128): true,
		"moss in": false, "éééäää": false, strings.Repeat("ab", 129): false,
		"Ada Lovelace": false, "Password": false, "123456789": false, "qwertyuiop": false, "zzzzzzzz": false, "        ": false,
	} {
		if err := player.CheckPassword(password, "ada lovelace"); (err == nil) != want {
			t.Errorf("%.20q: %v", password, err)
		}
	}
}
