package moderation

import (
	"context"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/player"
)

// maxOpenRequests keeps one player from burying the queue.
const maxOpenRequests = 100

// RequestKind says what a player wants for a word.
type RequestKind string

// An Appeal says "This is a word", and a Report objects to one. A Refusal is
// one of the refused words, which nobody has to ask for.
const (
	Appeal  RequestKind = "appeal"
	Report  RequestKind = "report"
	Refusal RequestKind = "refusal"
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
	// Phrase is the detail, to be worded in the player's language.
	Phrase phrase.Phrase `json:"-"`
}

func receipt(word string, says phrase.Phrase) Receipt {
	return Receipt{Word: word, Detail: says.String(), Phrase: says}
}

// Request puts a player's appeal or report in the queue. Asking twice counts once.
func (m *Moderation) Request(ctx context.Context, who player.Player, kind RequestKind, slug, typed string) (Receipt, error) {
	edition, err := m.catalog.Edition(ctx, slug, 0)
	if err != nil {
		return Receipt{}, err
	}
	word, err := curate.ParseWord(edition.Language, typed)
	if err != nil {
		return Receipt{}, err
	}
	// A player's puzzle may be on an older version, so neither case is a mistake.
	switch _, has := edition.Words.Find(word); {
	case kind == Appeal && edition.Blocklist.Blocks(word):
		return receipt(word, phrase.Of("That word is left out on purpose.")), nil
	case kind == Appeal && has:
		return receipt(word, phrase.Of("‘%s’ is in %s now. New puzzles accept it.", word, edition.Name)), nil
	}
	open, err := m.db.CountWordRequestsOf(ctx, who.ID)
	if err != nil {
		return Receipt{}, err
	}
	if open >= maxOpenRequests {
		return Receipt{}, fault.New(fault.InvalidRequest, "You have %d words waiting for an admin, which is the limit.", maxOpenRequests)
	}
	return receipt(word, phrase.Of("Thank you. An admin will look at ‘%s’.", word)), m.db.AddWordRequest(ctx, query.AddWordRequestParams{
		Dictionary: edition.Slug, Word: word, Kind: string(kind), PlayerID: who.ID, CreatedAt: m.now(),
	})
}

// Queue lists what players have asked for.
func (m *Moderation) Queue(ctx context.Context, page paging.Request) (WordQueue, error) {
	rows, err := paging.Skip(page, func(offset, limit int) ([]query.WordQueueRow, error) {
		return m.db.WordQueue(ctx, offset, limit)
	})
	queue := WordQueue{Items: []WordRequest{}, NextCursor: rows.NextCursor}
	for _, row := range rows.Items {
		language := lexicon.Language(row.Language)
		queue.Total = row.Total
		queue.Items = append(queue.Items, WordRequest{
			Dictionary: row.Dictionary, DictionaryName: row.Name, Language: language, Word: row.Word, Kind: RequestKind(row.Kind),
			Players: row.Players, Definition: curate.Define(language, row.Word), Verdict: m.catalog.Blocklist(language).Verdict(row.Word),
		})
	}
	return queue, err
}

// Decision is an admin's answer to the requests about a word.
type Decision struct {
	Dictionary string      `json:"dictionary" form:"dictionary" example:"en-us"`
	Word       string      `json:"word" form:"word" example:"vape"`
	Kind       RequestKind `json:"kind" form:"kind" enum:"appeal,report,refusal" example:"appeal"`
	Action     string      `json:"action" form:"decision" enum:"agree,sensitive,block,dismiss" example:"agree" doc:"agree adds or removes the word in the draft. block also blocks it in its language."`
}

// Decide acts on a word in the queue, and takes it out.
func (m *Moderation) Decide(ctx context.Context, admin player.Player, decision Decision) error {
	d, err := m.curate.Dictionary(ctx, decision.Dictionary)
	if err != nil {
		return err
	}
	word, err := curate.ParseWord(d.Language, decision.Word)
	if err != nil {
		return err
	}
	if decision.Kind != Appeal && decision.Kind != Report && decision.Kind != Refusal {
		return fault.New(fault.InvalidRequest, "A request is an appeal, a report or a refusal.")
	}
	subject := guard.Word(d.Slug, word)
	if err := guard.Check(ctx, m.db.Queries, subject, guard.Listing(d.Language.Exact(), word)); err != nil {
		return err
	}
	words := []string{word}
	removal := curate.DraftEdit{Remove: words, Singly: true}
	closeRequests := func(q *query.Queries) error {
		if decision.Kind == Refusal {
			return q.DismissRefusedWord(ctx, d.Slug, word, m.now())
		}
		return q.DropWordRequests(ctx, d.Slug, string(decision.Kind), words)
	}
	switch decision.Action {
	case "agree":
		edit := removal
		if decision.Kind != Report {
			edit = curate.DraftEdit{Add: words, Singly: true}
		}
		// The edit takes the requests that it grants out of the queue.
		_, err = m.curate.Edit(ctx, admin, d.Slug, edit)
	case "sensitive":
		_, err = m.list(ctx, admin, d.Language.Exact(), map[string]blocklist.Verdict{word: blocklist.Sensitive}, closeRequests, subject)
	case "block":
		if _, err = m.list(ctx, admin, d.Language.Exact(), map[string]blocklist.Verdict{word: blocklist.Blocked}, closeRequests, subject); err != nil {
			return err
		}
		_, err = m.curate.Edit(guard.Passed(ctx), admin, d.Slug, removal)
	case "dismiss":
		err = m.db.Tx(ctx, func(q *query.Queries) error {
			if err := closeRequests(q); err != nil {
				return err
			}
			return audit.Change(ctx, q, m.now(), admin, guard.Subjects{subject}, "queue", "Closed the %ss about ‘%s’ in %s.", decision.Kind, word, d.Slug)
		})
	default:
		err = fault.New(fault.InvalidRequest, "Choose agree, sensitive, block or dismiss.")
	}
	return err
}
