package worksheets_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestMain(m *testing.M) { sitetest.Main(m) }

func TestWorksheetsPrintSixToASheetWithTheKeyApart(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{Size: browsertest.Desktop})
	page.Go("/worksheets")
	page.Audit("worksheets")
	sitetest.WantSheets(t, page, "worksheet-easy", 2)
	page.Go("/worksheets?dictionary=en-us&difficulty=hard&count=12")
	sitetest.WantSheets(t, page, "worksheet-hard", 3)
}

func TestOtherLaddersDifferAndOutlastAReload(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{Size: browsertest.Desktop})
	page.Go("/worksheets")
	first := page.Texts(".sheet-key li")
	page.Press("Other ladders")
	page.Wait(`location.search.includes("another") && document.readyState === "complete"`)
	page.Settle()
	other := page.Texts(".sheet-key li")
	page.Reload()
	if again := page.Texts(".sheet-key li"); slices.Equal(first, other) || !slices.Equal(other, again) {
		t.Errorf("the keys are %q, then %q, and after a reload %q", first, other, again)
	}
}

func TestOwnWordsEndTheLaddersAndTheUnreachableAreNamed(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{Size: browsertest.Desktop})
	page.Go("/worksheets?dictionary=en-us&difficulty=hard&count=12")
	page.Choose("#dictionary", "en-kids")
	page.Fill("#words", "night, light, rain, train, coat, boat, chair, beautiful")
	page.Press("Make the sheets")
	page.WaitText(".notice", "‘beautiful’")
	page.WaitText(".sheet-key", "→ train")
	sitetest.WantSheets(t, page, "worksheet-own", 3)
}

func TestABadCountOrSeedIsRefused(t *testing.T) {
	t.Parallel()
	visitor := sitetest.NewFormClient(t, servertest.New(t))
	visitor.Get("/worksheets?count=4000").Want(http.StatusUnprocessableEntity, `role="alert"`).Without("sheet-key")
	visitor.Get("/worksheets?seed=x").Want(http.StatusUnprocessableEntity, "must be a whole number")
}
