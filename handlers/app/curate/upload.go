package curate

import (
	"context"
	"encoding/json"
	"io"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

const (
	uploadLife    = 24 * time.Hour
	sampleWords   = 40
	samplePuzzles = 10
)

var errNoUpload = fault.New(fault.NotFound, "That upload has been used, or is more than a day old. Send the file again.")

// StagedUpload is a list that has been read, and has changed nothing yet.
type StagedUpload struct {
	ID string `json:"id" example:"q7v2k3m5x6c4b2zt"`
	ImportReport
	Unfiltered bool              `json:"unfiltered" example:"false" doc:"Whether blocked words and acronyms were kept."`
	Sample     []string          `json:"sample" example:"[\"able\",\"mend\",\"zone\"]" doc:"Words from all through the list."`
	Puzzles    []SamplePuzzle    `json:"puzzles" doc:"Up to ten puzzles that the draft would make."`
	Target     CuratedDictionary `json:"target,omitzero" doc:"The dictionary as it stands, unless it is new."`
}

// storedUpload is the JSON in an upload's row.
type storedUpload struct {
	StagedUpload
	FormerName string `json:"former_name"`
}

// SamplePuzzle shows what a list's puzzles are like.
type SamplePuzzle struct {
	Solution []string `json:"solution" example:"[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]"`
}

// Stage reads a list and keeps it for a day, for an admin to look at first.
func (c *Curate) Stage(ctx context.Context, file io.Reader, options ImportOptions) (StagedUpload, error) {
	words, report, err := c.read(ctx, file, options)
	if err != nil {
		return StagedUpload{}, err
	}
	d, err := c.combine(ctx, parsedList{ImportReport: report, words: words})
	if err != nil {
		return StagedUpload{}, err
	}
	upload := StagedUpload{ID: db.NewID(), ImportReport: report, Unfiltered: options.Unfiltered, Sample: sampleOf(words)}
	if upload.Puzzles, err = c.samples(d.CuratedDictionary, d.Words); err != nil {
		return StagedUpload{}, err
	}
	stored, err := json.Marshal(storedUpload{upload, report.formerName})
	if err != nil {
		return StagedUpload{}, err
	}
	now := c.now()
	err = c.db.AddUpload(ctx, query.AddUploadParams{ID: upload.ID, Snapshot: dicts.Encode(words), Report: stored, Now: now, Expiry: now.Add(-uploadLife)})
	if err != nil {
		return StagedUpload{}, err
	}
	upload.Target, err = findOrVacant(ctx, c.db.Queries, upload.Dictionary)
	return upload, err
}

// Upload reads the report of a staged list.
func (c *Curate) Upload(ctx context.Context, id string) (StagedUpload, error) {
	upload, _, err := c.staged(ctx, id)
	if err != nil {
		return upload, err
	}
	upload.Target, err = findOrVacant(ctx, c.db.Queries, upload.Dictionary)
	upload.Name = upload.nameFor(upload.Target)
	return upload, err
}

// Accept imports a staged list.
func (c *Curate) Accept(ctx context.Context, admin player.Player, id string, how Acceptance) (ImportReport, error) {
	upload, snapshot, err := c.staged(ctx, id)
	if err != nil {
		return ImportReport{}, err
	}
	words, err := dicts.Decode(snapshot)
	if err != nil {
		return ImportReport{}, err
	}
	if !upload.Unfiltered {
		if words, err = c.withoutBlocked(ctx, words); err != nil {
			return ImportReport{}, err
		}
	}
	upload.Skipped, upload.Accepted = upload.Skipped+upload.Accepted-words.Len(), words.Len()
	return c.accept(ctx, admin, parsedList{ImportReport: upload.ImportReport, words: words, upload: id}, how)
}

// withoutBlocked drops the words that were blocked while a list waited.
func (c *Curate) withoutBlocked(ctx context.Context, words *lexicon.Lexicon) (*lexicon.Lexicon, error) {
	if err := c.catalog.Refresh(ctx); err != nil {
		return nil, err
	}
	var edits []query.DraftEditsRow
	listed := c.catalog.Blocklist(words.Language())
	for id := range lexicon.ID(words.Len()) {
		if word := words.Word(id); listed.Blocks(word) {
			edits = append(edits, query.DraftEditsRow{Word: word, Tier: removed})
		}
	}
	return applyEdits(words, edits)
}

func (c *Curate) staged(ctx context.Context, id string) (upload StagedUpload, snapshot []byte, err error) {
	row, err := c.db.UploadByID(ctx, id)
	if err != nil && !db.IsMissing(err) {
		return upload, nil, err
	}
	if db.IsMissing(err) || c.now().Sub(row.CreatedAt) > uploadLife {
		return upload, nil, errNoUpload
	}
	var stored storedUpload
	if err := json.Unmarshal(row.Report, &stored); err != nil {
		return upload, nil, err
	}
	stored.formerName = stored.FormerName
	// JSON has only the bare code.
	stored.Language, err = stored.Spelling.Apply(stored.Language)
	stored.Spelling = catalog.SpellingOf(stored.Language)
	return stored.StagedUpload, row.Snapshot, err
}

// sampleOf picks words at even distances through a list.
func sampleOf(words *lexicon.Lexicon) []string {
	sample := make([]string, min(sampleWords, words.Len()))
	for i := range sample {
		sample[i] = words.Word(lexicon.ID(i * words.Len() / len(sample)))
	}
	return sample
}

func (c *Curate) samples(d CuratedDictionary, words *lexicon.Lexicon) ([]SamplePuzzle, error) {
	samples := []SamplePuzzle{}
	graph, err := unlessTooLarge(catalog.NewGraph(words, ladder.Rules{Set: ladder.Classic}))
	if graph == nil {
		return samples, err
	}
	maze := catalog.Maze{Graph: graph, Edition: catalog.Edition{Dictionary: catalog.Dictionary{Kids: d.Kids}, Blocklist: c.catalog.Blocklist(d.Language)}}
	random, seen := dice.New(), map[puzzle.Pair]bool{}
	for tries := 0; tries < 2*samplePuzzles && len(samples) < samplePuzzles; tries++ {
		pair, ok := maze.Maker().Practice(0, 0, random)
		if !ok {
			break
		}
		if !seen[pair] {
			seen[pair] = true
			samples = append(samples, SamplePuzzle{Solution: maze.Board(pair).Solution()})
		}
	}
	return samples, nil
}
