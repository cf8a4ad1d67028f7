package limit_test

import (
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/internal/limit"
)

func TestAnAddressStoresAHundredMegabytesAtOnce(t *testing.T) {
	t.Parallel()
	limits := limit.New(func() time.Time { return time.Unix(1e9, 0) })
	if err := limits.Storing("192.0.2.1")(100_000_000); err != nil {
		t.Fatal(err)
	}
	if limits.Storing("192.0.2.1")(1) == nil || limits.Storing("192.0.2.2")(1) != nil {
		t.Error("the allowance is not the address's own 100 MB")
	}
}
