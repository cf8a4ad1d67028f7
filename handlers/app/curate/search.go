package curate

import (
	"context"
	"strings"

	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Search asks for some of a draft's words.
type Search struct {
	// Pattern is the start of a word or, with ? or * in it, the whole.
	Pattern string
	// Tier, if not empty, keeps only the words whose highest tier it is.
	Tier string
	Page paging.Request
}

// DraftWord is a word of a draft.
type DraftWord struct {
	catalog.Word
	PublishedTier string            `json:"published_tier,omitempty" example:"familiar" doc:"Absent if the latest version lacks the word."`
	Verdict       blocklist.Verdict `json:"verdict,omitempty" enum:"sensitive,blocked" example:"sensitive"`
}

// DraftWords is a page of a search.
type DraftWords struct {
	Items      []DraftWord       `json:"items"`
	Total      int               `json:"total" example:"212"`
	Missing    string            `json:"missing,omitempty" example:"vape" doc:"The pattern, if it could be a word and the draft lacks it."`
	NextCursor string            `json:"next_cursor,omitempty" example:"NTA"`
	Dictionary CuratedDictionary `json:"dictionary"`
}

// Search finds words in a draft, in order.
func (c *Curate) Search(ctx context.Context, slug string, search Search) (DraftWords, error) {
	d, err := c.draft(ctx, slug)
	if err != nil {
		return DraftWords{}, err
	}
	matches, err := search.in(d.Words)
	if err != nil {
		return DraftWords{}, err
	}
	page, err := paging.Slice(search.Page, matches)
	found := DraftWords{Items: []DraftWord{}, Total: len(matches), NextCursor: page.NextCursor, Dictionary: d.CuratedDictionary}
	word, notAWord := ParseWord(d.Language, search.Pattern)
	if notAWord == nil && tierIfIn(d.Words, word) == "" {
		found.Missing = word
	}
	edition := catalog.Edition{Dictionary: catalog.Dictionary{Language: d.Language}, Words: d.Words}
	for _, id := range page.Items {
		word := edition.Describe(id)
		found.Items = append(found.Items, DraftWord{Word: word, PublishedTier: tierIfIn(d.published, word.Word), Verdict: c.catalog.Blocklist(d.Language).Verdict(word.Word)})
	}
	return found, err
}

func (s Search) in(words *lexicon.Lexicon) (matches []lexicon.ID, err error) {
	var tier lexicon.Tier
	if s.Tier != "" {
		if tier, err = lexicon.ParseTier(s.Tier); err != nil {
			return nil, fault.From(fault.InvalidRequest, err)
		}
	}
	prefix := words.Language().Normalize(s.Pattern)
	var pattern []string
	if wild := strings.IndexAny(prefix, "?*"); wild >= 0 {
		prefix, pattern = prefix[:wild], lexicon.Letters(prefix)
	}
	if len(pattern) > 2*lexicon.MaxLetters {
		return nil, fault.New(fault.InvalidRequest, "That pattern is longer than any word.")
	}
	for id := range words.WithPrefix(prefix) {
		if (s.Tier == "" || words.Tier(id) == tier) && (pattern == nil || fits(pattern, lexicon.Letters(words.Word(id)))) {
			matches = append(matches, id)
		}
	}
	return matches, nil
}

// fits matches letters to a pattern in which ? is any one and * is any run.
// Only the last * ever needs to take more.
func fits(pattern, letters []string) bool {
	p, star, taken := 0, -1, 0
	for l := 0; l < len(letters); {
		switch {
		case p < len(pattern) && pattern[p] == "*":
			star, taken, p = p, l, p+1
		case p < len(pattern) && (pattern[p] == "?" || pattern[p] == letters[l]):
			p, l = p+1, l+1
		case star >= 0:
			taken++
			p, l = star+1, taken
		default:
			return false
		}
	}
	return strings.Trim(strings.Join(pattern[p:], ""), "*") == ""
}
