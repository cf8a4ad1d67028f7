package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

type challengeRequest struct {
	route.PuzzlePath
	Key string `path:"key" example:"5f0c9a41d27be8306c1a" doc:"The last part of a challenge_url."`
}

func (a *API) mountChallenges() {
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /puzzles/{id}/challenges/{key}", ID: "getChallenge", Tag: "Attempts", Summary: "Read a challenge",
		Description: "The result that a challenge_url shares and, once the caller's own attempt has ended, its ladder. 404 if its sender is deleted, or the score hidden.",
	}, func(ctx context.Context, in *challengeRequest) (play.Challenge, error) {
		return a.App.Play.Challenge(ctx, route.Player(ctx), in.ID, in.Key)
	})
}
