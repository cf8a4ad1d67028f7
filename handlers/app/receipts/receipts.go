// Package receipts makes a request act once, however often it is sent and to
// whichever servers, by keeping its answer for a few minutes.
package receipts

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"time"

	"github.com/wordlink/wordlink/db"
)

const (
	life = 5 * time.Minute
	// claimLife outlasts any form's request, so that a claim lapses only if its server has died.
	claimLife = 20 * time.Second
	poll      = 50 * time.Millisecond
)

// Receipts keeps answers.
type Receipts struct {
	db  *db.DB
	now func() time.Time
}

// New makes the use case.
func New(database *db.DB, now func() time.Time) *Receipts { return &Receipts{db: database, now: now} }

// Once calls act and returns nil, unless the same request has been answered:
// then it returns that answer, waiting for it if need be. If act gives no
// answer, it is taken to have done nothing, and the request may act again.
//
// The request must hold a random part. An answer may hold secrets, and so is
// encrypted with a key that comes from the request, which is not stored.
func (r *Receipts) Once(ctx context.Context, request string, act func() (answer []byte)) ([]byte, error) {
	id := sha256.Sum256([]byte("id " + request))
	box, err := boxFor(request)
	if err != nil {
		return nil, err
	}
	// A caller who goes away must not leave a claim behind.
	lasting, cancel := context.WithTimeout(context.WithoutCancel(ctx), claimLife)
	defer cancel()
	for {
		now := r.now()
		claimed, err := r.db.ClaimReceipt(lasting, id[:], now.Add(claimLife), now)
		if err != nil {
			return nil, err
		}
		if claimed > 0 {
			return nil, r.keep(lasting, id[:], box, act())
		}
		sealed, err := r.db.ReceiptAnswer(ctx, id[:])
		if err != nil && !db.IsMissing(err) {
			return nil, err
		}
		if sealed != nil {
			return box.Open(nil, nil, sealed, nil)
		}
		time.Sleep(poll)
	}
}

func (r *Receipts) keep(ctx context.Context, id []byte, box cipher.AEAD, answer []byte) error {
	if answer == nil {
		return r.db.DropReceipt(ctx, id)
	}
	return r.db.SaveReceipt(ctx, id, box.Seal(nil, nil, answer, nil), r.now().Add(life)) //nolint:gosec // this cipher draws its own nonce
}

func boxFor(request string) (cipher.AEAD, error) {
	key := sha256.Sum256([]byte("key " + request))
	block, err := aes.NewCipher(key[:])
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}
