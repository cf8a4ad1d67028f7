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
	page.Go("/worksheets?difficulty=hard&count=12")
	sitetest.WantSheets(t, page, "worksheet-hard", 3)
	page.Go("/worksheets?dictionary=en-us&difficulty=hard&rungs=blank")
	sitetest.WantSheets(t, page, "worksheet-blank", len(page.Texts(".ladder-sheet")))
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
	page.Go("/worksheets?dictionary=en-us&difficulty=medium&count=12")
	page.Choose("#dictionary", "en-kids")
	page.Fill("#words", "night\nlight\nrain: water from the clouds\ntrain\ncoat\nboat\nchair\nbeautiful")
	page.Press("Make the sheets")
	page.WaitText(".notice", "‘beautiful’")
	page.WaitText(".sheet-key", "→ train")
	page.WaitText(".sheets", "water from the clouds")
	sitetest.WantSheets(t, page, "worksheet-own", 3)
}

func TestABadCountOrSeedIsRefused(t *testing.T) {
	t.Parallel()
	visitor := sitetest.NewFormClient(t, servertest.New(t))
	visitor.Get("/worksheets?count=4000").Want(http.StatusUnprocessableEntity, `role="alert"`).Without("sheet-key")
	visitor.Get("/worksheets?seed=x").Want(http.StatusUnprocessableEntity, "must be a whole number")
}

func TestAClueRetypedOnTheSheetOutlastsAReload(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{Size: browsertest.Desktop})
	page.Go("/worksheets")
	key := page.Texts(".sheet-key li")
	page.Wait(`(clue => {
		clue.focus();
		clue.textContent = "Ask <b>Mrs Okafor</b>";
		clue.dispatchEvent(new Event("blur"));
		return clue.isContentEditable && location.search.includes("Okafor");
	})(document.querySelector(".sheet-clue"))`)
	page.Reload()
	page.WaitText(".sheet-clue", "Ask <b>Mrs Okafor</b>")
	if again := page.Texts(".sheet-key li"); !slices.Equal(key, again) {
		t.Errorf("the ladders were %q, and are now %q", key, again)
	}
}

func TestTooFewPhonicsLaddersAreCounted(t *testing.T) {
	t.Parallel()
	visitor := sitetest.NewFormClient(t, servertest.New(t))
	visitor.Get("/worksheets?letters=s+a+t+p&count=24").Want(http.StatusOK, "such ladder", "Change one letter at a time.")
	visitor.Get("/worksheets?phonics=short-vowels").Want(http.StatusOK, "sheet-key").Without("such ladder")
}

func TestAYoungClassChangesOneLetterAndLinksToTheSheetOfItsWords(t *testing.T) {
	t.Parallel()
	host := sitetest.NewFormClient(t, servertest.New(t))
	host.Post("/host", "preset", "young_class", "words", "rain, coat").
		Want(http.StatusOK, "Change one letter at a time.", "/worksheets?dictionary=en-kids", "words=rain%0Acoat")
}
