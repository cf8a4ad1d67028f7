package curate

import (
	"context"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/internal/cursor"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

// maxOpenRequests keeps one player from burying the queue.
const maxOpenRequests = 100

// RequestKind says what a player wants for a word.
type RequestKind string

// An Appeal says "This is a word", and a Report objects to one.
const (
	Appeal RequestKind = "appeal"
	Report RequestKind = "report"
)

// WordRequest is a word that players have asked about.
type WordRequest struct {
	Dictionary     string            `json:"dictionary" example:"en-us"`
	DictionaryName string            `json:"dictionary_name" example:"American English"`
	Language       lexicon.Language  `json:"language" example:"en"`
	Word           string            `json:"word" example:"vape"`
	Kind           RequestKind       `json:"kind" enum:"appeal,report" example:"appeal"`
	Players        int64             `json:"players" example:"12"`
	Definition     string            `json:"definition,omitempty" example:"inhale a vapor"`
	Verdict        blocklist.Verdict `json:"verdict,omitempty" enum:"sensitive,blocked" example:"sensitive"`
}

// WordQueue is a page of the queue, the most requested first.
type WordQueue struct {
	Items      []WordRequest `json:"items"`
	Total      int64         `json:"total" example:"3"`
	NextCursor string        `json:"next_cursor,omitempty" example:"NTA"`
}

// Receipt answers a player's appeal or report.
type Receipt struct {
	Word   string `json:"word" example:"vape"`
	Detail string `json:"detail" example:"Thank you. An admin will look at ‘vape’."`
}

// Request puts a player's appeal or report in the queue. Asking twice counts once.
func (c *Curate) Request(ctx context.Context, who player.Player, kind RequestKind, slug, typed string) (Receipt, error) {
	edition, err := c.catalog.Edition(ctx, slug, 0)
	if err != nil {
		return Receipt{}, err
	}
	word, err := readWord(edition.Language, typed)
	if err != nil {
		return Receipt{}, err
	}
	// A player's puzzle may be on an older version, so neither case is a mistake.
	switch _, has := edition.Words.Find(word); {
	case kind == Appeal && edition.Blocklist.Blocks(word):
		return Receipt{Word: word, Detail: "That word is left out on purpose."}, nil
	case kind == Appeal && has:
		return Receipt{Word: word, Detail: "‘" + word + "’ is in " + edition.Name + " now. New puzzles accept it."}, nil
	}
	open, err := c.db.CountWordRequestsOf(ctx, who.ID)
	if err != nil {
		return Receipt{}, err
	}
	if open >= maxOpenRequests {
		return Receipt{}, fault.New(fault.InvalidRequest, "You have %d words waiting for an admin, which is the limit.", maxOpenRequests)
	}
	return Receipt{Word: word, Detail: "Thank you. An admin will look at ‘" + word + "’."}, c.db.AddWordRequest(ctx, query.AddWordRequestParams{
		Dictionary: edition.Slug, Word: word, Kind: string(kind), PlayerID: who.ID, CreatedAt: c.now(),
	})
}

// Queue lists what players have asked for.
func (c *Curate) Queue(ctx context.Context, limit int, after string) (WordQueue, error) {
	rows, next, err := byOffset(limit, after, func(size, skip int) ([]query.WordQueueRow, error) {
		return c.db.WordQueue(ctx, skip, size)
	})
	queue := WordQueue{Items: []WordRequest{}, NextCursor: next}
	for _, row := range rows {
		language := lexicon.Language(row.Language)
		queue.Total = row.Total
		queue.Items = append(queue.Items, WordRequest{
			Dictionary: row.Dictionary, DictionaryName: row.Name, Language: language, Word: row.Word, Kind: RequestKind(row.Kind),
			Players: row.Players, Definition: define(language, row.Word), Verdict: c.catalog.Blocklist(language)[row.Word],
		})
	}
	return queue, err
}

// Decision is an admin's answer to the requests about a word.
type Decision struct {
	Dictionary string      `json:"dictionary" example:"en-us"`
	Word       string      `json:"word" example:"vape"`
	Kind       RequestKind `json:"kind" enum:"appeal,report" example:"appeal"`
	Action     string      `json:"action" enum:"agree,sensitive,block,dismiss" example:"agree" doc:"agree adds or removes the word in the draft. block also blocks it in its language."`
}

// Decide acts on a word in the queue, and takes it out.
func (c *Curate) Decide(ctx context.Context, admin player.Player, decision Decision) error {
	d, err := c.Dictionary(ctx, decision.Dictionary)
	if err != nil {
		return err
	}
	word, err := readWord(d.Language, decision.Word)
	if err != nil {
		return err
	}
	if decision.Kind != Appeal && decision.Kind != Report {
		return fault.New(fault.InvalidRequest, "A request is an appeal or a report.")
	}
	words := []string{word}
	switch decision.Action {
	case "agree":
		if decision.Kind == Appeal {
			_, err := c.Edit(ctx, admin, d.Slug, DraftEdit{Add: words})
			return err
		}
		_, err := c.Edit(ctx, admin, d.Slug, DraftEdit{Remove: words})
		return err
	case "sensitive":
		_, err = c.Screen(ctx, admin, string(d.Language), ScreenEdit{Sensitive: words})
	case "block":
		if _, err = c.Screen(ctx, admin, string(d.Language), ScreenEdit{Blocked: words}); err == nil {
			_, err = c.Edit(ctx, admin, d.Slug, DraftEdit{Remove: words})
		}
	case "dismiss":
	default:
		err = fault.New(fault.InvalidRequest, "Choose agree, sensitive, block or dismiss.")
	}
	if err != nil {
		return err
	}
	return c.db.Tx(ctx, func(q *query.Queries) error {
		if err := q.DropWordRequests(ctx, d.Slug, string(decision.Kind), words); err != nil {
			return err
		}
		return c.record(ctx, q, admin, "queue", "Closed the %ss about ‘%s’ in %s.", decision.Kind, word, d.Slug)
	})
}

// byOffset pages through a query whose order shifts too much for a key.
func byOffset[Row any](limit int, after string, read func(size, skip int) ([]Row, error)) (rows []Row, next string, err error) {
	if limit, err = cursor.Limit(limit); err != nil {
		return nil, "", err
	}
	skip, err := cursor.Decode(after, int32(0))
	if err != nil {
		return nil, "", err
	}
	if rows, err = read(limit+1, max(int(skip), 0)); len(rows) > limit {
		rows, next = rows[:limit], cursor.Encode(int(skip)+limit)
	}
	return rows, next, err
}

func define(language lexicon.Language, word string) string {
	if language != lexicon.English {
		return ""
	}
	meaning, _ := dicts.Define(word)
	return meaning.Gloss
}
