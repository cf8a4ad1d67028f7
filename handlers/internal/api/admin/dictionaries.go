package admin

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

// SlugPath names a dictionary in a route's path.
type SlugPath struct {
	Slug string `path:"slug" example:"en-us"`
}

// PathID is for [route.Lookup].
func (p SlugPath) PathID() string { return p.Slug }

type slugAnd[Body any] struct {
	SlugPath
	Body Body
}

type draftSearchRequest struct {
	SlugPath
	route.Paging
	Pattern string `query:"q" maxLength:"200" example:"c?t" doc:"The start of a word or, with ? or * in it, the whole."`
	Tier    string `query:"tier" enum:"accepted,familiar,common" example:"common" doc:"Only the words whose highest tier this is."`
}

type seenRevision struct {
	Revision *int `json:"revision,omitempty" example:"3" doc:"If the draft has changed since, the answer is stale_revision."`
}

type rollbackOrder struct {
	Version  int  `json:"version" minimum:"1" example:"1"`
	Revision *int `json:"revision,omitempty" example:"3"`
}

type compareRequest struct {
	SlugPath
	From int `query:"from" required:"true" minimum:"1" example:"1"`
	To   int `query:"to" required:"true" minimum:"1" example:"2"`
}

type publishedVersion struct {
	Version int `json:"version" example:"2"`
}

func (a routes) mountDictionaries() {
	const one = " /admin/dictionaries/{slug}"
	route.Handle(a.Router, curation("GET /admin/dictionaries", "listAllDictionaries", "List every dictionary, published or not"), a.listAllDictionaries)
	route.Handle(a.Router, curation("PATCH"+one, "configureDictionary", "Rename or retire a dictionary, or turn its dailies off"), a.configureDictionary)
	route.Handle(a.Router, curation("GET"+one+"/draft", "getDraft", "See what the draft changes, and what publishing it would do"), route.Lookup[SlugPath](a.App.Curate.Preview))
	route.Handle(a.Router, curation("PATCH"+one+"/draft", "editDraft", "Add, remove and re-tier words in the draft"), a.editDraft)
	route.Handle(a.Router, curation("DELETE"+one+"/draft", "discardDraft", "Discard the draft"), a.discardDraft)
	route.Handle(a.Router, curation("GET"+one+"/draft/words", "searchDraft", "Search the draft's words"), a.searchDraft)
	route.Handle(a.Router, curation("GET"+one+"/health", "getHealth", "See how well the draft's words link"), route.Lookup[SlugPath](a.App.Curate.Health))
	route.Handle(a.Router, curation("POST"+one+"/publish", "publishDraft", "Publish the draft, if there is one"), a.publishDraft)
	route.Handle(a.Router, curation("POST"+one+"/rollback", "rollBack", "Publish an earlier version's words again"), a.rollBack)
	route.Handle(a.Router, curation("GET"+one+"/versions", "listVersions", "List the versions, the latest first"), a.listVersions)
	route.Handle(a.Router, curation("GET"+one+"/compare", "compareVersions", "Compare two versions"), a.compareVersions)
}

func (a routes) listAllDictionaries(ctx context.Context, in *route.Paging) (route.List[curate.CuratedDictionary], error) {
	all, err := a.App.Curate.Dictionaries(ctx)
	return route.PageOf(in, all, err)
}

func (a routes) configureDictionary(ctx context.Context, in *slugAnd[curate.DictionarySettings]) (curate.CuratedDictionary, error) {
	return a.App.Curate.Configure(ctx, route.Player(ctx), in.Slug, in.Body)
}

func (a routes) editDraft(ctx context.Context, in *slugAnd[curate.DraftEdit]) (curate.DraftPreview, error) {
	if _, err := a.App.Curate.Edit(ctx, route.Player(ctx), in.Slug, in.Body); err != nil {
		return curate.DraftPreview{}, err
	}
	return a.App.Curate.Preview(ctx, in.Slug)
}

func (a routes) discardDraft(ctx context.Context, in *SlugPath) (curate.DraftPreview, error) {
	if err := a.App.Curate.Discard(ctx, route.Player(ctx), in.Slug, nil); err != nil {
		return curate.DraftPreview{}, err
	}
	return a.App.Curate.Preview(ctx, in.Slug)
}

func (a routes) searchDraft(ctx context.Context, in *draftSearchRequest) (curate.DraftWords, error) {
	return a.App.Curate.Search(ctx, in.Slug, curate.Search{Pattern: in.Pattern, Tier: in.Tier, Page: paging.Request(in.Paging)})
}

func (a routes) publishDraft(ctx context.Context, in *slugAnd[*seenRevision]) (publishedVersion, error) {
	version, err := a.App.Curate.Publish(ctx, route.Player(ctx), in.Slug, route.OrZero(in.Body).Revision)
	return publishedVersion{version}, err
}

func (a routes) rollBack(ctx context.Context, in *slugAnd[rollbackOrder]) (publishedVersion, error) {
	version, err := a.App.Curate.Rollback(ctx, route.Player(ctx), in.Slug, in.Body.Version, in.Body.Revision)
	return publishedVersion{version}, err
}

type versionsRequest struct {
	SlugPath
	route.Paging
}

func (a routes) listVersions(ctx context.Context, in *versionsRequest) (route.List[curate.DictionaryVersion], error) {
	return a.App.Curate.Versions(ctx, in.Slug, paging.Request(in.Paging))
}

func (a routes) compareVersions(ctx context.Context, in *compareRequest) (catalog.Changes, error) {
	return a.App.Curate.Compare(ctx, in.Slug, in.From, in.To)
}
