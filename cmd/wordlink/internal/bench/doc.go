// Package bench measures the solver beside what a programmer would otherwise
// use. It holds only benchmarks, so that gonum stays out of the program. Run it
// with `make bench`; docs/figures.md has the method.
package bench
