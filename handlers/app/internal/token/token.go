// Package token makes the secrets that callers hold, and the hashes under
// which they are stored.
package token

import (
	"crypto/rand"
	"crypto/sha256"
)

// New makes a token of 128 random bits. Its prefix lets a scanner spot a leak.
func New() string { return "wl_" + rand.Text() }

// Hash is what is stored of a token. A fast hash will do, since a token is
// too random to be guessed.
func Hash(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}
