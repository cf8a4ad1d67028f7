package kit

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/views/ui"
)

// receipt is all there is to a redirect.
type receipt struct {
	Path    string
	Cookies []string
}

// Once makes a form that holds [ui.Once] act once. If it is sent again unchanged,
// it gets the first one's redirect and cookies. Any other answer counts as a
// refusal, after which the form may act. Once goes after [ReadUpload].
func (s *Site) Once(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !HasOnce(c) {
			return next(c)
		}
		var acted bool
		var outcome error
		earlier, err := s.App.Receipts.Once(c.Request().Context(), describe(c.Request()), func() []byte {
			acted, outcome = true, withoutHangingUp(c, next)
			return receiptOf(c)
		})
		if acted {
			if err != nil {
				s.log.Warn("a form's receipt was not stored", "error", err)
			}
			return outcome
		}
		if err != nil {
			return err
		}
		return replay(c, earlier)
	}
}

// HasOnce reports whether a form came with the field of [ui.Once], as a program's need not.
func HasOnce(c echo.Context) bool { return c.Request().PostForm.Get(ui.OnceField) != "" }

func describe(request *http.Request) string {
	files := map[string]string{}
	if request.MultipartForm != nil {
		for field, sent := range request.MultipartForm.File {
			files[field] = fmt.Sprint(sent[0].Size, " ", sent[0].Filename)
		}
	}
	return fmt.Sprint(request.URL.Path, "?", request.Form.Encode(), " ", files)
}

// withoutHangingUp lets a request finish, within its time, when the browser drops
// it to send it again. Stopped halfway, it could have acted and left no receipt.
func withoutHangingUp(c echo.Context, next echo.HandlerFunc) error {
	request := c.Request()
	ctx := context.WithoutCancel(request.Context())
	if deadline, ok := request.Context().Deadline(); ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline)
		defer cancel()
	}
	c.SetRequest(request.WithContext(ctx))
	defer c.SetRequest(request)
	return next(c)
}

func receiptOf(c echo.Context) []byte {
	header := c.Response().Header()
	path := cmp.Or(header.Get(echo.HeaderLocation), header.Get("HX-Redirect"))
	if path == "" {
		return nil
	}
	encoded, _ := json.Marshal(receipt{Path: path, Cookies: header.Values(echo.HeaderSetCookie)}) // strings always encode
	return encoded
}

func replay(c echo.Context, encoded []byte) error {
	var earlier receipt
	if err := json.Unmarshal(encoded, &earlier); err != nil {
		return err
	}
	for _, cookie := range earlier.Cookies {
		c.Response().Header().Add(echo.HeaderSetCookie, cookie)
	}
	return Redirect(c, earlier.Path)
}
