package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/play"
)

// Based is the part of an action's body that every action has.
type Based struct {
	Revision *int `json:"revision,omitempty" example:"1" doc:"The revision that the action is based on. If the attempt has changed since, the answer is 409 stale_revision."`
}

type actionRequest struct {
	PuzzlePath
	Body *Based
}

type stepRequest struct {
	PuzzlePath
	Body struct {
		Based
		Word string `json:"word" example:"cord"`
	}
}

type backRequest struct {
	PuzzlePath
	Body struct {
		Based
		Index  int  `json:"index" example:"0" doc:"The word to stand on."`
		Branch *int `json:"branch,omitempty" example:"0" doc:"Take up this one of the branches, and count index along it."`
	}
}

func (a *API) mountAttempts() {
	handleAttempt(a, route{
		pattern: "POST /puzzles/{id}/attempt", id: "startAttempt", summary: "Start the attempt",
		description: "Starts the caller's one attempt and its clock, or returns the attempt that there is.",
	}, a.startAttempt)
	handleAttempt(a, route{pattern: "GET /puzzles/{id}/attempt", id: "getAttempt", summary: "Read the attempt"}, a.getAttempt)
	handleAttempt(a, route{
		pattern: "POST /puzzles/{id}/attempt/steps", id: "step", summary: "Play a word",
		description: "A refused word costs nothing. A word that is already on the ladder backs up to it.",
	}, a.step)
	handleAttempt(a, route{pattern: "POST /puzzles/{id}/attempt/back", id: "back", summary: "Back up, or take up a branch"}, a.back)
	handleAttempt(a, route{
		pattern: "POST /puzzles/{id}/attempt/hints", id: "hint", summary: "Take a hint",
		description: "The first two at a word cost a point each. A dead end is 422 no_ladder, and free.",
	}, action(a.app.Play.Hint))
	handleAttempt(a, route{
		pattern: "POST /puzzles/{id}/attempt/choices", id: "choices", summary: "Open the picker",
		description: "Lists the legal next words. A daily attempt becomes unranked.",
	}, action(a.app.Play.Pick))
	handleAttempt(a, route{pattern: "POST /puzzles/{id}/attempt/give-up", id: "giveUp", summary: "Give up and see a solution"}, action(a.app.Play.GiveUp))
}

// handleAttempt adds a player's route that answers with their attempt.
func handleAttempt[In any](a *API, r route, handler func(context.Context, *In) (play.Attempt, error)) {
	r.tag, r.access = "Attempts", playersOnly
	handle(a, r, func(ctx context.Context, in *In) (play.Attempt, error) {
		attempt, err := handler(ctx, in)
		return attempt.Linked(a.origin(ctx)), err
	})
}

func turn(ctx context.Context, path PuzzlePath, based Based) play.Turn {
	return play.Turn{Player: playerOf(ctx), PuzzleID: path.ID, Revision: based.Revision}
}

// action is the handler of an action that needs nothing more said.
func action(act func(context.Context, play.Turn) (play.Attempt, error)) func(context.Context, *actionRequest) (play.Attempt, error) {
	return func(ctx context.Context, in *actionRequest) (play.Attempt, error) {
		return act(ctx, turn(ctx, in.PuzzlePath, orZero(in.Body)))
	}
}

func (a *API) startAttempt(ctx context.Context, in *PuzzlePath) (play.Attempt, error) {
	return a.app.Play.Start(ctx, playerOf(ctx), in.ID)
}

func (a *API) getAttempt(ctx context.Context, in *PuzzlePath) (play.Attempt, error) {
	return a.app.Play.Attempt(ctx, playerOf(ctx), in.ID)
}

func (a *API) step(ctx context.Context, in *stepRequest) (play.Attempt, error) {
	return a.app.Play.Step(ctx, turn(ctx, in.PuzzlePath, in.Body.Based), in.Body.Word)
}

func (a *API) back(ctx context.Context, in *backRequest) (play.Attempt, error) {
	t := turn(ctx, in.PuzzlePath, in.Body.Based)
	if in.Body.Branch != nil {
		return a.app.Play.Resume(ctx, t, *in.Body.Branch, in.Body.Index)
	}
	return a.app.Play.Back(ctx, t, in.Body.Index)
}
