package limit

// stored counts bytes by address, since a new guest would get a new allowance.
var stored = &Rule{PerSecond: 5000, Burst: 100_000_000, Detail: "Too many rooms and word lists from your network: after 100 MB, the limit is 5 KB a second."}

// Storing charges an [Address] for bytes that it adds to the database.
func (l *Limits) Storing(address string) func(bytes int) error {
	return func(bytes int) error { return l.Take(stored, address, bytes) }
}
