package admin

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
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
	route.Paging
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

func (a routes) mountModeration() {
	const tag = "Dictionaries"
	route.Handle(a.Router, route.Spec{Pattern: "POST /dictionaries/{slug}/appeals", ID: "appealWord", Tag: tag, Access: route.PlayersOnly,
		Summary: "Tell the admins that a refused word is a word"}, a.dispute(curate.Appeal))
	route.Handle(a.Router, route.Spec{Pattern: "POST /dictionaries/{slug}/reports", ID: "reportWord", Tag: tag, Access: route.PlayersOnly,
		Summary: "Report a word to the admins"}, a.dispute(curate.Report))
	route.Handle(a.Router, curation("GET /admin/queue", "getQueue", "List the players' appeals and reports, the most requested first"), a.getQueue)
	route.Handle(a.Router, curation("POST /admin/queue/decisions", "decideWord", "Decide on a word in the queue"), a.decideWord)
	route.Handle(a.Router, curation("GET /admin/languages/{language}/lists", "getScreenedLists", "Read a language's blocked and sensitive lists"), a.getScreenedLists)
	route.Handle(a.Router, curation("PATCH /admin/languages/{language}/lists", "screenWords", "Change a language's lists, with effect at once"), a.screenWords)
	route.Handle(a.Router, curation("GET /admin/players", "findPlayers", "Find players by name"), a.findPlayers)
	route.Handle(a.Router, curation("GET /admin/players/{id}", "getPlayerRecord", "See a player's latest scores"), a.getPlayerRecord)
	route.Handle(a.Router, curation("POST /admin/players/{id}/hide-name", "hideName", "Replace a player's name with a made-up one"), a.hideName)
	route.Handle(a.Router, curation("POST /admin/players/{id}/scores/{puzzle}/hide", "hideScore", "Take a score off every board"), a.hideScore)
	route.Handle(a.Router, curation("GET /admin/audit", "getAuditLog", "Read who did what, the latest first"), a.getAuditLog)
}

func (a routes) dispute(kind curate.RequestKind) func(context.Context, *disputeRequest) (curate.Receipt, error) {
	return func(ctx context.Context, in *disputeRequest) (curate.Receipt, error) {
		return a.App.Curate.Request(ctx, route.Player(ctx), kind, in.Slug, in.Body.Word)
	}
}

func (a routes) getQueue(ctx context.Context, in *route.Paging) (curate.WordQueue, error) {
	return a.App.Curate.Queue(ctx, in.Limit, in.Cursor)
}

func (a routes) decideWord(ctx context.Context, in *struct{ Body curate.Decision }) (curate.WordQueue, error) {
	if err := a.App.Curate.Decide(ctx, route.Player(ctx), in.Body); err != nil {
		return curate.WordQueue{}, err
	}
	return a.App.Curate.Queue(ctx, 0, "")
}

func (a routes) getScreenedLists(ctx context.Context, in *LanguagePath) (curate.ScreenedLists, error) {
	return a.App.Curate.Screened(ctx, in.Language)
}

func (a routes) screenWords(ctx context.Context, in *screenRequest) (curate.ScreenEffect, error) {
	return a.App.Curate.Screen(ctx, route.Player(ctx), in.Language, in.Body)
}

func (a routes) findPlayers(ctx context.Context, in *playerSearchRequest) (route.List[curate.ListedPlayer], error) {
	return route.ListOf(a.App.Curate.Players(ctx, in.Part, in.Limit, in.Cursor))
}

func (a routes) getPlayerRecord(ctx context.Context, in *ModeratedPath) (curate.PlayerRecord, error) {
	return a.App.Curate.Player(ctx, in.ID)
}

func (a routes) hideName(ctx context.Context, in *ModeratedPath) (curate.ListedPlayer, error) {
	return a.App.Curate.HideName(ctx, route.Player(ctx), in.ID)
}

func (a routes) hideScore(ctx context.Context, in *hideScoreRequest) (curate.PlayerRecord, error) {
	if err := a.App.Curate.HideScore(ctx, route.Player(ctx), in.ID, in.Puzzle); err != nil {
		return curate.PlayerRecord{}, err
	}
	return a.App.Curate.Player(ctx, in.ID)
}

func (a routes) getAuditLog(ctx context.Context, in *route.Paging) (route.List[curate.AuditEntry], error) {
	return route.ListOf(a.App.Curate.Audit(ctx, in.Limit, in.Cursor))
}
