package rooms

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
	views "github.com/wordlink/wordlink/views/rooms"
)

// ReadWords reads the list that a host uploaded or pasted. It is empty if they
// gave none. A route that takes files must pass through kit.ReadUpload.
func (s *Site) ReadWords(c echo.Context, own views.OwnWords, dictionary string) (wordlist.List, error) {
	var source io.Reader = strings.NewReader(own.Text)
	pasted := strings.TrimSpace(own.Text) != ""
	if file, _, err := c.Request().FormFile("file"); err == nil {
		defer file.Close()
		if pasted {
			return wordlist.List{}, fault.New(fault.InvalidRequest, "There are both pasted words and a file. Please give just one.")
		}
		source = file
	} else if !pasted {
		return wordlist.List{}, nil
	}
	if err := s.Charge(c, limit.Making); err != nil {
		return wordlist.List{}, err
	}
	list, err := s.App.Words.ReadList(c.Request().Context(), dictionary, source, strings.TrimSpace(own.Column))
	if err != nil {
		return wordlist.List{}, err
	}
	return *list, nil
}

// Storing charges the visitor's address for what a new room stores.
func (s *Site) Storing(c echo.Context) func(bytes int) error {
	return s.Limits.Storing(limit.Address(c.RealIP()))
}

// Skipped says what the reader assumed of a list, and names the first few
// entries that it skipped. It is empty if there is nothing to say.
func Skipped(ctx context.Context, list wordlist.List) string {
	const named = 4
	sentences := slices.Clone(list.NotePhrases)
	for i, problem := range list.Problems[:min(len(list.Problems), named)] {
		sentences = append(sentences, phrase.Of("Left out ‘%.30s’, which %s.", problem.Text, list.ReasonPhrases[i]))
	}
	if more := list.Skipped - named; more > 0 {
		sentences = append(sentences, phrase.Of("Left out %s more.", locale.Count(ctx, more)))
	}
	return locale.Phrase(ctx, phrase.Join(" ", sentences...))
}
