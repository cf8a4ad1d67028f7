package admin

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/rules/player"
)

type disputedWord struct {
	Word string `json:"word" example:"vape"`
}

// LanguagePath names a language in a route's path.
type LanguagePath struct {
	Language string `path:"language" example:"en"`
}

type listEditRequest struct {
	LanguagePath
	Body moderation.ListEdit
}

type playerSearchRequest struct {
	route.Paging
	Part string `query:"q" maxLength:"100" example:"otter" doc:"Part of a name."`
}

// ModeratedPath names a player in a route's path.
type ModeratedPath struct {
	ID string `path:"id" example:"k3v7q2m5x6c4b2zt"`
}

// PathID is for [route.Lookup] and [route.ByID].
func (p ModeratedPath) PathID() string { return p.ID }

type siteRevision struct {
	Revision int `json:"revision" example:"3"`
}

type scoreRequest struct {
	ModeratedPath
	Puzzle string `path:"puzzle" example:"m4d7xq2ab6kc3vzt"`
}

func (a routes) mountModeration() {
	route.Name[moderation.Lists](a.Router, "ScreenedLists")
	route.Name[moderation.ListEdit](a.Router, "ScreenEdit")
	route.Name[moderation.ListEffect](a.Router, "ScreenEffect")
	const tag = "Dictionaries"
	route.Handle(a.Router, route.Spec{Pattern: "POST /dictionaries/{slug}/appeals", ID: "appealWord", Tag: tag, Access: route.PlayersOnly,
		Summary: "Tell the admins that a refused word is a word"}, a.dispute(moderation.Appeal))
	route.Handle(a.Router, route.Spec{Pattern: "POST /dictionaries/{slug}/reports", ID: "reportWord", Tag: tag, Access: route.PlayersOnly,
		Summary: "Report a word to the admins"}, a.dispute(moderation.Report))
	route.Handle(a.Router, curation("GET /admin/queue", "getQueue", "List the players' appeals and reports, the most requested first"), route.ForPage(a.App.Moderation.Queue))
	route.Handle(a.Router, curation("POST /admin/queue/decisions", "decideWord", "Decide on a word in the queue"), a.decideWord)
	route.Handle(a.Router, curation("GET /admin/languages/{language}/lists", "getScreenedLists", "Read a language's blocked and sensitive lists"), a.getLists)
	route.Handle(a.Router, curation("PATCH /admin/languages/{language}/lists", "screenWords", "Change a language's lists, with effect at once"), a.editLists)
	route.Handle(a.Router, curation("GET /admin/players", "findPlayers", "Find players by name"), a.findPlayers)
	route.Handle(a.Router, curation("GET /admin/players/{id}", "getPlayerRecord", "See a player's latest scores"), route.Lookup[ModeratedPath](a.App.Moderation.Player))
	route.Handle(a.Router, curation("POST /admin/players/{id}/hide-name", "hideName", "Replace a player's name with a made-up one"), route.ByID[ModeratedPath](a.App.Moderation.HideName))
	route.Handle(a.Router, curation("POST /admin/players/{id}/scores/{puzzle}/hide", "hideScore", "Take a score off every board"), a.changeScore(a.App.Moderation.HideScore))
	route.Handle(a.Router, curation("POST /admin/players/{id}/scores/{puzzle}/restore", "restoreScore", "Put a hidden score back"), a.changeScore(a.App.Moderation.RestoreScore))
	route.Handle(a.Router, curation("GET /admin/revision", "getRevision", "Read the revision, before reading what you mean to change"), a.getRevision)
	route.Handle(a.Router, curation("GET /admin/audit", "getAuditLog", "Read who did what, the latest first"), route.ForPage(a.App.Moderation.Audit))
}

func (a routes) dispute(kind moderation.RequestKind) func(context.Context, *slugAnd[disputedWord]) (moderation.Receipt, error) {
	return func(ctx context.Context, in *slugAnd[disputedWord]) (moderation.Receipt, error) {
		return a.App.Moderation.Request(ctx, route.Player(ctx), kind, in.Slug, in.Body.Word)
	}
}

func (a routes) decideWord(ctx context.Context, in *struct{ Body moderation.Decision }) (moderation.WordQueue, error) {
	if err := a.App.Moderation.Decide(ctx, route.Player(ctx), in.Body); err != nil {
		return moderation.WordQueue{}, err
	}
	return a.App.Moderation.Queue(ctx, paging.Request{})
}

func (a routes) getLists(ctx context.Context, in *LanguagePath) (moderation.Lists, error) {
	return a.App.Moderation.Lists(ctx, in.Language)
}

func (a routes) editLists(ctx context.Context, in *listEditRequest) (moderation.ListEffect, error) {
	return a.App.Moderation.EditLists(ctx, route.Player(ctx), in.Language, in.Body)
}

func (a routes) findPlayers(ctx context.Context, in *playerSearchRequest) (route.List[moderation.ListedPlayer], error) {
	return a.App.Moderation.Players(ctx, in.Part, paging.Request(in.Paging))
}

func (a routes) changeScore(change func(context.Context, player.Player, string, string) error) func(context.Context, *scoreRequest) (moderation.PlayerRecord, error) {
	return func(ctx context.Context, in *scoreRequest) (moderation.PlayerRecord, error) {
		if err := change(ctx, route.Player(ctx), in.ID, in.Puzzle); err != nil {
			return moderation.PlayerRecord{}, err
		}
		return a.App.Moderation.Player(ctx, in.ID)
	}
}

func (a routes) getRevision(ctx context.Context, _ *struct{}) (siteRevision, error) {
	revision, err := a.App.Moderation.Revision(ctx)
	return siteRevision{revision}, err
}
