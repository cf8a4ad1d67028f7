package admin

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/ui"
)

// uploadInMemory is how much of a file is held in memory. A larger one waits on disk.
const uploadInMemory = 8 << 20

// mountImportPage adds a page whose form, unlike the others, is still unread.
func (s site) mountImportPage(r kit.Routes, path string, page kit.Page[admin.ImportForm]) {
	mountPage(s, r, path, page, nil)
	refused := func(c echo.Context, f ui.Form[admin.ImportForm]) (templ.Component, error) {
		switch {
		case !kit.IsHTMX(c):
			return page(c, f)
		case kit.IsRefusal(f.Refusal):
			return ui.Refusal(f.Refusal), nil
		}
		return nil, f.Refusal
	}
	r.POST(path, func(c echo.Context) error {
		if err := readUploadForm(c.Request()); err != nil {
			return kit.Submit(s.Site, func(echo.Context, admin.ImportForm) error { return err }, refused)(c)
		}
		// The server removes only the files of the request that it made, of which this is a copy.
		defer func() { _ = c.Request().MultipartForm.RemoveAll() }()
		return kit.Submit(s.Site, s.stageList, refused)(c)
	})
}

func (s site) newDictionary(c echo.Context, f ui.Form[admin.ImportForm]) (templ.Component, error) {
	all, err := s.App.Curate.Dictionaries(c.Request().Context())
	return admin.NewDictionaryPage(f, all), err
}

func (s site) importPage(c echo.Context, f ui.Form[admin.ImportForm]) (templ.Component, error) {
	d, err := s.dictionary(c)
	if err != nil {
		return nil, err
	}
	all, err := s.App.Curate.Dictionaries(c.Request().Context())
	return admin.ImportPage(f, d, all), err
}

func (s site) stageList(c echo.Context, sent admin.ImportForm) error {
	list, err := sentList(c.Request().MultipartForm.File["file"], sent.Pasted)
	if err != nil {
		return err
	}
	defer list.Close()
	options := curate.ImportOptions{
		Slug: c.Param("slug"), Name: sent.Name, Language: strings.TrimSpace(sent.Language), Column: strings.TrimSpace(sent.Column),
		Spelling: catalog.Spelling(sent.Spelling), Encoding: strings.TrimSpace(sent.Encoding), Unfiltered: bool(sent.Unfiltered), FamiliarFrom: sent.FamiliarFrom, Mode: curate.Mode(sent.Mode),
	}
	if len(c.Request().MultipartForm.File["file"]) == 0 {
		options.Encoding = "" // pasted words arrive in UTF-8
	}
	if options.Slug == "" {
		options.Slug, options.OnlyNew = strings.ToLower(strings.TrimSpace(sent.Slug)), true
	}
	upload, err := s.App.Curate.Stage(c.Request().Context(), list, options)
	return s.finish(c, err, "/admin/uploads/"+upload.ID, "")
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
func sentList(files []*multipart.FileHeader, text string) (io.ReadCloser, error) {
	switch pasted := strings.TrimSpace(text) != ""; {
	case len(files) > 0 && pasted:
		return nil, fault.New(fault.InvalidRequest, "Choose a file or paste words, but not both.")
	case len(files) > 0:
		return files[0].Open()
	case pasted:
		return io.NopCloser(strings.NewReader(text)), nil
	}
	return nil, fault.New(fault.InvalidRequest, "Choose a file, or paste some words.")
}

func (s site) uploadReport(c echo.Context, f bareForm) (templ.Component, error) {
	upload, err := s.App.Curate.Upload(c.Request().Context(), c.Param("id"))
	return admin.UploadPage(f.Refusal, upload), err
}

func (s site) acceptUpload(c echo.Context) error {
	report, err := s.App.Curate.Accept(c.Request().Context(), kit.Visitor(c), c.Param("id"), curate.Acceptance{FreeName: true})
	return s.finish(c, err, admin.DictionaryPath(report.Dictionary)+"/draft", "The list is in the draft. Players see it once you publish.")
}
