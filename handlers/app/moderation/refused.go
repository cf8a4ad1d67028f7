package moderation

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/internal/nearmiss"
	"github.com/wordlink/wordlink/handlers/app/paging"
)

// maxRefused bounds a dictionary's stored words, besides those that admins have dismissed.
const maxRefused = 5000

// RefusedWord is a word that players tried one legal step away, and the dictionary lacks.
type RefusedWord struct {
	Word       string            `json:"word" example:"vape"`
	Tries      int64             `json:"tries" example:"12" doc:"A player's repeats on one day count once."`
	FoundIn    []string          `json:"found_in" example:"[\"British English\"]" doc:"The names of the language's larger dictionaries that have it."`
	Definition string            `json:"definition,omitempty" example:"inhale a vapor"`
	Verdict    blocklist.Verdict `json:"verdict,omitempty" enum:"sensitive" example:"sensitive"`
	curate.Prospect
}

// Refused is a page of a dictionary's refused words, the most tried first.
func (m *Moderation) Refused(ctx context.Context, slug string, page paging.Request) (paging.List[RefusedWord], error) {
	var none paging.List[RefusedWord]
	d, err := m.curate.Dictionary(ctx, slug)
	if err != nil {
		return none, err
	}
	if d.Version == 0 {
		return paging.Slice(page, []RefusedWord{})
	}
	if err := m.StoreRefused(ctx); err != nil {
		return none, err
	}
	edition, err := m.catalog.Edition(ctx, slug, d.Version)
	if err != nil {
		return none, err
	}
	rows, err := m.stillRefused(ctx, edition)
	if err != nil {
		return none, err
	}
	shown, err := paging.Slice(page, rows)
	if err != nil {
		return none, err
	}
	larger, err := m.largerThan(ctx, edition)
	if err != nil {
		return none, err
	}
	prospects, err := m.curate.Prospects(ctx, slug, db.Map(shown.Items, func(row query.RefusedWordsRow) string { return row.Word }))
	if err != nil {
		return none, err
	}
	list := paging.List[RefusedWord]{Items: []RefusedWord{}, NextCursor: shown.NextCursor}
	for i, row := range shown.Items {
		list.Items = append(list.Items, RefusedWord{
			Word: row.Word, Tries: row.Tries, FoundIn: namesWith(larger, row.Word), Prospect: prospects[i],
			Definition: curate.Define(d.Language, row.Word), Verdict: edition.Blocklist.Verdict(row.Word),
		})
	}
	return list, nil
}

// settles reports whether a word has been published or blocked, and so needs no decision.
func settles(edition catalog.Edition, word string) bool {
	_, has := edition.Words.Find(word)
	return has || edition.Blocklist.Blocks(word)
}

// stillRefused lists the stored words, and forgets those that have been settled since.
func (m *Moderation) stillRefused(ctx context.Context, edition catalog.Edition) ([]query.RefusedWordsRow, error) {
	rows, err := m.db.RefusedWords(ctx, edition.Slug)
	if err != nil {
		return nil, err
	}
	var settled []string
	rows = slices.DeleteFunc(rows, func(row query.RefusedWordsRow) bool {
		gone := settles(edition, row.Word)
		if gone {
			settled = append(settled, row.Word)
		}
		return gone
	})
	if settled == nil {
		return rows, nil
	}
	return rows, m.changeRefused(ctx, func(q *query.Queries) error { return q.DropRefusedWords(ctx, edition.Slug, settled) })
}

// changeRefused makes servers take turns, since each changes many rows in its own order.
func (m *Moderation) changeRefused(ctx context.Context, change func(*query.Queries) error) error {
	return m.db.Tx(ctx, func(q *query.Queries) error {
		if err := q.Lock(ctx, "refused words"); err != nil {
			return err
		}
		return change(q)
	})
}

func (m *Moderation) largerThan(ctx context.Context, own catalog.Edition) (larger []catalog.Edition, err error) {
	for _, d := range m.catalog.Dictionaries() {
		if d.Language.Exact() != own.Language.Exact() || d.WordCount <= own.WordCount {
			continue
		}
		edition, err := m.catalog.Edition(ctx, d.Slug, d.Version)
		if err != nil {
			return nil, err
		}
		larger = append(larger, edition)
	}
	return larger, nil
}

func namesWith(editions []catalog.Edition, word string) []string {
	names := []string{}
	for _, edition := range editions {
		if _, has := edition.Words.Find(edition.Language.Normalize(word)); has {
			names = append(names, edition.Name)
		}
	}
	return names
}

// StoreRefused adds what this server has counted to what all have stored. If it
// fails, the counts wait for the next call.
func (m *Moderation) StoreRefused(ctx context.Context) error {
	// A list must not be read while another call holds a batch that is not yet stored.
	m.storing.Lock()
	defer m.storing.Unlock()
	batches := map[string]map[nearmiss.Word]int64{}
	for word, tries := range m.misses.Take() {
		if batches[word.Dictionary] == nil {
			batches[word.Dictionary] = map[nearmiss.Word]int64{}
		}
		batches[word.Dictionary][word] = tries
	}
	var failure error
	for slug, batch := range batches {
		if err := m.storeBatch(ctx, slug, batch); err != nil {
			m.misses.PutBack(batch)
			failure = err
		}
	}
	return failure
}

func (m *Moderation) storeBatch(ctx context.Context, slug string, batch map[nearmiss.Word]int64) error {
	edition, err := m.catalog.Edition(ctx, slug, 0)
	if err != nil {
		return err
	}
	larger, err := m.largerThan(ctx, edition)
	if err != nil {
		return err
	}
	rows := query.AddRefusedWordsParams{Dictionary: slug, Now: m.now()}
	for refused, tries := range batch {
		// A puzzle on an older version refuses words that the latest has.
		if word := refused.Word; !settles(edition, word) {
			attested := len(namesWith(larger, word)) > 0 || curate.Define(edition.Language, word) != ""
			rows.Words, rows.Tries, rows.Attested = append(rows.Words, word), append(rows.Tries, tries), append(rows.Attested, attested)
		}
	}
	return m.changeRefused(ctx, func(q *query.Queries) error {
		if err := q.AddRefusedWords(ctx, rows); err != nil {
			return err
		}
		return q.TrimRefusedWords(ctx, slug, rows.Now, maxRefused)
	})
}
