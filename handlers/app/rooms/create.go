package rooms

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"math/big"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

// A code has no vowel, and nothing that looks like another letter or digit.
// There are 34 million.
const (
	codeAlphabet = "CDFHJKMNPRTVWX3479"
	codeLength   = 6
)

// Create opens a room, with the player as its host.
func (r *Rooms) Create(ctx context.Context, host player.Player, plan Plan) (Room, error) {
	k, ok := kinds[plan.Game]
	if !ok {
		return Room{}, fault.New(fault.InvalidRequest, "%.24q is not a game. Choose race, ghost or grid.", plan.Game)
	}
	words, err := r.plannedWords(ctx, plan)
	if err != nil {
		return Room{}, err
	}
	g, err := k.load(ctx, words, plan.Options)
	if err != nil {
		return Room{}, err
	}
	if crowd, ok := g.(crowdGame); ok {
		if err := crowd.open(ctx, plan.Options); err != nil {
			return Room{}, err
		}
	}
	room := query.AddRoomParams{
		Game: string(plan.Game), HostID: host.ID, ScreenKey: db.NewID(), Now: r.now(),
		Dictionary: words.Slug, DictionaryVersion: words.Version, ListHash: words.listHash,
	}
	if room.Options, err = json.Marshal(plan.Options); err != nil {
		return Room{}, err
	}
	if room.State, err = json.Marshal(g.state()); err != nil {
		return Room{}, err
	}
	code, err := r.addRoom(ctx, room, words)
	if err != nil {
		return Room{}, err
	}
	return r.Get(ctx, Caller{Player: host}, code)
}

// addRoom tries codes until one is free.
func (r *Rooms) addRoom(ctx context.Context, room query.AddRoomParams, words wordSource) (string, error) {
	for {
		if room.Code = newCode(); r.catalog.Blocklists().Offends(room.Code) {
			continue
		}
		err := r.db.Tx(ctx, func(q *query.Queries) error {
			if err := q.AddRoom(ctx, room); err != nil || !words.isOwn() {
				return err
			}
			return q.AddRoomList(ctx, room.Code, words.all())
		})
		if !db.IsDuplicate(err) {
			return room.Code, err
		}
	}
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
