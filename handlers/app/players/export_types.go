package players

import "time"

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

// ExportedGroup is a group that the player is in.
type ExportedGroup struct {
	ID       string    `json:"id" example:"g5t2w7hq3nd4k6ya"`
	Name     string    `json:"name" example:"Breakfast Club"`
	JoinedAt time.Time `json:"joined_at" example:"2026-03-15T09:30:00Z"`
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
