package homework

import (
	"context"
	"strings"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Record is one member's assigned work, with the words that they tripped on.
type Record struct {
	Group groups.Group `json:"-"`
	Pupil
	Items []Entry `json:"items" doc:"One for each assignment, the newest first."`
}

// Entry is a member's work on one assignment. Blocked words are blanks, and so is
// the last word of a clued puzzle that is kept from the reader.
type Entry struct {
	Assignment Assignment `json:"assignment"`
	Work
	Ladder   []string  `json:"ladder" example:"[\"cold\",\"cord\"]" doc:"As far as the member came: its last word is where they gave up, or stand."`
	HintedAt []string  `json:"hinted_at" example:"[\"cord\"]" doc:"The words at which they took hints."`
	Refused  []Stumble `json:"refused" doc:"The first 30 different words that were refused after it was set."`
}

// Stumble is a word that was refused.
type Stumble struct {
	Word  string     `json:"word" example:"kard"`
	After string     `json:"after" example:"cord" doc:"The word that the member stood on."`
	Code  fault.Code `json:"code" enum:"unknown_word,illegal_move" example:"unknown_word"`
	Tries int        `json:"tries" example:"2"`
}

// Record reads a member's work for the owner.
func (h *Homework) Record(ctx context.Context, who player.Player, groupID, playerID string) (record Record, err error) {
	err = h.db.Snapshot(ctx, func(q *query.Queries) error {
		if record.Group, err = groups.CheckOwner(ctx, q, who, groupID); err != nil {
			return err
		}
		if record.Pupil, err = findPupil(ctx, q, groupID, playerID); err != nil {
			return err
		}
		all, err := h.list(ctx, q, who, record.Group)
		if err != nil {
			return err
		}
		record.Items, err = h.entries(ctx, q, groupID, record.Pupil, newestFirst(all))
		return err
	})
	if err != nil {
		return Record{}, err
	}
	for i := range record.Items {
		if err := h.withhold(ctx, &record.Items[i]); err != nil {
			return Record{}, err
		}
	}
	return record, nil
}

func findPupil(ctx context.Context, q *query.Queries, groupID, playerID string) (Pupil, error) {
	found, err := q.Pupils(ctx, groupID, playerID)
	switch {
	case db.IsBadText(err), err == nil && (playerID == "" || len(found) == 0):
		return Pupil{}, groups.ErrNoMember
	case err != nil:
		return Pupil{}, err
	}
	return pupilOf(found[0]), nil
}

func (h *Homework) entries(ctx context.Context, q *query.Queries, groupID string, pupil Pupil, all []Assignment) ([]Entry, error) {
	trails, err := q.AssignedTrails(ctx, pupil.Player, groupID)
	if err != nil {
		return nil, err
	}
	stumbles, err := q.Stumbles(ctx, groupID, pupil.Player)
	if err != nil {
		return nil, err
	}
	cost.Add(ctx, assignmentCost*time.Duration(len(trails))+workCost*time.Duration(len(stumbles)))
	begun, refused := map[string]query.AssignedTrailsRow{}, map[string][]Stumble{}
	for _, row := range trails {
		begun[row.PuzzleID] = row
	}
	for _, row := range stumbles {
		refused[row.AssignmentID] = append(refused[row.AssignmentID], Stumble{Word: row.Word, After: row.AfterWord, Code: fault.Code(row.Code), Tries: row.Tries})
	}
	return db.Map(all, func(a Assignment) Entry {
		row, started := begun[a.PuzzleID]
		if !started {
			row.Status = string(groups.NotStarted)
		}
		entry := Entry{Assignment: a, Ladder: []string{}, HintedAt: []string{}, Refused: []Stumble{}}
		entry.Work = a.marked(Work{Status: puzzle.Status(row.Status), Score: row.Score, Hints: row.Hints}, pupil.days, row.EndedAt, h.now())
		if !a.Withdrawn {
			entry.Ladder = append(entry.Ladder, strings.Fields(row.Ladder)...)
			entry.HintedAt = append(entry.HintedAt, row.Hinted...)
			entry.Refused = append(entry.Refused, refused[a.ID]...)
		}
		return entry
	}), nil
}

// withhold blanks the words that the reader is not to see.
func (h *Homework) withhold(ctx context.Context, entry *Entry) error {
	played := entry.Assignment.Puzzle
	dictionary, err := h.catalog.Dictionary(ctx, played.Dictionary)
	if err != nil {
		return err
	}
	blocklist := h.catalog.Blocklist(dictionary.Language)
	shown := func(word string) string {
		if blocklist.Blocks(word) || played.To == "" && word == played.Pair().To {
			return puzzle.Blanks(word)
		}
		return word
	}
	entry.Ladder, entry.HintedAt = db.Map(entry.Ladder, shown), db.Map(entry.HintedAt, shown)
	for i, stumble := range entry.Refused {
		entry.Refused[i].Word, entry.Refused[i].After = shown(stumble.Word), shown(stumble.After)
	}
	return nil
}
