package admin_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

const usCalendar = "/admin/dictionaries/en-us/calendar"

func TestARefusedPasteKeepsItsTextAndOffersToInsist(t *testing.T) {
	_, admin := signedIn(t)
	const lines = "2026-03-10 cold warm <i>Thaw</i>\n2026-03-11 hate love"
	admin.Post(usCalendar, "do", "paste", "track", "classic", "lines", lines).
		Want(422, "No day was set", "Line 2", "That pair is not fair", `name="insist" value="2026-03-11 hate love"`, "&lt;i&gt;Thaw&lt;/i&gt;\n2026-03-11 hate love</textarea>").
		Without("Set by hand")
	admin.Post(usCalendar, "do", "paste", "track", "classic", "lines", lines+"\nsoon", "insist", "2026-03-11 hate love").
		Want(422, "Line 3", `value="2026-03-11 hate love" checked`)
	admin.Post(usCalendar, "do", "paste", "track", "classic", "lines", lines, "insist", "2026-03-11 hate love").
		Want(200, "2 days are set", "Set by hand", "It is not fair", "&lt;i&gt;Thaw").Without("<i>Thaw")
	admin.Post(usCalendar, "do", "paste", "track", "classic", "lines", "2026-03-10 head tail").Want(409, "would undo these puzzles", "head tail</textarea>")
	admin.Post(usCalendar, "do", "replace", "track", "classic", "date", "2026-03-10").Want(409, "would undo these puzzles")
}

func TestPartnersCanBeChosenWithoutJavaScript(t *testing.T) {
	_, admin := signedIn(t)
	admin.Get(usCalendar+"?do=pair&start=snow&title=Brr").Want(200, "Good partners for ‘snow’", `value="Brr"`)
	admin.Get(usCalendar+"?do=pair&start=snow&target=&partner=flat").Want(200, `type="text" value="flat"`)
	admin.Get(usCalendar+"?start=zzzz").Want(200, "‘zzzz’ is not in")
}

func TestAnAdminSetsThemedDays(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	admin := adminAt(t, server, usCalendar)
	admin.Fill("#start", "hate")
	admin.WaitText("#partners", "Good partners for ‘hate’")
	admin.Click("#partners button")
	admin.Wait(`document.getElementById("target").value.length === 4 && location.search === ""`)
	admin.Fill("#target", "love")
	admin.Fill("#title", "A change of heart")
	pressFor(admin, "Set the pair", "That pair is not fair")
	admin.Audit("admin-unfair")
	admin.Press("Insist on this pair, though it is not fair")
	pressFor(admin, "Set the pair", "is now hate → love")

	admin.Fill("#lines", "2026-03-12 cold warm Come in, by the stove\n2026-03-13 love hate\n2026-03-14 cold zzzz")
	pressFor(admin, "Set these days", "No day was set")
	admin.Audit("admin-paste")
	admin.Press("Insist on 2026-03-13 love hate")
	admin.Fill("#lines", "2026-03-12 cold warm Come in, by the stove\n2026-03-13 love hate")
	pressFor(admin, "Set these days", "2 days are set")
	admin.WaitText("#day-2026-03-13", "has the same words")
	admin.Audit("admin-themed")
	admin.Click("#day-2026-03-12 a.button")
	admin.Wait(`document.getElementById("title")?.value === "Come in, by the stove"`)
}
