package curate

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

// DraftEdit is a change to a draft. All of it is made, or none.
type DraftEdit struct {
	Add      []string          `json:"add,omitempty" example:"[\"vape\"]" doc:"A new word is accepted, unless tiers says more."`
	Remove   []string          `json:"remove,omitempty" example:"[\"baud\"]"`
	Tiers    map[string]string `json:"tiers,omitempty" example:"{\"vape\":\"familiar\"}" doc:"accepted, familiar or common, by word."`
	Revision *int              `json:"revision,omitempty" example:"3" doc:"If the draft has changed since, the answer is stale_revision."`
	// Singly is for a decision about these words alone, which a change to the
	// rest of the draft does not make stale.
	Singly bool `json:"-"`
}

// wantedTiers has the tier, or removed, that each word is to have.
type wantedTiers map[string]string

// Edit adds, removes and re-tiers words in a draft, and so answers the appeals
// for those added and the reports against those removed. It counts the words
// that it changed, since some may be as wanted already.
func (c *Curate) Edit(ctx context.Context, admin player.Player, slug string, edit DraftEdit) (changed int, err error) {
	if err := c.catalog.Refresh(ctx); err != nil {
		return 0, err
	}
	ctx, whole := guard.Seen(ctx, edit.Revision), guard.Draft(slug)
	if edit.Singly {
		whole = whole.Unchecked()
	}
	err = c.withDraft(ctx, slug, func(d draft) error {
		if err := guard.Check(ctx, c.db.Queries, whole); err != nil {
			return err
		}
		wanted, err := d.readEdit(edit, c.catalog.Blocklist(d.Language))
		if err != nil || len(wanted) == 0 {
			return err
		}
		return c.commit(ctx, d.CuratedDictionary, func(q *query.Queries) error {
			subjects := wanted.subjects(slug)
			if err := wanted.grantRequests(ctx, q, slug); err != nil {
				return err
			}
			maps.DeleteFunc(wanted, func(word, tier string) bool { return tierOrRemoved(d.Words, word) == tier })
			changed = len(wanted)
			if changed == 0 {
				return guard.Claim(ctx, q, 0, subjects...)
			}
			if err := wanted.store(ctx, q, d); err != nil {
				return err
			}
			return audit.Change(ctx, q, c.now(), admin, append(subjects, whole), "edit", "Edited the draft of %s: %s.", slug, audit.Words(wanted.outcomes(d)))
		})
	})
	return changed, err
}

func (d draft) readEdit(edit DraftEdit, listed blocklist.List) (wantedTiers, error) {
	wanted := wantedTiers{}
	for _, typed := range edit.Add {
		word, err := ParseWord(d.Language, typed)
		if err != nil {
			return nil, err
		}
		if listed.Blocks(word) {
			return nil, fault.New(fault.InvalidRequest, "‘%s’ is blocked. Take it off the blocked list first.", word)
		}
		// A word that is put back gets the tier that it had.
		wanted[word] = cmp.Or(tierIfIn(d.Words, word), tierIfIn(d.base, word), lexicon.Accepted.String())
	}
	for _, typed := range slices.Sorted(maps.Keys(edit.Tiers)) {
		if err := wanted.retier(d, typed, edit.Tiers[typed], listed); err != nil {
			return nil, err
		}
	}
	for _, typed := range edit.Remove {
		word, err := ParseWord(d.Language, typed)
		if err != nil {
			return nil, err
		}
		if tier, ok := wanted[word]; ok && tier != removed {
			return nil, fault.New(fault.InvalidRequest, "‘%s’ cannot be both kept and removed.", word)
		}
		wanted[word] = removed
	}
	return wanted, nil
}

func (w wantedTiers) retier(d draft, typed, name string, listed blocklist.List) error {
	word, err := ParseWord(d.Language, typed)
	if err != nil {
		return err
	}
	tier, err := lexicon.ParseTier(name)
	if err != nil {
		return fault.From(fault.InvalidRequest, err)
	}
	if _, added := w[word]; !added && tierOrRemoved(d.Words, word) == removed {
		return fault.New(fault.UnknownWord, "‘%s’ is not in the draft. Add it to give it a tier.", word)
	}
	if tier >= lexicon.Familiar && listed.Hides(word) {
		return fault.New(fault.InvalidRequest, "‘%s’ is on the %s list, so it cannot be %s.", word, listed.Verdict(word), tier)
	}
	w[word] = name
	return nil
}

// outcomes says what becomes of each word, for the log.
func (w wantedTiers) outcomes(d draft) map[string]string {
	outcomes := make(map[string]string, len(w))
	for word, tier := range w {
		switch {
		case tier == removed:
			outcomes[word] = removed
		case tierOrRemoved(d.Words, word) == removed:
			outcomes[word] = "added as " + tier
		default:
			outcomes[word] = "made " + tier
		}
	}
	return outcomes
}

// store keeps a row only for a word that differs from the draft's base.
func (w wantedTiers) store(ctx context.Context, q *query.Queries, d draft) error {
	var words, tiers, undone []string
	for word, tier := range w {
		if tierOrRemoved(d.base, word) == tier {
			undone = append(undone, word)
		} else {
			words, tiers = append(words, word), append(tiers, tier)
		}
	}
	if err := q.DropDraftEdits(ctx, d.Slug, undone); err != nil {
		return err
	}
	return q.PutDraftEdits(ctx, d.Slug, words, tiers)
}

func (w wantedTiers) subjects(slug string) (subjects guard.Subjects) {
	for word := range w {
		subjects = append(subjects, guard.Word(slug, word))
	}
	return subjects
}

func (w wantedTiers) grantRequests(ctx context.Context, q *query.Queries, slug string) error {
	var kept, gone []string
	for word, tier := range w {
		if tier == removed {
			gone = append(gone, word)
		} else {
			kept = append(kept, word)
		}
	}
	return q.GrantRequests(ctx, slug, kept, gone)
}
