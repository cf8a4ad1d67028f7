package receipts_test

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/receipts"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

func TestARequestActsOnceUntilItsReceiptExpires(t *testing.T) {
	database, clock := dbtest.New(t), &apptest.Clock{}
	var acts, repeats atomic.Int32
	send := func(request string, answer []byte) {
		earlier, err := receipts.New(database, clock.Now).Once(t.Context(), request, func() []byte {
			acts.Add(1)
			return answer
		})
		if err != nil {
			t.Error(err)
		}
		if string(earlier) == "the secret" {
			repeats.Add(1)
		}
	}
	want := func(when string, wantActs, wantRepeats int32) {
		t.Helper()
		if a, r := acts.Swap(0), repeats.Swap(0); a != wantActs || r != wantRepeats {
			t.Errorf("%s: %d acts and %d repeated answers, want %d and %d", when, a, r, wantActs, wantRepeats)
		}
	}
	stored := func() (all string) {
		if err := database.Pool.QueryRow(t.Context(), `SELECT string_agg(encode(answer, 'escape'), '|cut|') FROM form_receipts`).Scan(&all); err != nil {
			t.Fatal(err)
		}
		return all
	}

	send("one", nil)
	send("one", nil)
	want("without an answer", 2, 0)

	var all sync.WaitGroup
	for range 8 {
		all.Go(func() { send("one", []byte("the secret")) })
	}
	all.Wait()
	send("two", []byte("the secret"))
	want("at once", 2, 7)
	if strings.Contains(stored(), "secret") {
		t.Error("the database can read an answer")
	}

	clock.Advance(5 * time.Minute)
	send("one", []byte("the secret"))
	want("later", 1, 0)
	if strings.Contains(stored(), "|cut|") {
		t.Error("an expired receipt is still stored")
	}
}
