package curate

import (
	"context"
	"maps"
	"slices"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

// maxEditedClues bounds a dictionary's own clues, which every server keeps in memory.
const maxEditedClues = 20_000

// ClueFilter keeps only some words of a search for clues. The empty one keeps all.
type ClueFilter string

// The filters.
const (
	WithClue    ClueFilter = "clued"
	WithoutClue ClueFilter = "unclued"
	EditedClue  ClueFilter = "edited"
)

// WordClue is a word's clue, as players get it.
type WordClue struct {
	Word   string `json:"word" example:"cold"`
	Clue   string `json:"clue" example:"not hot" doc:"Empty if it has none."`
	Edited bool   `json:"edited" example:"false" doc:"Whether an admin has set the clue, or taken it away."`
}

// WordClues is a page of a search for clues.
type WordClues struct {
	Items      []WordClue `json:"items"`
	Total      int        `json:"total" example:"212"`
	NextCursor string     `json:"next_cursor,omitempty" example:"NTA"`
}

// ClueEdit changes the clues of some published words.
type ClueEdit struct {
	Clues map[string]string `json:"clues,omitempty" example:"{\"cold\":\"like ice\"}" doc:"By word. An empty clue leaves the word with none."`
	Reset []string          `json:"reset,omitempty" example:"[\"warm\"]" doc:"The words that go back to their built-in clue, or to none."`
}

// ClueEffect is what an edit of clues did.
type ClueEffect struct {
	Changed int `json:"changed" example:"1" doc:"The words whose clue was not already so."`
}

// Clues lists the published words that a search finds, with their clues.
func (c *Curate) Clues(ctx context.Context, slug string, search Search, only ClueFilter) (WordClues, error) {
	if !slices.Contains([]ClueFilter{"", WithClue, WithoutClue, EditedClue}, only) {
		return WordClues{}, fault.New(fault.InvalidRequest, "Words are clued, unclued or edited, not %.40q.", string(only))
	}
	edition, err := c.latestEdition(ctx, slug)
	if err != nil {
		return WordClues{}, err
	}
	matches, err := search.in(edition.Words)
	if err != nil {
		return WordClues{}, err
	}
	matches = slices.DeleteFunc(matches, func(id lexicon.ID) bool { return !only.keeps(clueOf(edition, id)) })
	page, err := paging.Slice(search.Page, matches)
	found := WordClues{Items: []WordClue{}, Total: len(matches), NextCursor: page.NextCursor}
	for _, id := range page.Items {
		found.Items = append(found.Items, clueOf(edition, id))
	}
	return found, err
}

func clueOf(edition catalog.Edition, id lexicon.ID) WordClue {
	word := edition.Words.Word(id)
	return WordClue{Word: word, Clue: edition.Clue(id), Edited: edition.ClueIsEdited(word)}
}

func (f ClueFilter) keeps(word WordClue) bool {
	switch f {
	case WithClue:
		return word.Clue != ""
	case WithoutClue:
		return word.Clue == ""
	case EditedClue:
		return word.Edited
	}
	return true
}

// latestEdition is a published dictionary as it stands in the database.
func (c *Curate) latestEdition(ctx context.Context, slug string) (catalog.Edition, error) {
	d, err := c.Dictionary(ctx, slug)
	if err != nil {
		return catalog.Edition{}, err
	}
	if d.Version == 0 {
		return catalog.Edition{}, fault.New(fault.WrongPhase, "Only published words take clues. Publish %s first.", d.Name)
	}
	if err := c.catalog.Refresh(ctx); err != nil {
		return catalog.Edition{}, err
	}
	return c.catalog.Edition(ctx, slug, 0)
}

// EditClues makes all of an edit or none of it, with effect at once on every version.
func (c *Curate) EditClues(ctx context.Context, admin player.Player, slug string, edit ClueEdit) (ClueEffect, error) {
	edition, err := c.latestEdition(ctx, slug)
	if err != nil {
		return ClueEffect{}, err
	}
	batch := clueBatch{edition: edition, clues: map[string]string{}}
	for _, typed := range edit.Reset {
		word, err := ParseWord(edition.Language, typed)
		if err != nil {
			return ClueEffect{}, err
		}
		batch.clues[word] = dicts.Clue(edition.Language, word)
	}
	for _, typed := range slices.Sorted(maps.Keys(edit.Clues)) {
		if err := batch.add(typed, edit.Clues[typed]); err != nil {
			return ClueEffect{}, err
		}
	}
	return c.storeClues(ctx, admin, batch)
}

// clueBatch is the clues that some words of an edition are to have.
type clueBatch struct {
	edition catalog.Edition
	clues   map[string]string
}

func (b clueBatch) add(typedWord, typedClue string) error {
	id, err := b.edition.Find(typedWord)
	if err != nil {
		return err
	}
	word := b.edition.Words.Word(id)
	clue, err := b.edition.CleanClue(word, typedClue)
	if err != nil {
		return err
	}
	if earlier, given := b.clues[word]; given && earlier != clue {
		return fault.New(fault.InvalidRequest, "‘%s’ is given two different clues.", word)
	}
	b.clues[word] = clue
	return nil
}

// storeClues keeps no row for a clue that is the built-in one, so that a release can still better it.
func (c *Curate) storeClues(ctx context.Context, admin player.Player, batch clueBatch) (effect ClueEffect, err error) {
	if len(batch.clues) == 0 {
		return effect, nil
	}
	slug, outcomes := batch.edition.Slug, map[string]string{}
	var set, clues, reset []string
	var subjects guard.Subjects
	for word, clue := range batch.clues {
		subjects = append(subjects, guard.Clue(slug, word))
		if clue == dicts.Clue(batch.edition.Language, word) {
			reset, outcomes[word] = append(reset, word), "reset"
		} else {
			set, clues, outcomes[word] = append(set, word), append(clues, clue), "set"
		}
	}
	err = c.db.Tx(ctx, func(q *query.Queries) error {
		if err := catalog.LockWords(ctx, q, slug); err != nil {
			return err
		}
		dropped, err := q.DropClues(ctx, slug, reset)
		if err != nil {
			return err
		}
		written, err := q.SetClues(ctx, slug, set, clues)
		if err != nil {
			return err
		}
		kept, err := q.CountClues(ctx, slug)
		if err != nil {
			return err
		}
		if kept > maxEditedClues {
			return fault.New(fault.TooLarge, "A dictionary keeps up to %d clues of its own, and this would make %d.", maxEditedClues, kept)
		}
		effect.Changed = int(dropped + written)
		return audit.Change(ctx, q, c.now(), admin, subjects, "clues", "Changed the clues of %s: %s.", slug, audit.Words(outcomes))
	})
	if err != nil {
		return ClueEffect{}, err
	}
	return effect, c.Refresh(ctx)
}
