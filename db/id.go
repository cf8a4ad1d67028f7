package db

import (
	"crypto/rand"
	"strings"
)

// NewID makes a random id of 80 bits, short enough for a shared link.
func NewID() string { return strings.ToLower(rand.Text()[:16]) }
