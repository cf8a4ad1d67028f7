package players

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/roster"
)

// maxChildSessions is how many devices a child stays signed in on. The oldest give way.
const maxChildSessions = 20

var (
	errWrongCard = fault.New(fault.Unauthorized, "No card has that number. Check it, or ask your teacher.")
	errOldCard   = fault.New(fault.Unauthorized, "That card no longer works. Ask your teacher for a new one.")
)

// CardProof is what a child has from their card: its code, or else its key.
type CardProof struct {
	Code string `json:"code,omitempty" example:"482 913 057 266" doc:"The digits on the card."`
	Key  string `json:"key,omitempty" example:"Q2M5X6C4B2ZTK3V7Q2M5X6C4B2" doc:"In place of the code: what follows # in the QR code's link."`
	// Device tells apart those who share an address.
	Device string `json:"device,omitempty" maxLength:"64" example:"tablet-7" doc:"Any name for the device, so that its wrong codes do not hold up others at the same address."`
}

// ChildSession is a child who has just opened their card.
type ChildSession struct {
	Guest
	Dictionary string `json:"dictionary" example:"en-kids" doc:"The class's."`
	Track      string `json:"track" example:"mini" doc:"The class's."`
}

// codeBuckets count a wrong code. The network's refills six times as fast as a
// device can draw on it, so children who mistype or fool about lock out only themselves.
func codeBuckets(address, device string) []bucket {
	return []bucket{
		{key: "card device\x00" + address + "\x00" + device, burst: 10, interval: 30 * time.Second},
		{key: "card network\x00" + address, burst: 400, interval: 5 * time.Second},
	}
}

// OpenCard starts a session of the card's child. A key is too random to guess,
// and so works even while codes are throttled.
func (p *Players) OpenCard(ctx context.Context, address string, proof CardProof) (ChildSession, error) {
	if proof.Key != "" {
		return p.openCard(ctx, "", proof.Key, errOldCard)
	}
	code, err := roster.ReadCode(proof.Code)
	if err != nil {
		return ChildSession{}, err
	}
	// Paid for first, so that guesses sent together are all counted.
	guesses := codeBuckets(address, proof.Device)
	if err := p.charge(ctx, 1, guesses...); err != nil {
		return ChildSession{}, err
	}
	session, err := p.openCard(ctx, code, "", errWrongCard)
	if err != nil {
		return ChildSession{}, err
	}
	return session, p.charge(ctx, -1, guesses...)
}

func (p *Players) openCard(ctx context.Context, code, key string, refusal error) (session ChildSession, err error) {
	now := p.now()
	err = p.db.Tx(ctx, func(q *query.Queries) error {
		// This locks the card, so that its replacement cannot miss the new token.
		card, err := q.OpenCard(ctx, now, code, key)
		if db.IsMissing(err) || db.IsBadText(err) {
			return refusal
		}
		if err != nil {
			return err
		}
		session.Dictionary, session.Track = card.Dictionary, card.Track
		if session.Player, err = p.load(q.PlayerByID(ctx, card.PlayerID)); err != nil {
			return err
		}
		if err := q.DeleteOldSessions(ctx, card.PlayerID, maxChildSessions-1); err != nil {
			return err
		}
		session.Token, err = issueToken(ctx, q, card.PlayerID, now)
		return err
	})
	return session, err
}

// CardHolder is the child whose card has this key.
func (p *Players) CardHolder(ctx context.Context, key string) (player.Player, error) {
	row, err := p.db.PlayerByCardKey(ctx, key)
	if db.IsMissing(err) || db.IsBadText(err) {
		return player.Player{}, errOldCard
	}
	return p.load(row, err)
}

// Standing says whether a player's session may wait on a device while a child uses it.
type Standing int

// The standings.
const (
	// Ordinary is a session that may wait.
	Ordinary Standing = iota
	// Entrusted is a teacher's or an admin's, which has to end.
	Entrusted
	// Unsaved is that of a teacher without an account. It may not wait, and to end it would lose the class.
	Unsaved
)

// Standing is the player's.
func (p *Players) Standing(ctx context.Context, who player.Player) (Standing, error) {
	if !who.Known() || who.IsChild() || who.ID == operatorID {
		return Ordinary, nil
	}
	if who.Admin {
		return Entrusted, nil
	}
	own, err := p.db.ClassesOf(ctx, who.ID)
	if err != nil || len(own) == 0 {
		return Ordinary, err
	}
	account, err := p.Account(ctx, who)
	if account.Exists() {
		return Entrusted, err
	}
	return Unsaved, err
}
