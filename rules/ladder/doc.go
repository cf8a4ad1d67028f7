// Package ladder judges the steps of word ladders, and finds the shortest
// ones exactly, in any alphabet.
//
// [Rules] say what counts as a step, and need no dictionary. [Check] judges a
// whole ladder against a [lexicon.Lexicon]. [NewGraph] links every word of a
// lexicon to those a step away; the [Graph] then answers [Graph.Solve] and
// [Graph.Shortest] in microseconds, from any number of goroutines.
//
// Words are taken as [lexicon.Language.Normalize] leaves them.
package ladder
