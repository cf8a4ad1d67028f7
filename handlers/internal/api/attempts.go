package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Based is the part of an action's body that every action has.
type Based struct {
	Revision *int `json:"revision,omitempty" example:"1" doc:"The revision that the action is based on. If the attempt has changed since, the answer is 409 stale_revision."`
}

type actionRequest struct {
	route.PuzzlePath
	Body *Based
}

type stepRequest struct {
	route.PuzzlePath
	Body struct {
		Based
		Word string     `json:"word" example:"cord"`
		End  puzzle.End `json:"end,omitempty" enum:"start,target,either" example:"start" doc:"target puts the word before the tail's first. either puts it wherever it fits, trying the start first. The default is start."`
	}
}

type backRequest struct {
	route.PuzzlePath
	Body struct {
		Based
		Index  int        `json:"index" example:"0" doc:"The word to stand on."`
		Branch *int       `json:"branch,omitempty" example:"0" doc:"Take up this one of the listed branches, and count index along it."`
		End    puzzle.End `json:"end,omitempty" enum:"start,target" example:"start" doc:"With target, index counts along tail, or one of tail_branches, and that word becomes the tail's first."`
	}
}

func (a *API) mountAttempts() {
	handleAttempt(a, route.Spec{
		Pattern: "POST /puzzles/{id}/attempt", ID: "startAttempt", Summary: "Start the attempt",
		Description: "Starts the caller's one attempt and its clock, or returns the attempt that there is.",
	}, route.ByID[route.PuzzlePath](a.App.Play.Start))
	handleAttempt(a, route.Spec{Pattern: "GET /puzzles/{id}/attempt", ID: "getAttempt", Summary: "Read the attempt"}, route.ByID[route.PuzzlePath](a.App.Play.Attempt))
	handleAttempt(a, route.Spec{
		Pattern: "POST /puzzles/{id}/attempt/steps", ID: "step", Summary: "Play a word", Presumes: true,
		Description: "A refused word costs nothing. A word that is already on the ladder backs up to it. " +
			"Once the tail has a word of the player's, the attempt is solved as soon as the ladder's last word is one step from the tail's first.",
	}, a.step)
	handleAttempt(a, route.Spec{Pattern: "POST /puzzles/{id}/attempt/back", ID: "back", Summary: "Back up, or take up a branch", Presumes: true}, a.back)
	handleAttempt(a, route.Spec{
		Pattern: "POST /puzzles/{id}/attempt/hints", ID: "hint", Summary: "Take a hint", Presumes: true,
		Description: "The first two at a word cost a point each. A dead end is 422 no_ladder, and free.",
	}, action(a.App.Play.Hint))
	handleAttempt(a, route.Spec{
		Pattern: "POST /puzzles/{id}/attempt/choices", ID: "choices", Summary: "Open the picker",
		Description: "Lists the legal next words. The attempt leaves its puzzle's leaderboard.",
	}, action(a.App.Play.Pick))
	handleAttempt(a, route.Spec{Pattern: "POST /puzzles/{id}/attempt/give-up", ID: "giveUp", Summary: "Give up and see a solution"}, action(a.App.Play.GiveUp))
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /puzzles/{id}/attempt/review", ID: "review", Tag: "Attempts", Access: route.PlayersOnly, Summary: "Review the attempt",
		Description: "Each step with hindsight, the shortest ladders, and how everyone did. 409 wrong_phase until the attempt has ended.",
	}, route.ByID[route.PuzzlePath](a.App.Play.Review))
}

// handleAttempt adds a player's route that answers with their attempt.
func handleAttempt[In any](a *API, r route.Spec, handler func(context.Context, *In) (play.Attempt, error)) {
	r.Tag, r.Access = "Attempts", route.PlayersOnly
	route.Handle(a.Router, r, func(ctx context.Context, in *In) (play.Attempt, error) {
		attempt, err := handler(ctx, in)
		return attempt.Linked(a.Origin(ctx)), err
	})
}

func turn(ctx context.Context, path route.PuzzlePath, based Based) play.Turn {
	caller := route.CallerOf(ctx)
	return play.Turn{Player: caller.Player, Unchecked: caller.Unchecked, PuzzleID: path.ID, Revision: based.Revision}
}

// action is the handler of an action that needs nothing more said.
func action(act func(context.Context, play.Turn) (play.Attempt, error)) func(context.Context, *actionRequest) (play.Attempt, error) {
	return func(ctx context.Context, in *actionRequest) (play.Attempt, error) {
		return act(ctx, turn(ctx, in.PuzzlePath, route.OrZero(in.Body)))
	}
}

func (a *API) step(ctx context.Context, in *stepRequest) (play.Attempt, error) {
	t := turn(ctx, in.PuzzlePath, in.Body.Based)
	t.End = in.Body.End
	return a.App.Play.Step(ctx, t, in.Body.Word)
}

func (a *API) back(ctx context.Context, in *backRequest) (play.Attempt, error) {
	t := turn(ctx, in.PuzzlePath, in.Body.Based)
	t.End = in.Body.End
	if in.Body.Branch != nil {
		return a.App.Play.Resume(ctx, t, *in.Body.Branch, in.Body.Index)
	}
	return a.App.Play.Back(ctx, t, in.Body.Index)
}
