package curate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

const (
	// longList is the size from which a list is bound to have rare words.
	longList = 10_000
	// foreignShare is the share of entries with accents that no English list reaches.
	foreignShare = 0.05
	// importedPosition puts imported dictionaries after the built-in ones.
	importedPosition = 1000
)

// ErrCutShort refuses an upload that was interrupted.
var ErrCutShort = fault.New(fault.InvalidRequest, "The list did not arrive whole, so nothing was changed. Send it again.")

var slugForm = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)

// ImportOptions say what to make of a list. Only the slug is needed.
type ImportOptions struct {
	Slug string
	// Name and Language default to the dictionary's own or, for a new one, to
	// the slug and English.
	Name, Language string
	// Spelling defaults to the dictionary's own or, for a new one, to exact.
	Spelling   catalog.Spelling
	Column     string
	Encoding   string
	Unfiltered bool
	// FamiliarFrom names the dictionary whose tiers a list without counts takes.
	FamiliarFrom string
	Mode         Mode
	// OnlyNew refuses a slug or a name that is taken.
	OnlyNew bool
}

// ImportReport says what was understood of a list, and what was skipped.
type ImportReport struct {
	Version    *int                    `json:"version" example:"1" doc:"Null until published."`
	Accepted   int                     `json:"accepted" example:"5757"`
	Duplicates int                     `json:"duplicates" example:"0"`
	Skipped    int                     `json:"skipped" example:"1"`
	Problems   []wordlist.SkippedEntry `json:"problems" doc:"The first 200 of the entries skipped."`
	Familiar   int                     `json:"familiar" example:"3000"`
	Common     int                     `json:"common" example:"1200"`
	Names      int                     `json:"names" example:"40" doc:"Words that come only with a capital. They are accepted, but never familiar."`
	Format     string                  `json:"format" example:"a word on each line, UTF-8"`
	Notes      []string                `json:"notes" example:"[\"Line 1 was taken for a title.\"]"`
	Warnings   []string                `json:"warnings" example:"[\"There are no blocked or sensitive lists for de.\"]"`
	Dictionary string                  `json:"dictionary" example:"knuth"`
	Name       string                  `json:"name" example:"Five letters"`
	Language   lexicon.Language        `json:"language" example:"en"`
	Spelling   catalog.Spelling        `json:"spelling" enum:"exact,folded" example:"exact"`
	Foldings   []wordlist.Folding      `json:"foldings,omitempty" doc:"A few of the list's words that the two spellings read differently."`
	Mode       Mode                    `json:"mode" enum:"replace,add,tiers" example:"replace"`
	// formerName is the dictionary's name when the list was read.
	formerName string
}

// nameFor is what the dictionary is to be called. The list's name holds only for
// a new one, or one that nobody has renamed since the list was read.
func (r ImportReport) nameFor(d CuratedDictionary) string {
	if d.Vacant() || d.Name == r.formerName {
		return r.Name
	}
	return d.Name
}

// Acceptance says how a list that has been read is to be taken.
type Acceptance struct {
	Publish  bool `json:"publish,omitempty" example:"false" doc:"Also publish the draft."`
	Revision *int `json:"revision,omitempty" example:"3" doc:"If the draft has changed since, the answer is stale_revision."`
	// FreeName refuses a name that another dictionary has taken since the list was read.
	FreeName bool `json:"-"`
}

// Import reads a list into a dictionary's draft, and creates the dictionary if
// it is new. It stores nothing until it has read the whole file.
func (c *Curate) Import(ctx context.Context, admin player.Player, file io.Reader, options ImportOptions, how Acceptance) (ImportReport, error) {
	words, report, err := c.read(ctx, file, options)
	if err != nil {
		return report, err
	}
	return c.accept(ctx, admin, parsedList{ImportReport: report, words: words}, how)
}

func (c *Curate) read(ctx context.Context, file io.Reader, options ImportOptions) (*lexicon.Lexicon, ImportReport, error) {
	report, err := c.startReport(ctx, options)
	if err != nil {
		return nil, report, err
	}
	var tiers catalog.Edition
	if options.FamiliarFrom != "" {
		if tiers, err = c.catalog.Edition(ctx, options.FamiliarFrom, 0); err != nil {
			return nil, report, err
		}
	}
	if err := c.catalog.Refresh(ctx); err != nil {
		return nil, report, err
	}
	listed := c.catalog.Blocklist(report.Language)
	list, err := wordlist.Read(file, wordlist.Options{
		Language: report.Language, Column: options.Column, Encoding: options.Encoding, Unfiltered: options.Unfiltered, Blocked: listed.Blocks,
	})
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = ErrCutShort
	}
	if err != nil {
		return nil, report, err
	}
	known, err := respelled(tiers.Words, report.Language)
	if err != nil {
		return nil, report, err
	}
	words, err := lexicon.New(report.Language, list.Entries(known, listed.Hides))
	if err != nil {
		return nil, report, err
	}
	report.describe(list, words)
	report.warn(list, tiers.Words != nil, listed)
	return words, report, nil
}

// respelled folds the words, which may be nil, if the language is folded and they
// are not. Those that fold together keep the better tier.
func respelled(words *lexicon.Lexicon, language lexicon.Language) (*lexicon.Lexicon, error) {
	if words == nil || !language.IsFolded() || words.Language() == language {
		return words, nil
	}
	entries := make([]lexicon.Entry, 0, words.Len())
	for id := range lexicon.ID(words.Len()) {
		entry := words.Entry(id)
		entry.Word = language.Normalize(entry.Word)
		if lexicon.Validate(entry.Word) == nil {
			entries = append(entries, entry)
		}
	}
	return lexicon.New(language, entries)
}

// startReport checks the options, and fills in where the list is to go.
func (c *Curate) startReport(ctx context.Context, options ImportOptions) (report ImportReport, err error) {
	if !slugForm.MatchString(options.Slug) {
		return report, fault.New(fault.InvalidRequest, "A short name has up to 64 of a to z, digits, - and _, such as de or class-4b.")
	}
	if report.Mode, err = readMode(options.Mode); err != nil {
		return report, err
	}
	d, err := findOrVacant(ctx, c.db.Queries, options.Slug)
	if err != nil {
		return report, err
	}
	if options.OnlyNew && !d.Vacant() {
		return report, fault.New(fault.InvalidRequest, "The short name %s is taken by %s. Choose another, or open that dictionary and import the list there.", d.Slug, d.Name)
	}
	report.Dictionary = options.Slug
	if !d.Vacant() {
		report.formerName = d.Name
	}
	if report.Name, err = cleanName(cmp.Or(options.Name, d.Name, fmt.Sprintf("%.*s", maxNameLength, options.Slug))); err != nil {
		return report, err
	}
	if options.OnlyNew {
		if err := c.CheckNameFree(ctx, options.Slug, report.Name); err != nil {
			return report, err
		}
	}
	if report.Language, err = ParseLanguage(cmp.Or(options.Language, d.Language.String(), lexicon.English.String())); err != nil {
		return report, err
	}
	if options.Spelling == "" && !d.Vacant() {
		options.Spelling = d.Spelling
	}
	if report.Language, err = options.Spelling.Apply(report.Language); err != nil {
		return report, err
	}
	report.Spelling = catalog.SpellingOf(report.Language)
	return report, report.checkTarget(d)
}

// checkTarget refuses a list that the dictionary, which may be the zero one, cannot take.
func (r ImportReport) checkTarget(d CuratedDictionary) error {
	if d.Vacant() && r.Mode == SetTiers {
		return fault.New(fault.InvalidRequest, "There is no dictionary called %q to set the tiers of. Import its words first.", r.Dictionary)
	}
	// Its puzzles, clues and players' ladders are in the words as it spells them.
	if d.Vacant() || d.Version == 0 && r.Mode == ReplaceWords {
		return nil
	}
	if d.Language.Exact() != r.Language.Exact() {
		return fault.New(fault.InvalidRequest, "%s is in %s, not %s. Import this list as a new dictionary.", d.Name, LanguageName(d.Language), LanguageName(r.Language))
	}
	if d.Spelling != r.Spelling {
		return fault.New(fault.InvalidRequest, "%s has %s spelling, not %s. Import this list as a new dictionary.", d.Name, d.Spelling, r.Spelling)
	}
	return nil
}

func (r *ImportReport) describe(list *wordlist.List, words *lexicon.Lexicon) {
	r.Accepted, r.Duplicates, r.Skipped, r.Format = words.Len(), list.Duplicates, list.Skipped, list.Format
	r.Foldings = list.Foldings
	r.Problems, r.Notes = append([]wordlist.SkippedEntry{}, list.Problems...), append([]string{}, list.Notes...)
	var names []string
	for id := range lexicon.ID(words.Len()) {
		if words.Entry(id).Name {
			names = append(names, words.Word(id))
		}
		if words.Tier(id) >= lexicon.Familiar {
			r.Familiar++
		}
		if words.Tier(id) == lexicon.Common {
			r.Common++
		}
	}
	r.Names = len(names)
	if r.Names > 0 {
		r.Notes = append(r.Notes, sprintf("Words that come only with a capital were taken for names (%d, such as ‘%s’). "+
			"Players may use them, but no puzzle begins or ends with one.", r.Names, words.Language().Written(names[r.Names/2])))
	}
}

func (r *ImportReport) warn(list *wordlist.List, tiered bool, listed blocklist.List) {
	r.Warnings = []string{}
	if list.EncodingNote != "" {
		r.Notes = slices.DeleteFunc(r.Notes, func(note string) bool { return note == list.EncodingNote })
		r.Warnings = append(r.Warnings, list.EncodingNote+" Or send it again and name its encoding, such as iso-8859-2: "+
			"under Encoding on the import page, with encoding= in the API, or with --encoding.")
	}
	if float64(list.Folded) > foreignShare*float64(r.Accepted+r.Duplicates) {
		r.Warnings = append(r.Warnings, sprintf("This list was read as English, so %d of its entries lost their accents. "+
			"If it is in another language, send it again and name that language.", list.Folded))
	}
	if list.Counts == nil && !tiered && r.Mode != SetTiers && r.Accepted >= longList {
		r.Warnings = append(r.Warnings, "This long list does not say which words are well known, so its puzzles may be obscure. "+
			"A second file, of counts or of everyday words, can set the tiers.")
	}
	if len(listed.Entries(blocklist.Blocked))+len(listed.Entries(blocklist.Sensitive)) == 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("%s has no blocked or sensitive lists yet, so a puzzle or a hint may show any word.", LanguageName(r.Language)))
	}
}

// parsedList is a list that has been read.
type parsedList struct {
	ImportReport
	words *lexicon.Lexicon
	// upload is where it has been waiting, if anywhere.
	upload string
}

func (c *Curate) accept(ctx context.Context, admin player.Player, in parsedList, how Acceptance) (report ImportReport, err error) {
	ctx = guard.Seen(ctx, how.Revision)
	err = retryIfOutdated(func() error {
		if err := guard.Check(ctx, c.db.Queries, guard.Draft(in.Dictionary)); err != nil {
			return err
		}
		d, err := c.combine(ctx, in)
		if err != nil {
			return err
		}
		named := in
		named.Name = in.nameFor(d.CuratedDictionary)
		if how.FreeName {
			if err := c.CheckNameFree(ctx, in.Dictionary, named.Name); err != nil {
				return err
			}
		}
		report = named.ImportReport
		report.Version, err = c.store(ctx, admin, named, d, how.Publish)
		return err
	})
	if err != nil {
		return ImportReport{}, err
	}
	c.recent.Store(nil)
	return report, c.Refresh(ctx, in.Dictionary)
}

// store makes d the draft or else the next version, in one transaction.
func (c *Curate) store(ctx context.Context, admin player.Player, in parsedList, d draft, publish bool) (version *int, err error) {
	const logged = "Imported a list into %s (%s). Words: %d. Skipped: %d."
	var renamed guard.Subjects
	if in.Name != d.Name {
		renamed = guard.Subjects{guard.Settings(d.Slug)}
	}
	if !publish {
		snapshot, amends := dicts.Encode(d.Words), d.Version
		if d.replaces {
			amends = 0
		}
		return nil, c.commit(ctx, d.CuratedDictionary, func(q *query.Queries) error {
			if err := c.admit(ctx, q, in, d.Words); err != nil {
				return err
			}
			if err := q.ResetDraft(ctx, d.Slug, snapshot, amends); err != nil {
				return err
			}
			return audit.Change(ctx, q, c.now(), admin, append(renamed, guard.Draft(d.Slug)), "import", logged, d.Slug, in.Mode, in.Accepted, in.Skipped)
		})
	}
	release, err := c.release(d.CuratedDictionary, d.Candidate)
	if err != nil {
		return nil, err
	}
	if err := c.spareFromWords(ctx, d, release.Tracks); err != nil {
		return nil, err
	}
	err = c.commit(ctx, d.CuratedDictionary, func(q *query.Queries) error {
		if err := c.admit(ctx, q, in, d.Words); err != nil {
			return err
		}
		if err := endDraft(ctx, q, d.Slug); err != nil {
			return err
		}
		if err := audit.Record(ctx, q, c.now(), admin, "import", logged, d.Slug, in.Mode, in.Accepted, in.Skipped); err != nil {
			return err
		}
		added, err := c.addVersion(ctx, q, admin, d.Slug, release, "Imported list", renamed...)
		version = &added
		return err
	})
	return version, err
}

// admit readies a dictionary, new or not, for the words that a list gives it.
func (c *Curate) admit(ctx context.Context, q *query.Queries, in parsedList, words *lexicon.Lexicon) error {
	if err := q.DropUpload(ctx, in.upload); err != nil {
		return err
	}
	err := q.NameDictionary(ctx, query.NameDictionaryParams{
		Slug: in.Dictionary, Name: in.Name, Language: string(in.Language), Position: importedPosition, CreatedAt: c.now(),
	})
	if err != nil {
		return err
	}
	return reopenRequests(ctx, q, in.Dictionary, words)
}
