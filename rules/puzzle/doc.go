// Package puzzle holds the rules of solo play: how pairs are chosen, which
// day a puzzle belongs to, and what steps and hints do to an attempt.
package puzzle
