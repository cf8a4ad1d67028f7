package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/curate"
)

// SlugPath names a dictionary in a route's path.
type SlugPath struct {
	Slug string `path:"slug" example:"en-us"`
}

type settingsRequest struct {
	SlugPath
	Body curate.DictionarySettings
}

type draftEditRequest struct {
	SlugPath
	Body curate.DraftEdit
}

type discardRequest struct {
	SlugPath
	Revision string `query:"revision" pattern:"^[0-9]{1,9}$" example:"3" doc:"If the draft has changed since, the answer is stale_revision."`
}

type draftSearchRequest struct {
	SlugPath
	Paging
	Pattern string `query:"q" maxLength:"200" example:"c?t" doc:"The start of a word or, with ? or * in it, the whole."`
	Tier    string `query:"tier" enum:"accepted,familiar,common" example:"common" doc:"Only the words whose highest tier this is."`
}

type seenRevision struct {
	Revision *int `json:"revision,omitempty" example:"3" doc:"If the draft has changed since, the answer is stale_revision."`
}

type publishRequest struct {
	SlugPath
	Body *seenRevision
}

type rollbackOrder struct {
	Version  int  `json:"version" minimum:"1" example:"1"`
	Revision *int `json:"revision,omitempty" example:"3"`
}

type rollbackRequest struct {
	SlugPath
	Body rollbackOrder
}

type compareRequest struct {
	SlugPath
	From int `query:"from" required:"true" minimum:"1" example:"1"`
	To   int `query:"to" required:"true" minimum:"1" example:"2"`
}

type publishedVersion struct {
	Version int `json:"version" example:"2"`
}

// curation describes a route for admins.
func curation(pattern, id, summary string) route {
	return route{pattern: pattern, id: id, tag: "Curation", summary: summary, access: adminsOnly}
}

func (a *API) mountCuration() {
	const one = " /admin/dictionaries/{slug}"
	handle(a, curation("GET /admin/dictionaries", "listAllDictionaries", "List every dictionary, published or not"), a.listAllDictionaries)
	handle(a, curation("PATCH"+one, "configureDictionary", "Rename or retire a dictionary, or turn its dailies off"), a.configureDictionary)
	a.mountImports()
	handle(a, curation("GET"+one+"/draft", "getDraft", "See what the draft changes, and what publishing it would do"), a.getDraft)
	handle(a, curation("PATCH"+one+"/draft", "editDraft", "Add, remove and re-tier words in the draft"), a.editDraft)
	handle(a, curation("DELETE"+one+"/draft", "discardDraft", "Discard the draft"), a.discardDraft)
	handle(a, curation("GET"+one+"/draft/words", "searchDraft", "Search the draft's words"), a.searchDraft)
	handle(a, curation("GET"+one+"/health", "getHealth", "See how well the draft's words link"), a.getHealth)
	handle(a, curation("POST"+one+"/publish", "publishDraft", "Publish the draft, if there is one"), a.publishDraft)
	handle(a, curation("POST"+one+"/rollback", "rollBack", "Publish an earlier version's words again"), a.rollBack)
	handle(a, curation("GET"+one+"/versions", "listVersions", "List the versions, the latest first"), a.listVersions)
	handle(a, curation("GET"+one+"/compare", "compareVersions", "Compare two versions"), a.compareVersions)
	a.mountCalendar()
	a.mountModeration()
}

func (a *API) listAllDictionaries(ctx context.Context, in *Paging) (list[curate.CuratedDictionary], error) {
	items, next, err := a.app.Curate.DictionaryPage(ctx, in.Limit, in.Cursor)
	return list[curate.CuratedDictionary]{Items: items, NextCursor: next}, err
}

func (a *API) configureDictionary(ctx context.Context, in *settingsRequest) (curate.CuratedDictionary, error) {
	return a.app.Curate.Configure(ctx, playerOf(ctx), in.Slug, in.Body)
}

func (a *API) getDraft(ctx context.Context, in *SlugPath) (curate.DraftPreview, error) {
	return a.app.Curate.Preview(ctx, in.Slug)
}

func (a *API) editDraft(ctx context.Context, in *draftEditRequest) (curate.DraftPreview, error) {
	if _, err := a.app.Curate.Edit(ctx, playerOf(ctx), in.Slug, in.Body); err != nil {
		return curate.DraftPreview{}, err
	}
	return a.app.Curate.Preview(ctx, in.Slug)
}

func (a *API) discardDraft(ctx context.Context, in *discardRequest) (curate.DraftPreview, error) {
	if err := a.app.Curate.Discard(ctx, playerOf(ctx), in.Slug, optionalRevision(in.Revision)); err != nil {
		return curate.DraftPreview{}, err
	}
	return a.app.Curate.Preview(ctx, in.Slug)
}

func (a *API) searchDraft(ctx context.Context, in *draftSearchRequest) (curate.DraftWords, error) {
	return a.app.Curate.Search(ctx, in.Slug, curate.Search{Pattern: in.Pattern, Tier: in.Tier, Limit: in.Limit, Cursor: in.Cursor})
}

func (a *API) getHealth(ctx context.Context, in *SlugPath) (curate.Health, error) {
	return a.app.Curate.Health(ctx, in.Slug)
}

func (a *API) publishDraft(ctx context.Context, in *publishRequest) (publishedVersion, error) {
	version, err := a.app.Curate.Publish(ctx, playerOf(ctx), in.Slug, orZero(in.Body).Revision)
	return publishedVersion{version}, err
}

func (a *API) rollBack(ctx context.Context, in *rollbackRequest) (publishedVersion, error) {
	version, err := a.app.Curate.Rollback(ctx, playerOf(ctx), in.Slug, in.Body.Version, in.Body.Revision)
	return publishedVersion{version}, err
}

type versionsRequest struct {
	SlugPath
	Paging
}

func (a *API) listVersions(ctx context.Context, in *versionsRequest) (list[curate.DictionaryVersion], error) {
	items, next, err := a.app.Curate.Versions(ctx, in.Slug, in.Limit, in.Cursor)
	return list[curate.DictionaryVersion]{Items: items, NextCursor: next}, err
}

func (a *API) compareVersions(ctx context.Context, in *compareRequest) (catalog.Changes, error) {
	return a.app.Curate.Compare(ctx, in.Slug, in.From, in.To)
}
