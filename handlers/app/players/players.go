// Package players owns who is who: guests, accounts and admins, the secrets
// that prove it, and the merging, export and deletion of a player's data.
package players

import (
	"context"
	"crypto/subtle"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/handlers/app/internal/password"
	"github.com/wordlink/wordlink/handlers/app/internal/token"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

// operatorID is the player that the configured admin token stands for.
const operatorID = "operator"

const rememberedTokens = 50_000

// ErrUnknownToken refuses a token that was never issued, or has been revoked.
var ErrUnknownToken = fault.New(fault.Unauthorized, "That token is not valid. Sign in, or create a player, to get one.")

// Players makes and finds players.
type Players struct {
	db      *db.DB
	catalog *catalog.Catalog
	now     func() time.Time
	// operatorHash is never stored, so that the token stops working as soon
	// as it leaves the configuration.
	operatorHash []byte
	passwords    *password.Hasher
	leases       leases
	// holders has the player whom each token last stood for, by the token's hash.
	holders cache.Cache[string, player.Player]
}

// New makes the use case. An adminToken that is not empty is an admin's token.
func New(ctx context.Context, database *db.DB, dictionaries *catalog.Catalog, now func() time.Time, adminToken string) (*Players, error) {
	p := &Players{db: database, catalog: dictionaries, now: now, passwords: password.NewHasher()}
	p.holders = cache.New[string, player.Player](rememberedTokens)
	p.leases.open = map[*lease]struct{}{}
	if adminToken == "" {
		return p, nil
	}
	p.operatorHash = token.Hash(adminToken)
	return p, database.EnsureOperator(ctx, operatorID, now())
}

// Profile is what a player may set. A nil field is left alone.
type Profile struct {
	Name    *string `json:"name,omitempty" example:"Brave Otter" doc:"Up to 24 characters, shown on leaderboards."`
	Zone    *string `json:"tz,omitempty" example:"Europe/London" doc:"An IANA time zone. After the first ranked attempt, a change takes effect 24 hours later."`
	Private *bool   `json:"private,omitempty" example:"true" doc:"Keeps the name off everything outside the player's groups and rooms, past scores included."`
	// Language is that of a new player's made-up name.
	Language lexicon.Language `json:"-"`
}

// Guest is a new player, with the only copy of their token.
type Guest struct {
	player.Player
	Token string `json:"token" example:"wl_Q2M5X6C4B2ZTK3V7Q2M5X6C4B2" doc:"Send it as a bearer token. It is shown only once."`
}

// Create makes a guest. Without a name or a zone, they get a made-up name and UTC.
func (p *Players) Create(ctx context.Context, profile Profile) (Guest, error) {
	now := p.now()
	who, err := p.invent(profile, now)
	if err != nil {
		return Guest{}, err
	}
	secret := token.New()
	err = p.db.AddGuest(ctx, query.AddGuestParams{PlayerID: who.ID, Name: who.Name, Zone: string(who.Zone), CreatedAt: now, Hash: token.Hash(secret), Private: who.Private})
	if err != nil {
		return Guest{}, err
	}
	return Guest{Player: who, Token: secret}, nil
}

func (p *Players) invent(profile Profile, now time.Time) (player.Player, error) {
	name := dicts.ExamplesIn(profile.Language).Names.Invent(dice.New())
	return p.apply(player.Player{ID: db.NewID(), Name: name, Zone: player.UTC}, profile, now)
}

func (p *Players) add(ctx context.Context, q *query.Queries, profile Profile, now time.Time) (player.Player, error) {
	who, err := p.invent(profile, now)
	if err != nil {
		return who, err
	}
	return p.load(q.AddPlayer(ctx, query.AddPlayerParams{ID: who.ID, Name: who.Name, Zone: string(who.Zone), CreatedAt: now}))
}

// ByToken finds the holder of a token, or returns [ErrUnknownToken].
func (p *Players) ByToken(ctx context.Context, secret string) (player.Player, error) {
	hash := token.Hash(secret)
	if p.isOperator(hash) {
		return p.load(p.db.PlayerByID(ctx, operatorID))
	}
	who, err := p.load(p.db.PlayerByToken(ctx, hash))
	if err != nil {
		p.holders.Delete(string(hash))
		return who, err
	}
	p.holders.Set(string(hash), who)
	return who, nil
}

// Presume is the player whom a token last stood for on this server, without an
// admin's rights. It proves nothing, for the token may have been revoked since.
// It is for a write that checks the token itself, and so saves [Players.ByToken]'s trip.
func (p *Players) Presume(secret string) (who player.Player, seen bool) {
	who, seen = p.holders.Get(string(token.Hash(secret)))
	who.Admin = false
	return who, seen
}

func (p *Players) isOperator(tokenHash []byte) bool {
	return subtle.ConstantTimeCompare(tokenHash, p.operatorHash) == 1
}

// Update changes a player's name, zone or privacy.
func (p *Players) Update(ctx context.Context, who player.Player, profile Profile) (player.Player, error) {
	err := p.db.Tx(ctx, func(q *query.Queries) error {
		stored, err := p.load(q.LockPlayer(ctx, who.ID))
		if err != nil {
			return err
		}
		next, err := p.apply(stored, profile, p.now())
		if err != nil {
			return err
		}
		who, err = p.load(q.SavePlayer(ctx, query.SavePlayerParams{
			ID: next.ID, Name: next.Name, Zone: string(next.Zone), NextZone: (*string)(next.NextZone), NextZoneAt: next.NextZoneAt, Private: next.Private,
		}))
		return err
	})
	return who, err
}

func (p *Players) apply(who player.Player, profile Profile, now time.Time) (player.Player, error) {
	if who.IsChild() && (profile.Name != nil || profile.Private != nil) {
		return who, player.ErrChild
	}
	if profile.Name != nil {
		name, err := p.catalog.Blocklists().CleanName(*profile.Name)
		if err != nil {
			return who, err
		}
		who.Name = name
	}
	if profile.Zone != nil {
		zone, err := player.ParseZone(*profile.Zone)
		if err != nil {
			return who, err
		}
		who = who.MoveTo(zone, now)
	}
	if profile.Private != nil {
		who.Private = *profile.Private
	}
	return who, nil
}

// load reads the result of a query for one player.
func (p *Players) load(row query.Player, err error) (player.Player, error) {
	if db.IsMissing(err) {
		return player.Player{}, ErrUnknownToken
	}
	if err != nil {
		return player.Player{}, err
	}
	return playerOf(row).At(p.now()), nil
}

func playerOf(row query.Player) player.Player {
	who := player.Player{
		ID: row.ID, Name: row.Name, Admin: row.Admin, HasRanked: row.HasRanked, Private: row.Private, HasHomework: row.HasHomework,
		Zone: player.Zone(row.Zone), NextZone: (*player.Zone)(row.NextZone), NextZoneAt: row.NextZoneAt,
	}
	if row.ClassID != nil {
		who.Class = *row.ClassID
	}
	return who
}
