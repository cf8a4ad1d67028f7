package players

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/rules/player"
)

// Export is all that is stored about a player, except the hashes of their
// secrets and the totals that follow from their attempts.
type Export struct {
	Player       player.Player         `json:"player"`
	CreatedAt    time.Time             `json:"created_at" example:"2026-03-15T09:30:00Z"`
	Account      Account               `json:"account"`
	Sessions     []time.Time           `json:"sessions" example:"[\"2026-03-15T09:30:00Z\"]" doc:"When each device that is signed in did so."`
	APITokens    []APIToken            `json:"api_tokens"`
	Attempts     []ExportedAttempt     `json:"attempts"`
	Puzzles      []ExportedPuzzle      `json:"puzzles"`
	Groups       []ExportedGroup       `json:"groups"`
	RemovedFrom  []ExportedRemoval     `json:"removed_from"`
	Assignments  []ExportedAssignment  `json:"assignments"`
	RefusedWords []ExportedStumble     `json:"refused_words"`
	Rooms        []ExportedRoom        `json:"rooms"`
	ClassRaces   []groups.RaceResult   `json:"class_races"`
	WordRequests []ExportedWordRequest `json:"word_requests"`
	AdminActions []ExportedAdminAction `json:"admin_actions"`
}

// ExportedAttempt is an attempt, with enough of its puzzle to make sense alone.
type ExportedAttempt struct {
	PuzzleID       string         `json:"puzzle_id" example:"k3v7q2m5x6c4b2zt"`
	Kind           string         `json:"kind" example:"daily"`
	Dictionary     string         `json:"dictionary" example:"en-us"`
	Track          *string        `json:"track,omitempty" example:"classic"`
	Date           string         `json:"date,omitempty" example:"2026-03-15"`
	From           string         `json:"from" example:"cold"`
	To             string         `json:"to" example:"warm"`
	Par            int            `json:"par" example:"4"`
	Status         string         `json:"status" example:"solved"`
	Trail          map[string]any `json:"trail" example:"{\"nodes\":[{\"w\":\"cold\",\"p\":-1}],\"at\":0,\"moves\":0}" doc:"Every word tried (w), with the node that it came from (p), and every hint taken."`
	Score          *int           `json:"score,omitempty" example:"0"`
	UnrankedReason string         `json:"unranked_reason,omitempty" example:"other_day"`
	StartedAt      time.Time      `json:"started_at" example:"2026-03-15T09:30:00Z"`
	EndedAt        *time.Time     `json:"ended_at,omitempty" example:"2026-03-15T09:31:10Z"`
}

// ExportedPuzzle is a custom puzzle that the player made.
type ExportedPuzzle struct {
	ID         string    `json:"id" example:"k3v7q2m5x6c4b2zt"`
	Dictionary string    `json:"dictionary" example:"en-us"`
	From       string    `json:"from" example:"cold"`
	To         string    `json:"to" example:"warm"`
	CreatedAt  time.Time `json:"created_at" example:"2026-03-15T09:30:00Z"`
}

// ExportedGroup is a group that the player is in.
type ExportedGroup struct {
	ID       string    `json:"id" example:"g5t2w7hq3nd4k6ya"`
	Name     string    `json:"name" example:"Breakfast Club"`
	Role     string    `json:"role" example:"member"`
	JoinedAt time.Time `json:"joined_at" example:"2026-03-15T09:30:00Z"`
}

// ExportedRemoval is a group whose owner removed the player.
type ExportedRemoval struct {
	ID        string    `json:"id" example:"g5t2w7hq3nd4k6ya"`
	Name      string    `json:"name" example:"Breakfast Club"`
	RemovedAt time.Time `json:"removed_at" example:"2026-03-15T09:30:00Z"`
}

// ExportedAssignment is a puzzle that was set in one of the player's groups.
type ExportedAssignment struct {
	GroupID  string `json:"group_id" example:"g5t2w7hq3nd4k6ya"`
	PuzzleID string `json:"puzzle_id" example:"k3v7q2m5x6c4b2zt"`
	Due      string `json:"due,omitempty" example:"2026-03-20"`
}

// ExportedStumble is a word that was refused in assigned work.
type ExportedStumble struct {
	GroupID   string `json:"group_id" example:"g5t2w7hq3nd4k6ya"`
	PuzzleID  string `json:"puzzle_id" example:"k3v7q2m5x6c4b2zt"`
	Word      string `json:"word" example:"kord"`
	AfterWord string `json:"after" example:"cold"`
	Tries     int    `json:"tries" example:"1"`
}

// ExportedRoom is a room that the player hosts, sits in or was removed from.
type ExportedRoom struct {
	Code      string    `json:"code" example:"KTMW7"`
	Game      string    `json:"game" example:"race"`
	CreatedAt time.Time `json:"created_at" example:"2026-03-15T09:30:00Z"`
	Hosting   bool      `json:"hosting" example:"false"`
	Words     []string  `json:"words,omitempty" example:"[\"cat\",\"cot\"]" doc:"The host's own list."`
	Name      *string   `json:"name,omitempty" example:"Brave Otter" doc:"The name on the player's seat."`
	Ladders   []string  `json:"ladders,omitempty" example:"[\"cat cot dot\"]" doc:"One for each round of a race."`
	Removed   bool      `json:"removed" example:"false"`
}

// ExportedWordRequest is an appeal or a report that waits for an admin.
type ExportedWordRequest struct {
	Dictionary string    `json:"dictionary" example:"en-us"`
	Word       string    `json:"word" example:"vape"`
	Kind       string    `json:"kind" example:"appeal"`
	CreatedAt  time.Time `json:"created_at" example:"2026-03-15T09:30:00Z"`
}

// ExportedAdminAction is a line of the audit log.
type ExportedAdminAction struct {
	At     time.Time `json:"at" example:"2026-03-15T09:30:00Z"`
	Action string    `json:"action" example:"publish"`
	Detail string    `json:"detail" example:"Published version 2 of en-us."`
}

// Export reads the player's data, all as of one moment.
func (p *Players) Export(ctx context.Context, who player.Player) (export Export, err error) {
	err = p.db.Snapshot(ctx, func(q *query.Queries) error {
		row, err := q.PlayerByID(ctx, who.ID)
		if export.Player, err = p.load(row, err); err != nil {
			return err
		}
		export.CreatedAt = row.CreatedAt
		if err := export.readAccess(ctx, q); err != nil {
			return err
		}
		if err := export.readAttempts(ctx, q); err != nil {
			return err
		}
		if err := export.readGroups(ctx, q); err != nil {
			return err
		}
		return export.readLists(ctx, q)
	})
	return export, err
}

func (e *Export) readAccess(ctx context.Context, q *query.Queries) (err error) {
	if e.Account, err = accountOf(ctx, q, e.Player.ID); err != nil {
		return err
	}
	if e.Sessions, err = q.SessionsOf(ctx, e.Player.ID); err != nil {
		return err
	}
	e.APITokens, err = apiTokensOf(ctx, q, e.Player.ID)
	return err
}

func (e *Export) readAttempts(ctx context.Context, q *query.Queries) error {
	rows, err := q.ExportAttempts(ctx, e.Player.ID)
	if err != nil {
		return err
	}
	e.Attempts = make([]ExportedAttempt, len(rows))
	for i, row := range rows {
		attempt := ExportedAttempt{
			PuzzleID: row.PuzzleID, Kind: row.Kind, Dictionary: row.Dictionary, Track: row.Track,
			From: row.FromWord, To: row.ToWord, Par: row.Par, Status: row.Status, Score: row.Score,
			UnrankedReason: row.UnrankedReason, StartedAt: row.StartedAt, EndedAt: row.EndedAt,
		}
		if row.Date != nil {
			attempt.Date = row.Date.Format(time.DateOnly)
		}
		if err := json.Unmarshal(row.Trail, &attempt.Trail); err != nil {
			return err
		}
		e.Attempts[i] = attempt
	}
	return nil
}

func (e *Export) readGroups(ctx context.Context, q *query.Queries) error {
	joined, groupsErr := q.ExportGroups(ctx, e.Player.ID)
	removals, removalsErr := q.ExportGroupRemovals(ctx, e.Player.ID)
	set, assignmentsErr := q.ExportAssignments(ctx, e.Player.ID)
	stumbles, stumblesErr := q.ExportStumbles(ctx, e.Player.ID)
	e.Groups = db.Map(joined, func(row query.ExportGroupsRow) ExportedGroup { return ExportedGroup(row) })
	e.RemovedFrom = db.Map(removals, func(row query.ExportGroupRemovalsRow) ExportedRemoval { return ExportedRemoval(row) })
	e.Assignments = db.Map(set, func(row query.ExportAssignmentsRow) ExportedAssignment { return ExportedAssignment(row) })
	e.RefusedWords = db.Map(stumbles, func(row query.ExportStumblesRow) ExportedStumble { return ExportedStumble(row) })
	var racesErr error
	e.ClassRaces, racesErr = groups.RaceResultsOf(ctx, q, e.Player.ID)
	return cmp.Or(racesErr, groupsErr, removalsErr, assignmentsErr, stumblesErr)
}

func (e *Export) readLists(ctx context.Context, q *query.Queries) error {
	made, puzzlesErr := q.ExportMadePuzzles(ctx, e.Player.ID)
	rooms, roomsErr := q.ExportRooms(ctx, e.Player.ID)
	requests, requestsErr := q.ExportWordRequests(ctx, e.Player.ID)
	actions, actionsErr := q.ExportAdminActions(ctx, e.Player.ID)
	e.Puzzles = db.Map(made, func(row query.ExportMadePuzzlesRow) ExportedPuzzle { return ExportedPuzzle(row) })
	e.Rooms = db.Map(rooms, func(row query.ExportRoomsRow) ExportedRoom { return ExportedRoom(row) })
	e.WordRequests = db.Map(requests, func(row query.ExportWordRequestsRow) ExportedWordRequest { return ExportedWordRequest(row) })
	e.AdminActions = db.Map(actions, func(row query.ExportAdminActionsRow) ExportedAdminAction { return ExportedAdminAction(row) })
	return cmp.Or(puzzlesErr, roomsErr, requestsErr, actionsErr)
}
