// Package query holds the program's SQL, a file per subject, and the typed Go
// that sqlc generates from it. It serves this program alone.
package query
