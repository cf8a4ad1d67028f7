// Package password hashes and checks passwords with argon2id, a few at a time.
package password

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	charges "github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/workers"
	"github.com/wordlink/wordlink/rules/fault"
)

const (
	saltSize = 16
	keySize  = 32
	// maxTyped is in bytes, and beyond any password that is accepted. Normalizing
	// a whole request's worth would cost many times what the hash does.
	maxTyped = 4096
	// costFormat opens a hash in the PHC string format.
	costFormat = "$argon2id$v=19$m=%d,t=%d,p=%d"
)

type cost struct {
	kibibytes, passes uint32
	lanes             uint8
}

// current is the cost of new hashes. Each hash records its own, so it can rise.
var current = cost{kibibytes: 19 << 10, passes: 2, lanes: 1}

var (
	errBusy      = fault.Later(fault.Unavailable, workers.MaxWait, "Many people are signing in just now. Try again in a moment.")
	errMalformed = errors.New("a stored password hash is malformed")
)

// Hasher bounds the memory and the cores that hashing takes, so that a rush of
// sign-ins does not stall play.
type Hasher struct{ pool *workers.Pool }

// NewHasher uses half of the cores, and at most eight. Any number of callers may wait.
func NewHasher() *Hasher {
	return &Hasher{pool: workers.New(workers.HalfTheCores(8), math.MaxInt32/2, errBusy)}
}

// Hash is what to store of a password.
func (h *Hasher) Hash(ctx context.Context, password string) (string, error) {
	salt := make([]byte, saltSize)
	_, _ = rand.Read(salt) // it never fails
	key, err := h.derive(ctx, password, salt, current)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(costFormat+"$%s$%s", current.kibibytes, current.passes, current.lanes, encode(salt), encode(key)), err
}

// Matches checks a password against a hash. The empty hash matches nothing and
// takes as long as any other, so that timing does not tell whether there is an account.
func (h *Hasher) Matches(ctx context.Context, password, hash string) (bool, error) {
	if len(password) > maxTyped {
		return false, nil
	}
	if hash == "" {
		_, err := h.Hash(ctx, password)
		return false, err
	}
	var (
		c    cost
		rest string
	)
	_, costErr := fmt.Sscanf(hash, costFormat+"$%s", &c.kibibytes, &c.passes, &c.lanes, &rest)
	saltText, keyText, _ := strings.Cut(rest, "$")
	salt, saltErr := base64.RawStdEncoding.DecodeString(saltText)
	want, keyErr := base64.RawStdEncoding.DecodeString(keyText)
	if errors.Join(costErr, saltErr, keyErr) != nil || c.passes == 0 || c.lanes == 0 || len(want) != keySize {
		return false, errMalformed
	}
	got, err := h.derive(ctx, password, salt, c)
	return subtle.ConstantTimeCompare(got, want) == 1, err
}

func (h *Hasher) derive(ctx context.Context, password string, salt []byte, c cost) (key []byte, err error) {
	// Passwords have limits of their own, and other heavy work must not stop a sign-in.
	err = h.pool.Do(charges.Waived(ctx), func(context.Context) error {
		// Keyboards differ in how they compose an accent.
		key = argon2.IDKey([]byte(norm.NFKC.String(password)), salt, c.passes, c.kibibytes, c.lanes, keySize)
		return nil
	})
	if err != nil {
		return nil, errBusy
	}
	return key, nil
}
