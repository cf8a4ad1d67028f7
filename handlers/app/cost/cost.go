// Package cost charges processor time to whoever asked for the work. The time
// is measured where it is spent, so it is the same by the site and by the API,
// and follows the size of the dictionary.
package cost

import (
	"context"
	"runtime"
	"time"
)

// Account is a caller's allowance of processor time.
type Account interface {
	// AdmitHeavy refuses a caller who has too little left for heavy work.
	AdmitHeavy() error
	// Charge takes time that has been spent, even into debt.
	Charge(spent time.Duration)
}

type accountKey struct{}

// With has an account pay for the work under ctx.
func With(ctx context.Context, account Account) context.Context {
	return context.WithValue(ctx, accountKey{}, account)
}

// Waived is a context whose work is neither refused nor charged.
func Waived(ctx context.Context) context.Context { return With(ctx, nil) }

// AdmitHeavy refuses heavy work that the caller cannot afford.
func AdmitHeavy(ctx context.Context) error {
	if account, ok := ctx.Value(accountKey{}).(Account); ok {
		return account.AdmitHeavy()
	}
	return nil
}

// Measure runs a job and charges for it, whether or not it fails. The job keeps
// a thread to itself, so it should compute and not wait; goroutines that it
// starts are not counted.
func Measure(ctx context.Context, job func(context.Context) error) error {
	account, ok := ctx.Value(accountKey{}).(Account)
	if !ok {
		return job(ctx)
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	start := threadTime()
	defer func() { account.Charge(withGarbage(threadTime() - start)) }()
	// A measure within this one would charge twice.
	return job(Waived(ctx))
}

// withGarbage adds the collector's share, which other threads do later.
func withGarbage(spent time.Duration) time.Duration { return spent * 4 / 3 }

// Add charges an estimate, for work that waits too much to be measured.
func Add(ctx context.Context, estimate time.Duration) {
	if account, ok := ctx.Value(accountKey{}).(Account); ok {
		account.Charge(estimate)
	}
}

// Of is Measure for a job that cannot fail.
func Of(ctx context.Context, job func()) {
	_ = Measure(ctx, func(context.Context) error {
		job()
		return nil
	})
}
