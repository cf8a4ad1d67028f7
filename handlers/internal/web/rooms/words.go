package rooms

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views/locale"
	views "github.com/wordlink/wordlink/views/rooms"
)

// OwnWords reads the list that a host uploaded or pasted. It is empty if they
// gave none. A route that takes files must pass through readUpload.
func (s *Site) OwnWords(c echo.Context, dictionary string) (wordlist.List, error) {
	pasted := c.FormValue("words")
	var source io.Reader = strings.NewReader(pasted)
	if file, _, err := c.Request().FormFile("file"); err == nil {
		defer file.Close()
		if strings.TrimSpace(pasted) != "" {
			return wordlist.List{}, fault.New(fault.InvalidRequest, "There are both pasted words and a file. Please give just one.")
		}
		source = file
	} else if strings.TrimSpace(pasted) == "" {
		return wordlist.List{}, nil
	}
	if err := s.Charge(c, limit.Making); err != nil {
		return wordlist.List{}, err
	}
	list, err := s.App.Rooms.ReadList(c.Request().Context(), dictionary, source, strings.TrimSpace(c.FormValue("column")))
	if err != nil {
		return wordlist.List{}, err
	}
	return *list, nil
}

// SentWords is the list's fields as they were sent.
func SentWords(c echo.Context, refusal error) views.OwnWords {
	return views.OwnWords{Text: c.FormValue("words"), Column: c.FormValue("column"), AskColumn: fault.CodeOf(refusal) == fault.AmbiguousList}
}

// LeftOut says what the reader assumed of a list, and names the first few
// entries that it skipped. It is empty if there is nothing to say.
func LeftOut(list wordlist.List) string {
	const named = 4
	sentences := slices.Clone(list.Notes)
	for _, problem := range list.Problems[:min(len(list.Problems), named)] {
		sentences = append(sentences, fmt.Sprintf("Left out ‘%.30s’, which %s.", problem.Text, problem.Reason))
	}
	if more := list.Skipped - named; more > 0 {
		sentences = append(sentences, fmt.Sprintf("Left out %s more.", locale.Count(context.TODO(), more)))
	}
	return strings.Join(sentences, " ")
}
