package admin

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/internal/problem"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/ui"
)

// uploadInMemory is how much of a file is held in memory. A larger one waits on disk.
const uploadInMemory = 8 << 20

func (s site) mountAdminImports(r kit.Routes) {
	s.mountImportPage(r, "/admin/import", s.newDictionary)
	s.mountImportPage(r, admin.DictionaryPath(":slug")+"/import", s.importPage)
	s.mountAdminPage(r, "/admin/uploads/:id", s.uploadReport, adminActions{"accept": s.acceptUpload})
}

func (s site) mountImportPage(r kit.Routes, path string, page adminPage) {
	s.mountAdminPage(r, path, page, nil)
	r.POST(path, func(c echo.Context) error {
		upload, err := s.stageList(c)
		switch {
		case err == nil:
			return kit.Redirect(c, "/admin/uploads/"+upload.ID)
		case kit.IsHTMX(c) && kit.IsRefusal(err):
			return s.Render(c, kit.StatusOf(err), ui.RefusalText(problem.From(err).Detail))
		case !kit.IsHTMX(c) && (kit.IsRefusal(err) || kit.StatusOf(err) == http.StatusRequestEntityTooLarge):
			return s.showAdminPage(c, page, err)
		}
		return err
	})
}

func (s site) newDictionary(c echo.Context, r admin.Request) (templ.Component, error) {
	all, err := s.App.Curate.Dictionaries(c.Request().Context())
	return admin.NewDictionaryPage(r, all), err
}

func (s site) importPage(c echo.Context, r admin.Request) (templ.Component, error) {
	d, err := s.curated(c)
	if err != nil {
		return nil, err
	}
	all, err := s.App.Curate.Dictionaries(c.Request().Context())
	return admin.ImportPage(r, d, all), err
}

func (s site) stageList(c echo.Context) (curate.StagedUpload, error) {
	if err := readUploadForm(c.Request()); err != nil {
		return curate.StagedUpload{}, err
	}
	// The server removes only the files of the request that it made, of which this is a copy.
	defer func() { _ = c.Request().MultipartForm.RemoveAll() }()
	list, err := sentList(c)
	if err != nil {
		return curate.StagedUpload{}, err
	}
	defer list.Close()
	options := curate.ImportOptions{
		Slug: c.Param("slug"), Name: c.FormValue("name"), Language: strings.TrimSpace(c.FormValue("language")),
		Column: strings.TrimSpace(c.FormValue("column")), Unfiltered: c.FormValue("unfiltered") != "",
		FamiliarFrom: c.FormValue("familiar_from"), Mode: curate.Mode(c.FormValue("mode")),
	}
	if options.Slug == "" {
		options.Slug, options.OnlyNew = strings.ToLower(strings.TrimSpace(c.FormValue("slug"))), true
	}
	return s.App.Curate.Stage(c.Request().Context(), list, options)
}

func readUploadForm(request *http.Request) error {
	err := request.ParseMultipartForm(uploadInMemory)
	switch {
	case errors.Is(err, multipart.ErrMessageTooLarge):
		return fault.New(fault.TooLarge, "That is too much to paste. Save it as a file, and choose that.")
	case kit.StatusOf(err) >= http.StatusInternalServerError:
		return curate.ErrCutShort
	}
	return err
}

// sentList is the chosen file, or else the pasted words.
func sentList(c echo.Context) (io.ReadCloser, error) {
	files, pasted := c.Request().MultipartForm.File["file"], strings.TrimSpace(c.FormValue("pasted")) != ""
	switch {
	case len(files) > 0 && pasted:
		return nil, fault.New(fault.InvalidRequest, "Choose a file or paste words, but not both.")
	case len(files) > 0:
		return files[0].Open()
	case pasted:
		return io.NopCloser(strings.NewReader(c.FormValue("pasted"))), nil
	}
	return nil, fault.New(fault.InvalidRequest, "Choose a file, or paste some words.")
}

func (s site) uploadReport(c echo.Context, r admin.Request) (templ.Component, error) {
	upload, err := s.App.Curate.Upload(c.Request().Context(), c.Param("id"))
	return admin.UploadPage(r, upload), err
}

func (s site) acceptUpload(c echo.Context) error {
	seen, err := kit.OptionalNumber(c, "revision")
	if err != nil {
		return err
	}
	report, err := s.App.Curate.Accept(c.Request().Context(), kit.Visitor(c), c.Param("id"), curate.Acceptance{Revision: seen})
	if err != nil {
		return err
	}
	return s.Done(c, admin.DictionaryPath(report.Dictionary)+"/draft", "The list is in the draft. Players see it once you publish.")
}
