package admin

import (
	"fmt"
	"mime/multipart"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/ui"
)

func (s site) wordClues(c echo.Context, f ui.Form[admin.CluesForm]) (templ.Component, error) {
	d, err := s.dictionary(c)
	if err != nil {
		return nil, err
	}
	if d.Version == 0 {
		return admin.NoCluesPage(d), nil
	}
	search := curate.Search{Pattern: f.Values.Pattern, Tier: f.Values.Tier, Page: paging.Request{Cursor: f.Values.Cursor}}
	found, err := s.App.Curate.Clues(c.Request().Context(), d.Slug, search, curate.ClueFilter(f.Values.Only))
	return admin.CluesPage(f, d, found), err
}

func (s site) editClue(c echo.Context, sent admin.CluesForm) error {
	edit, did := curate.ClueEdit{Clues: map[string]string{sent.Word: sent.Clue}}, "saved"
	if sent.Reset {
		edit, did = curate.ClueEdit{Reset: []string{sent.Word}}, "reset"
	}
	_, err := s.App.Curate.EditClues(c.Request().Context(), kit.Visitor(c), c.Param("slug"), edit)
	return s.reload(c, err, fmt.Sprintf("The clue for ‘%s’ is %s.", sent.Word, did))
}

func (s site) importClues(c echo.Context, sent admin.CluesForm) error {
	var files []*multipart.FileHeader
	if form := c.Request().MultipartForm; form != nil {
		files = form.File["file"]
	}
	list, err := sentList(files, sent.Pasted)
	if err != nil {
		return err
	}
	defer list.Close()
	ctx := c.Request().Context()
	report, err := s.App.Curate.ImportClues(ctx, kit.Visitor(c), c.Param("slug"), list)
	if err != nil {
		return err
	}
	did := countChanges(ctx, "Set the clues of %s.", report.Changed, report.Accepted)
	if report.Skipped > 0 {
		return s.Render(c, http.StatusOK, admin.SkippedCluesPage(c.Param("slug"), did, report))
	}
	return s.reload(c, nil, did)
}
