package worksheets_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestWorksheetsPrintSixToASheetWithTheKeyApart(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	page := browsertest.Open(t, server.URL, browsertest.Options{Size: browsertest.Desktop})
	page.Go("/worksheets")
	page.Audit("worksheets")
	sitetest.WantSheets(t, page, "worksheet-easy", 2)

	first := page.Texts(".sheet-key li")
	page.Press("Other ladders")
	page.Wait(`location.search.includes("another") && document.readyState === "complete"`)
	page.Settle()
	other := page.Texts(".sheet-key li")
	page.Reload()
	if again := page.Texts(".sheet-key li"); slices.Equal(first, other) || !slices.Equal(other, again) {
		t.Errorf("the keys are %q, then %q, and after a reload %q", first, other, again)
	}

	page.Go("/worksheets?dictionary=en-us&difficulty=hard&count=12")
	sitetest.WantSheets(t, page, "worksheet-hard", 3)

	page.Choose("#dictionary", "en-kids")
	page.Fill("#words", "night, light, rain, train, coat, boat, chair, beautiful")
	page.Press("Make the sheets")
	page.WaitText(".notice", "‘beautiful’")
	page.WaitText(".sheet-key", "→ train")
	sitetest.WantSheets(t, page, "worksheet-own", 3)

	visitor := sitetest.NewFormClient(t, server)
	visitor.Get("/worksheets?count=4000").Want(http.StatusUnprocessableEntity, `role="alert"`).Without("sheet-key")
	visitor.Get("/worksheets?seed=x").Want(http.StatusUnprocessableEntity, "must be a whole number")
}
