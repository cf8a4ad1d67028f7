// Package player says who is playing, and in which time zone their day runs.
// It serves this program alone.
package player

import (
	"regexp"
	"sync"
	"time"
	_ "time/tzdata" // a small container has no zone files

	"github.com/wordlink/wordlink/rules/fault"
)

// zoneDelay keeps a change of zone from mending a missed day.
const zoneDelay = 24 * time.Hour

// Player is a person or a program that plays. The zero Player is a visitor,
// who has stored nothing yet.
type Player struct {
	ID      string `json:"id" example:"k3v7q2m5x6c4b2zt"`
	Name    string `json:"name" example:"Brave Otter"`
	Zone    Zone   `json:"tz" example:"Europe/London" doc:"The IANA time zone in which the player's day runs."`
	Admin   bool   `json:"admin" example:"false"`
	Private bool   `json:"private" example:"false" doc:"The name shows only in the player's groups and rooms."`
	Class   string `json:"class,omitempty" example:"g5t2w7hq3nd4k6ya" doc:"For a child's seat: the class that it belongs to."`
	// NextZone replaces Zone at NextZoneAt.
	NextZone   *Zone      `json:"next_tz,omitempty" example:"Asia/Tokyo" doc:"A change of zone that has not yet taken effect."`
	NextZoneAt *time.Time `json:"next_tz_at,omitempty" example:"2026-03-15T09:30:00Z"`
	// HasRanked is set by the player's first ranked attempt.
	HasRanked bool `json:"-"`
	// HasHomework is set once the player has been in a group with an assignment.
	HasHomework bool `json:"-"`
}

// Known reports whether the player is more than a visitor.
func (p Player) Known() bool { return p.ID != "" }

// IsChild reports whether the player is a seat that a teacher made, and looks after.
func (p Player) IsChild() bool { return p.Class != "" }

// ErrChild refuses a child what only their teacher may decide, or only an account can do.
var ErrChild = fault.New(fault.Forbidden, "You cannot do that with a class card. Ask your teacher.")

// At is the player at a moment, with any change of zone that is due.
func (p Player) At(now time.Time) Player {
	if p.NextZone != nil && !now.Before(*p.NextZoneAt) {
		p.Zone, p.NextZone, p.NextZoneAt = *p.NextZone, nil, nil
	}
	return p
}

// MoveTo changes the player's zone: at once until their first ranked attempt,
// and from then on a day later. Asking again does not restart the wait.
func (p Player) MoveTo(zone Zone, now time.Time) Player {
	p = p.At(now)
	switch {
	case !p.HasRanked || zone == p.Zone:
		p.Zone, p.NextZone, p.NextZoneAt = zone, nil, nil
	case p.NextZone == nil || *p.NextZone != zone:
		p.NextZone, p.NextZoneAt = &zone, new(effectiveAt(p.Zone, zone, now))
	}
	return p
}

// effectiveAt is when a move takes effect. Zones lie up to 26 hours apart, so a
// day's wait alone could still lead back to the date before the move.
func effectiveAt(from, to Zone, now time.Time) time.Time {
	year, month, day := now.In(from.Location()).Date()
	sameDate := time.Date(year, month, day, 0, 0, 0, 0, to.Location())
	if due := now.Add(zoneDelay); due.After(sameDate) {
		return due
	}
	return sameDate.In(now.Location())
}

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
