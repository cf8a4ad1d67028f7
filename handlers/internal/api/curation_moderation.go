package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/curate"
)

type disputedWord struct {
	Word string `json:"word" example:"vape"`
}

type disputeRequest struct {
	SlugPath
	Body disputedWord
}

// LanguagePath names a language in a route's path.
type LanguagePath struct {
	Language string `path:"language" example:"en"`
}

type screenRequest struct {
	LanguagePath
	Body curate.ScreenEdit
}

type playerSearchRequest struct {
	Paging
	Part string `query:"q" maxLength:"100" example:"otter" doc:"Part of a name."`
}

// ModeratedPath names a player in a route's path.
type ModeratedPath struct {
	ID string `path:"id" example:"k3v7q2m5x6c4b2zt"`
}

type hideScoreRequest struct {
	ModeratedPath
	Puzzle string `path:"puzzle" example:"m4d7xq2ab6kc3vzt"`
}

func (a *API) mountModeration() {
	const tag = "Dictionaries"
	handle(a, route{pattern: "POST /dictionaries/{slug}/appeals", id: "appealWord", tag: tag, access: playersOnly,
		summary: "Tell the admins that a refused word is a word"}, a.dispute(curate.Appeal))
	handle(a, route{pattern: "POST /dictionaries/{slug}/reports", id: "reportWord", tag: tag, access: playersOnly,
		summary: "Report a word to the admins"}, a.dispute(curate.Report))
	handle(a, curation("GET /admin/queue", "getQueue", "List the players' appeals and reports, the most requested first"), a.getQueue)
	handle(a, curation("POST /admin/queue/decisions", "decideWord", "Decide on a word in the queue"), a.decideWord)
	handle(a, curation("GET /admin/languages/{language}/lists", "getScreenedLists", "Read a language's blocked and sensitive lists"), a.getScreenedLists)
	handle(a, curation("PATCH /admin/languages/{language}/lists", "screenWords", "Change a language's lists, with effect at once"), a.screenWords)
	handle(a, curation("GET /admin/players", "findPlayers", "Find players by name"), a.findPlayers)
	handle(a, curation("GET /admin/players/{id}", "getPlayerRecord", "See a player's latest scores"), a.getPlayerRecord)
	handle(a, curation("POST /admin/players/{id}/hide-name", "hideName", "Replace a player's name with a made-up one"), a.hideName)
	handle(a, curation("POST /admin/players/{id}/scores/{puzzle}/hide", "hideScore", "Take a score off every board"), a.hideScore)
	handle(a, curation("GET /admin/audit", "getAuditLog", "Read who did what, the latest first"), a.getAuditLog)
}

func (a *API) dispute(kind curate.RequestKind) func(context.Context, *disputeRequest) (curate.Receipt, error) {
	return func(ctx context.Context, in *disputeRequest) (curate.Receipt, error) {
		return a.app.Curate.Request(ctx, playerOf(ctx), kind, in.Slug, in.Body.Word)
	}
}

func (a *API) getQueue(ctx context.Context, in *Paging) (curate.WordQueue, error) {
	return a.app.Curate.Queue(ctx, in.Limit, in.Cursor)
}

func (a *API) decideWord(ctx context.Context, in *struct{ Body curate.Decision }) (curate.WordQueue, error) {
	if err := a.app.Curate.Decide(ctx, playerOf(ctx), in.Body); err != nil {
		return curate.WordQueue{}, err
	}
	return a.app.Curate.Queue(ctx, 0, "")
}

func (a *API) getScreenedLists(ctx context.Context, in *LanguagePath) (curate.ScreenedLists, error) {
	return a.app.Curate.Screened(ctx, in.Language)
}

func (a *API) screenWords(ctx context.Context, in *screenRequest) (curate.ScreenEffect, error) {
	return a.app.Curate.Screen(ctx, playerOf(ctx), in.Language, in.Body)
}

func (a *API) findPlayers(ctx context.Context, in *playerSearchRequest) (list[curate.ListedPlayer], error) {
	items, next, err := a.app.Curate.Players(ctx, in.Part, in.Limit, in.Cursor)
	return list[curate.ListedPlayer]{Items: items, NextCursor: next}, err
}

func (a *API) getPlayerRecord(ctx context.Context, in *ModeratedPath) (curate.PlayerRecord, error) {
	return a.app.Curate.Player(ctx, in.ID)
}

func (a *API) hideName(ctx context.Context, in *ModeratedPath) (curate.ListedPlayer, error) {
	return a.app.Curate.HideName(ctx, playerOf(ctx), in.ID)
}

func (a *API) hideScore(ctx context.Context, in *hideScoreRequest) (curate.PlayerRecord, error) {
	if err := a.app.Curate.HideScore(ctx, playerOf(ctx), in.ID, in.Puzzle); err != nil {
		return curate.PlayerRecord{}, err
	}
	return a.app.Curate.Player(ctx, in.ID)
}

func (a *API) getAuditLog(ctx context.Context, in *Paging) (list[curate.AuditEntry], error) {
	items, next, err := a.app.Curate.Audit(ctx, in.Limit, in.Cursor)
	return list[curate.AuditEntry]{Items: items, NextCursor: next}, err
}
