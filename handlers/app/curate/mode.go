package curate

import (
	"context"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Mode says what an imported list does to the draft.
type Mode string

const (
	// ReplaceWords makes the list the draft.
	ReplaceWords Mode = "replace"
	// AddWords puts in the words that the draft lacks.
	AddWords Mode = "add"
	// SetTiers gives the draft's words the tiers that they have in the list,
	// and makes the rest merely accepted. A name stays one, since counts seldom have capitals.
	SetTiers Mode = "tiers"
)

func readMode(mode Mode) (Mode, error) {
	switch mode {
	case "":
		return ReplaceWords, nil
	case ReplaceWords, AddWords, SetTiers:
		return mode, nil
	}
	return "", fault.New(fault.InvalidRequest, "%.40q is not a mode. Choose replace, add or tiers.", mode)
}

// combine gives the draft as it would be with the list in it.
func (c *Curate) combine(ctx context.Context, in parsedList) (draft, error) {
	d, err := findOrVacant(ctx, c.db.Queries, in.Dictionary)
	if err != nil {
		return draft{}, err
	}
	if err := in.checkTarget(d); err != nil {
		return draft{}, err
	}
	if d.Vacant() || in.Mode == ReplaceWords {
		d.Slug, d.Language = in.Dictionary, in.Language
		return draft{CuratedDictionary: d, Candidate: catalog.NewCandidate(in.words), replaces: true}, nil
	}
	current, err := c.draft(ctx, d.Slug)
	if err != nil {
		return draft{}, err
	}
	entries := in.Mode.apply(current.Words, in.words)
	if len(entries) > wordlist.MaxWords {
		return draft{}, fault.New(fault.TooLarge, "That would make more than 2,000,000 words, which is the limit.")
	}
	words, err := lexicon.New(d.Language, entries)
	current.Candidate = catalog.NewCandidate(words)
	return current, err
}

func (m Mode) apply(draft, list *lexicon.Lexicon) []lexicon.Entry {
	entries := make([]lexicon.Entry, 0, draft.Len())
	for id := range lexicon.ID(draft.Len()) {
		entries = append(entries, draft.Entry(id))
		if m == SetTiers {
			entries[id].Tier = lexicon.Accepted
		}
	}
	for id := range lexicon.ID(list.Len()) {
		switch at, has := draft.Find(list.Word(id)); {
		case m == SetTiers && has && !entries[at].Name:
			entries[at].Tier = list.Tier(id)
		case m == AddWords && !has:
			entries = append(entries, list.Entry(id))
		}
	}
	return entries
}
