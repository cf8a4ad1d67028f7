package device_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestMain(m *testing.M) { sitetest.Main(m) }
