package player

import (
	"regexp"
	"sync"
	"time"
	_ "time/tzdata" // a small container has no zone files

	"github.com/wordlink/wordlink/rules/fault"
)

// Zone is the IANA name of a time zone. The empty Zone is UTC.
type Zone string

// UTC is the zone of anyone who has not named one.
const UTC Zone = "UTC"

// zoneName admits one spelling of each zone, which bounds the cache below and
// keeps out other files of the zone folder.
var zoneName = regexp.MustCompile(`^[A-Z][\w+-]{1,20}(/[A-Z][\w+-]{1,20}){0,2}$`)

// locations saves parsing a zone's history on every request.
var locations sync.Map

// ParseZone checks the name of a zone.
func ParseZone(name string) (Zone, error) {
	if Zone(name).load() == nil {
		return "", fault.New(fault.InvalidRequest, "%.64q is not a time zone. Use a name such as Europe/London or UTC.", name)
	}
	return Zone(name), nil
}

// Location is the zone's rules.
func (z Zone) Location() *time.Location {
	if location := z.load(); location != nil {
		return location
	}
	return time.UTC
}

func (z Zone) load() *time.Location {
	if cached, ok := locations.Load(z); ok {
		return cached.(*time.Location)
	}
	if z == "Local" || !zoneName.MatchString(string(z)) {
		return nil
	}
	location, err := time.LoadLocation(string(z))
	if err != nil {
		return nil
	}
	locations.Store(z, location)
	return location
}
