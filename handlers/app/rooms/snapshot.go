package rooms

import (
	"context"
	"slices"
	"time"
)

// Snapshot is a room at one moment, from which each caller takes their view
// without another query. It is safe for concurrent use.
type Snapshot struct {
	visit *visit
	scene *scene
	// index finds a seat by its ID.
	index   map[string]int
	removed int
	// drafts rises with each change to what watchers see that is no revision.
	drafts int64
}

// Get is the room as the caller may see it.
func (r *Rooms) Get(ctx context.Context, who Caller, code string) (Room, error) {
	v, err := r.enter(ctx, who, code)
	if err != nil {
		return Room{}, err
	}
	snapshot, err := r.read(ctx, v)
	if err != nil {
		return Room{}, err
	}
	return snapshot.For(who)
}

// Snapshot reads the whole of a room, for all who follow it. The code is one
// that [Rooms.Admit] gave.
func (r *Rooms) Snapshot(ctx context.Context, code string) (*Snapshot, error) {
	row, err := r.db.RoomByCode(ctx, code)
	if err != nil {
		return nil, orGone(err)
	}
	v := &visit{row: row, role: Host}
	if err := r.load(ctx, v); err != nil {
		return nil, err
	}
	return r.read(ctx, v)
}

// read is what brings a deadline or a computer's turn about, so that no process
// has to remember either.
func (r *Rooms) read(ctx context.Context, v *visit) (snapshot *Snapshot, err error) {
	if isDue(v.row.DueAt, r.now()) {
		return r.commit(ctx, v, func(*scene) error { return errUnchanged })
	}
	if !v.seesAll() {
		// What a contestant sees besides the room's row is too little to disagree.
		return r.snapshot(ctx, v, r.sceneOf(v, r.db.Queries))
	}
	err = r.reading(ctx, v, func(s *scene) (err error) {
		snapshot, err = r.snapshot(ctx, v, s)
		return err
	})
	return snapshot, err
}

func (r *Rooms) view(ctx context.Context, v *visit, s *scene) (Room, error) {
	snapshot, err := r.snapshot(ctx, v, s)
	if err != nil {
		return Room{}, err
	}
	return snapshot.For(v.who)
}

// snapshot reads what views need besides the scene.
func (r *Rooms) snapshot(ctx context.Context, v *visit, s *scene) (_ *Snapshot, err error) {
	snapshot := &Snapshot{visit: v, scene: s, index: make(map[string]int, len(s.seats))}
	for i, seat := range s.seats {
		snapshot.index[seat.ID] = i
	}
	if v.role == Host {
		if snapshot.removed, err = s.q.CountKeptOut(ctx, s.row.Code); err != nil {
			return nil, err
		}
	}
	if v.crowd != nil {
		snapshot.drafts, err = v.crowd.read(ctx, s)
	}
	// An edit to the hidden words changes what is blanked.
	snapshot.drafts += r.catalog.Revision()
	return snapshot, err
}

// For is the room as a caller may see it. For a contestant, its cost does not
// grow with the room.
func (s *Snapshot) For(who Caller) (Room, error) {
	row, words := s.scene.row, s.visit.words
	seat, seated := s.index[who.ID]
	role := who.roleIn(row, seated)
	if role == "" {
		return Room{}, errStranger
	}
	room := Room{
		Code: row.Code, Game: Game(row.Game), Phase: Phase(row.Phase), Revision: row.Revision, Role: role, Locked: row.Locked,
		DictionaryName: words.Name, Language: words.Language, Alphabet: words.Words.Alphabet(),
		PlayerCount: row.PlayerCount, Players: s.scene.seats, Now: s.scene.now,
	}
	if !words.isOwn() {
		room.Dictionary = words.Slug
	}
	if !seated || role == Screen {
		seat = noSeat
	} else {
		room.Me = &s.scene.seats[seat]
	}
	switch role {
	case Host:
		room.ScreenKey, room.Removed = row.ScreenKey, s.removed
	case Screen:
		room.Players = slices.Clone(room.Players)
		censor := words.censor()
		for i := range room.Players {
			room.Players[i].Name = censor.Name(room.Players[i].Name)
		}
	}
	if now := s.visit.game.status(); s.visit.crowd == nil && now.phase == Playing {
		room.MyTurn = s.visit.actorAt(s.scene, role, seat).seat == now.turn
	}
	s.visit.game.show(s.scene, &room)
	return room, nil
}

// Differs reports whether a caller in this role may see something other than
// they did in an earlier snapshot. A member is not told of drafts.
func (s *Snapshot) Differs(earlier Stamp, role Role) bool {
	return s.scene.row.Revision != earlier.revision || role != Member && s.drafts != earlier.drafts
}

// Stamp stands for a snapshot's contents, without keeping them in memory.
type Stamp struct {
	revision int
	drafts   int64
}

// Stamp is what [Snapshot.Differs] compares.
func (s *Snapshot) Stamp() Stamp { return Stamp{s.scene.row.Revision, s.drafts} }

// DueIn is how long after the snapshot the room should be read again for its
// game to move on, if there is such a time.
func (s *Snapshot) DueIn() (time.Duration, bool) {
	if s.scene.row.DueAt == nil {
		return 0, false
	}
	return s.scene.row.DueAt.Sub(s.scene.now), true
}
