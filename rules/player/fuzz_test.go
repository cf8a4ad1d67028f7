package player_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/wordlink/wordlink/rules/player"
)

func FuzzUsernameKey(f *testing.F) {
	for _, seed := range []string{" Ada  Lovelace", "ＡＤＡ", "Straße", "a\x00\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		key := player.UsernameKey(typed)
		if !utf8.ValidString(key) || strings.Contains(key, "\x00") {
			t.Errorf("Postgres would refuse %q", key)
		}
		// Text longer than any password is cut short, spaces and all.
		if padded := player.UsernameKey(" " + typed + " "); padded != key && len(typed) <= player.MaxPassword {
			t.Errorf("%+q, but with spaces around it %+q", key, padded)
		}
	})
}

func FuzzParseZone(f *testing.F) {
	for _, seed := range []string{"UTC", "America/Argentina/Ushuaia", "Etc/GMT+3", "Local", "../UTC", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if zone, err := player.ParseZone(name); err == nil && (zone.Location().String() != name || strings.Contains(name, ".")) {
			t.Errorf("%q is taken for %v", name, zone.Location())
		}
	})
}
