// Package rooms runs the games that people play together: codes, seats, roles,
// locks and turns. It knows no game. Each package below it adapts one.
package rooms

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"math/big"
	"strings"
	"time"
	"unicode"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

// idleLife is how long a room outlasts its last action.
const idleLife = 30 * 24 * time.Hour

// Rooms holds the package's use cases.
type Rooms struct {
	db      *db.DB
	catalog *catalog.Catalog
	sets    *wordset.Sets
	now     func() time.Time
	kinds   map[Game]Kind[[]byte]
	notices *outbox
}

// New makes the use cases, with no game until one is given to [Register].
func New(database *db.DB, dictionaries *catalog.Catalog, sets *wordset.Sets, now func() time.Time) *Rooms {
	notices := &outbox{pending: map[string]Audience{}, posted: make(chan struct{}, 1)}
	return &Rooms{db: database, catalog: dictionaries, sets: sets, now: now, kinds: map[Game]Kind[[]byte]{}, notices: notices}
}

// Mine lists the rooms that a player hosts or sits in, the last played first.
func (r *Rooms) Mine(ctx context.Context, who player.Player) ([]Listed, error) {
	rows, err := r.db.RoomsOf(ctx, who.ID)
	listed := make([]Listed, len(rows))
	for i, row := range rows {
		listed[i] = Listed{
			Code: row.Code, Game: Game(row.Game), Phase: Phase(row.Phase),
			Hosting: row.Hosting, PlayerCount: row.PlayerCount, ActedAt: row.ActedAt,
		}
	}
	return listed, err
}

// Delete closes a room for good, at its host's wish.
func (r *Rooms) Delete(ctx context.Context, who Caller, code string) error {
	req, err := r.find(ctx, who, code)
	if err != nil {
		return err
	}
	if req.role != Host {
		return ErrHostOnly
	}
	if err := r.db.DeleteRoom(ctx, req.row.Code); err != nil {
		return err
	}
	r.notices.post(req.row.Code, Everyone)
	return nil
}

// DeleteIdle deletes the rooms in which nothing has been done for 30 days, and
// counts them.
func (r *Rooms) DeleteIdle(ctx context.Context) (int64, error) {
	return r.db.DeleteIdleRooms(ctx, r.now().Add(-idleLife))
}

// A code has no vowel, and nothing that looks like another letter or digit.
// There are 34 million.
const (
	codeAlphabet = "CDFHJKMNPRTVWX3479"
	codeLength   = 6
)

// Plan describes a room to be opened.
type Plan struct {
	Game Game
	wordset.Choice
	// Options are the game's, or anything whose JSON reads as those.
	Options any
	// Class, unless it is empty, is the host's class, which alone may join and keeps the results.
	Class string
	// Charge, unless it is nil, is told of the bytes that are about to be stored, and may refuse them.
	Charge func(bytes int) error
}

func (p Plan) charge(bytes int) error {
	if p.Charge == nil {
		return nil
	}
	return p.Charge(bytes)
}

// roomBytes is about what a room's row and its index entries take, besides its JSON.
const roomBytes = 500

// Create opens a room, with the player as its host.
func (r *Rooms) Create(ctx context.Context, host player.Player, plan Plan) (Room, error) {
	kind, ok := r.kinds[plan.Game]
	if !ok {
		return Room{}, fault.New(fault.InvalidRequest, "%.24q is not a game.", plan.Game)
	}
	options, err := json.Marshal(cmp.Or[any](plan.Options, struct{}{}))
	if err != nil {
		return Room{}, err
	}
	seating := kind.Seating(options)
	class, err := r.classFor(ctx, host, plan, seating)
	if err != nil {
		return Room{}, err
	}
	words, err := r.sets.Choose(ctx, kind.Words(plan.Choice, options))
	if err != nil {
		return Room{}, err
	}
	game, err := kind.Load(ctx, words, options)
	if err != nil {
		return Room{}, err
	}
	if err := driverOf(game).Open(ctx); err != nil {
		return Room{}, err
	}
	state, err := json.Marshal(game.Stored())
	if err != nil {
		return Room{}, err
	}
	if err := plan.charge(roomBytes + len(options) + len(state)); err != nil {
		return Room{}, err
	}
	screenKey := db.NewID()
	if seating.Peers {
		screenKey = ""
	}
	code, err := r.addRoom(ctx, plan, words, query.AddRoomParams{
		Game: string(plan.Game), HostID: host.ID, ScreenKey: screenKey, Now: r.now(), Options: options, State: state,
		Dictionary: words.Slug, DictionaryVersion: words.Version, ListHash: words.Hash, ClassID: class,
	})
	if err != nil {
		return Room{}, err
	}
	return r.Get(ctx, Caller{Player: host}, code)
}

// Opening is what a host does with a new room before anyone else hears of it.
type Opening struct {
	// HostPlays gives the host the first seat.
	HostPlays bool
	Actions   []Action
}

// Begin creates a room and plays the opening in it. If any of that is refused,
// no room is left behind.
func (r *Rooms) Begin(ctx context.Context, host player.Player, plan Plan, opening Opening) (Room, error) {
	room, err := r.Create(ctx, host, plan)
	if err != nil {
		return Room{}, err
	}
	who, code := Caller{Player: host}, room.Code
	if opening.HostPlays {
		_, err = r.Join(ctx, who, code, "")
	}
	for _, action := range opening.Actions {
		if err == nil {
			_, err = r.Act(ctx, who, code, action)
		}
	}
	if err != nil {
		return Room{}, errors.Join(err, r.Delete(ctx, who, code))
	}
	return r.Get(ctx, who, code)
}

// addRoom tries codes until one is free.
func (r *Rooms) addRoom(ctx context.Context, plan Plan, words wordset.Set, room query.AddRoomParams) (string, error) {
	for {
		room.Code = newCode()
		if r.catalog.Blocklists().Offends(room.Code) {
			continue
		}
		err := r.db.Tx(ctx, func(q *query.Queries) error {
			if err := q.AddRoom(ctx, room); err != nil {
				return err
			}
			if !words.IsOwn() {
				return nil
			}
			return storeList(ctx, q, plan, room.Code, words)
		})
		if !db.IsDuplicate(err) {
			return room.Code, err
		}
	}
}

// storeList gives a room its own list, which costs nothing if another room has the same.
func storeList(ctx context.Context, q *query.Queries, plan Plan, code string, words wordset.Set) error {
	reused, err := q.ReuseOwnList(ctx, code, words.Hash)
	if err != nil || reused > 0 {
		return err
	}
	// An array gives each element a header, and pads it.
	const perWord = 8
	list, bytes := words.All(), 0
	for _, word := range list {
		bytes += len(word) + perWord
	}
	if err := plan.charge(bytes); err != nil {
		return err
	}
	if err := q.AddOwnList(ctx, words.Hash, list); err != nil {
		return err
	}
	_, err = q.ReuseOwnList(ctx, code, words.Hash)
	return err
}

func newCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeAlphabet)))) // this reader never fails
		code[i] = codeAlphabet[n.Int64()]
	}
	return string(code)
}

// readCode forgives case, spaces and hyphens. It gives "" for what is no code.
func readCode(typed string) string {
	code := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '-' {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed)
	if len(code) != codeLength || strings.Trim(code, codeAlphabet) != "" {
		return ""
	}
	return code
}
