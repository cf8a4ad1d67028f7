package ghost_test

import (
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
)

func TestMain(m *testing.M) { dbtest.Main(m) }
